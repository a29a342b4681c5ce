// A check's findings as sentences, for the page and the CLI.

import type { LabName } from '../../core/labs.js';
import { type Changes, readLink, withKeys } from '../../core/link.js';
import { type Both, grouped, type Language, visible } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import table from '../../generated/labs/causes.js';
import type { From } from '../../labs/lab.js';
import type { Cause, LabCauses } from '../labs/checking.js';
import type { Findings } from './check.js';
import { wordDifference, wordTotals } from './differences.js';
import { wordFlaw } from './flaws.js';

export interface Sentence {
  /** A `form` is about the result as a whole. An `offer` has an `input` to try next. */
  role: 'form' | 'difference' | 'totals' | 'several' | 'cause' | 'offer' | 'why';
  text: string;
  /** The cause's public name. */
  cause?: string;
  /** The keys that open its step on this input, and the whole link that does. */
  see?: Changes;
  link?: string;
  input?: string;
}

export const labCauses: Record<LabName, LabCauses> = table;

const SHARED_CAUSES: Record<Declared['judge']['cause'], Both<string>> = {
  'invisible-characters': {
    en: 'Only spaces or invisible characters differ. Fill blanks with real spaces, not NUL, and print no separators.',
    ko: '공백이나 보이지 않는 문자만 다릅니다. 빈칸은 NUL이 아닌 공백으로 채우고, 구분자 없이 출력하세요.',
  },
};

export function causeOf(lab: LabName, name: string): Cause | undefined {
  const { causes, printing } = labCauses[lab];
  const [, shared] = Object.entries(SHARED_CAUSES).find(([key]) => key === name) ?? [];
  return shared ? { ...shared, step: printing } : causes[name];
}

type Remarks = Declared['judge']['remark'];

const glyph = (code: string, space: string) => (code === '32' ? space : `“${String.fromCodePoint(Number(code))}”`);
const size: Both<From<Remarks['size']>> = {
  en: (v) => `Your picture is ${grouped(v.columns)} wide and ${grouped(v.rows)} high.`,
  ko: (v) => `내 출력은 가로 ${grouped(v.columns)}칸, 세로 ${grouped(v.rows)}칸입니다.`,
};

const REMARKS: { [Say in keyof Remarks]: Both<From<Remarks[Say]>> } = {
  size,
  laid: {
    en: (v) => `${size.en(v)} Where its corner lies is a guess: it is laid where most of its stars agree.`,
    ko: (v) => `${size.ko(v)} 어디서 시작하는지는 알 수 없어 별이 가장 많이 겹치는 자리에 놓고 비교했습니다.`,
  },
  stray: {
    en: (v) =>
      `The answer has two characters only: ${glyph(v.star, 'a space')} for a star, and ${glyph(v.blank, 'a space')} for every other cell.`,
    ko: (v) =>
      `정답에 쓰는 글자는 둘뿐입니다. 별은 ${glyph(v.star, '공백')}, 나머지 칸은 ${glyph(v.blank, '공백')}입니다.`,
  },
  exact: {
    en: () =>
      'The stars are right, but the judge compares the list exactly: an empty string counts, and so does a space at the end of one.',
    ko: () => '별은 맞지만 채점은 배열을 그대로 비교합니다. 빈 문자열이나 문자열 끝의 공백이 있어도 오답입니다.',
  },
};

const remarks: Record<string, Both<From<object>>> = REMARKS;

const TEXT = {
  en: {
    surplus: (line: number, text: string) =>
      `The right answer is there, but with other text, such as “${text}” on output line ${line}. The judge takes the answer alone, so remove prompts, labels and debugging prints.`,
    crashed: 'The walkthrough shows each value that this input should give.',
    several: 'Each of these mistakes gives this very output, so it may be any one of these:',
    offer: 'This input tells them apart. Run your program on it, and check that output:',
  },
  ko: {
    surplus: (line: number, text: string) =>
      `정답은 들어 있지만 다른 내용이 섞여 있습니다. 출력 ${line}번째 줄: “${text}”. 채점에는 답만 출력해야 하므로 안내 문구와 디버깅 출력을 지우세요.`,
    crashed: '단계별 풀이에서 이 입력의 값을 하나씩 확인하세요.',
    several: '다음 실수는 모두 똑같은 출력을 만듭니다. 이 가운데 하나일 수 있습니다.',
    offer: '다음 입력에서는 서로 구별됩니다. 이 입력으로 실행한 출력을 확인하세요.',
  },
};

/** For a program that gave an error message in place of a result. */
export const adviceOn = (lab: LabName, message: string, language: Language): string =>
  labCauses[lab].crashes?.find(({ sign }) => sign.test(message))?.[language] ?? TEXT[language].crashed;

/** What is amiss with a result as a whole. */
export const formOf = ({ flaw }: Findings): Both<string> | undefined =>
  flaw && { en: wordFlaw(flaw, 'en'), ko: wordFlaw(flaw, 'ko') };

/** Empty for a right result that needs no remark, and for a test that gave no result. */
export function wordFindings(findings: Findings, language: Language, inFile = false): Sentence[] {
  const { lab, kind, flaw, surplus, differences, causes, shown = {}, remark, why = [] } = findings;
  const text = TEXT[language];
  const sentences: Sentence[] = [];
  const say = (role: Sentence['role'], words: string | undefined, more: Partial<Sentence> = {}) => {
    if (words) sentences.push({ role, text: words, ...more });
  };
  const opening = (keys: string) => {
    const see = readLink(keys);
    return keys ? { see, link: withKeys(findings.link, see) } : {};
  };

  say('form', flaw && wordFlaw(flaw, language));
  say('form', surplus && text.surplus(surplus.line, visible(surplus.text.trim().slice(0, 40))));
  if (!findings.compared || surplus || findings.wrongRows === 0) return sentences;

  for (const difference of kind === 'numbers' ? differences : differences.slice(0, 1)) {
    say('difference', wordDifference(difference, kind, language, inFile));
  }
  say('totals', wordTotals(findings, language));
  if (causes.length > 1) say('several', text.several);
  for (const cause of causes) {
    const words = causeOf(lab, cause);
    // An empty answer is never written out, so it lacks the step of a shared cause.
    const lacksStep = cause in SHARED_CAUSES && differences[0]?.expected === undefined;
    say('cause', words?.[language], { cause, ...opening(lacksStep ? '' : `step=${words?.step}&${shown[cause]}`) });
  }
  const input = causes.map((cause) => causeOf(lab, cause)?.tellsApart).find(Boolean) ?? labCauses[lab].tellsApart;
  if (causes.length > 1) say('offer', text.offer, { input });
  say('why', remark && remarks[remark.say ?? '']?.[language](remark));
  for (const said of why) say('why', labCauses[lab].why[said.say]?.[language](said), opening(said.see));
  return sentences;
}
