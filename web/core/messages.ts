// Words an error or a note. Most of the sentences are in all-messages.ts, which a figure fetches when it needs one.
import type { Fault } from './status.js';
import type { Language } from './words.js';

export type Message = [en: string, ko: string];

/** What has to be said at once, or when nothing more can be fetched. */
export const AT_HAND = {
  'out-of-memory': ['There is not enough memory for this input.', '이 입력을 처리할 메모리가 부족합니다.'],
  'input-too-long-for-page': [
    'The page takes up to 2 MiB of input. The lattice-lab command line takes 32 MiB.',
    '페이지에는 2 MiB까지 입력할 수 있습니다. 32 MiB까지는 lattice-lab 명령줄 도구를 사용하세요.',
  ],
  'load-failed': [
    'Lattice Lab could not load. Check the connection; it also needs a browser with WebAssembly.',
    'Lattice Lab을 불러오지 못했습니다. 연결 상태와 브라우저의 WebAssembly 지원을 확인하세요.',
  ],
} satisfies Record<string, Message>;

let sentence: (fault: Fault, language: Language) => string = () => '…';

export function wordWith(wording: typeof sentence): void {
  sentence = wording;
}

function wordPlace({ line, column, row }: Fault, language: Language): string {
  const korean = language === 'ko';
  const places = [
    row && (row !== line || !korean) && (korean ? `${row}번째 항목` : `row ${row}`),
    line && (korean ? `${line}번째 줄 ${column}번째 글자` : `line ${line}, column ${column}`),
  ];
  const place = places.filter(Boolean).join(', ');
  return place && `${place.replace(/^./, (first) => first.toUpperCase())}: `;
}

export function wordFault(fault: Fault, language: Language, withPlace = true): string {
  const atHand = (AT_HAND as Partial<Record<string, Message>>)[fault.code]?.[language === 'ko' ? 1 : 0];
  const place = withPlace && fault.code !== 'empty' ? wordPlace(fault, language) : '';
  return place + (atHand ?? sentence(fault, language));
}
