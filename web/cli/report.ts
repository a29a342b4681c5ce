// What `judge` and `stress` show a person.
import { writeFile } from 'node:fs/promises';
import { visible } from '../core/words.js';
import { type Failure, type Judgement, type Progress, type Wording, wordProgress } from '../judge/search/index.js';
import { Refusal } from './args.js';
import { describe } from './check.js';
import { language, systemReason } from './io.js';
import { USUAL_ADDRESS } from './serve.js';

const MOST_ROWS = 30;
const MOST_COLUMNS = 120;

export const say = (en: string, ko: string): string => (language === 'ko' ? ko : en);

/** A report from its sections, less those that have nothing to say. */
export const joined = (sections: (string | false | undefined)[]): string =>
  `${sections.filter(Boolean).join('\n\n')}\n`;

/** The start and end of a text, made safe for a terminal. */
export function abridged(text: string): string {
  if (!text) return say('(nothing)', '(없음)');
  const rows = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const gap = `… +${rows.length - MOST_ROWS}`;
  const kept = rows.length > MOST_ROWS ? [...rows.slice(0, MOST_ROWS / 2), gap, ...rows.slice(-MOST_ROWS / 2)] : rows;
  return kept.map((row) => visible(row.slice(0, MOST_COLUMNS)) + (row.length > MOST_COLUMNS ? '…' : '')).join('\n');
}

/** Shows progress on one line of a terminal, for as long as `work` takes. */
export async function withProgress(work: (onProgress: (progress: Progress) => void) => Promise<Judgement>) {
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  return work((progress) => show(wordProgress(progress, language))).finally(() => show(''));
}

export async function saveInput({ failure }: Judgement, path?: string): Promise<void> {
  if (!failure || path === undefined) return;
  await writeFile(path, failure.input).catch((error) => {
    throw new Refusal(`Cannot write ${path}: ${systemReason(error)}.`);
  });
}

function inputSection({ input }: Failure, described?: string, saved?: string): string {
  const file =
    saved === undefined
      ? say('To get it as a file, add --save FILE.', '파일로 받으려면 --save FILE 옵션을 붙이세요.')
      : say(`Saved as ${visible(saved)}.`, `저장한 파일: ${visible(saved)}`);
  return `${say('Input', '입력')}:\n${described ? `${described}. ${file}` : input.trimEnd()}`;
}

/** The counterexample and both results. */
export function failureSections(failure: Failure, words: Wording, saved?: string): string[] {
  const { expected, actual, run, findings, large } = failure;
  const results = [
    `${say('Expected', '정답')}:\n${abridged(expected)}`,
    `${say('Your output', '내 출력')}:\n${abridged(actual)}`,
  ];
  return [
    inputSection(failure, words.input, saved),
    // Rows cannot be compared with an input that is not shown.
    ...(large ? [] : results),
    run.errors && `${say('Standard error', '표준 오류')}:\n${abridged(run.errors.replaceAll('\t', '    '))}`,
    findings ? describe(findings).join('\n') : '',
  ];
}

export function whySection({ passes }: Judgement, { traits, evidence, contrast }: Wording): string {
  const shown = passes && !passes.large && `${say('It is right on', '맞히는 입력')}:\n${passes.input.trimEnd()}`;
  const lines = [...traits, evidence, contrast, shown].filter(Boolean);
  return lines.length > 0 ? `${say('Why', '이유')}:\n${lines.join('\n')}` : '';
}

/** The link holds the whole input, so a large one has none. */
export function figureSection({ large, link }: Failure): string {
  const label = say('The figure, while lattice-lab serve runs', '그림 (lattice-lab serve 실행 중에 여세요)');
  return large ? '' : `${label}:\n${USUAL_ADDRESS}#${link}`;
}
