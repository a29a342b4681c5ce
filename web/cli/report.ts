// What `judge` and `stress` show a person.

import { visible } from '../core/words.js';
import { type Explanation, type Failure, type Judgement, type Progress, wordProgress } from '../judge/search/index.js';
import { wordSummary } from '../judge/search/wording.js';
import { save } from './io.js';
import { USUAL_ADDRESS } from './serve.js';
import { cliWords, language } from './words.js';

const MOST_ROWS = 30;
const MOST_COLUMNS = 120;
const TERMINAL_COLUMNS = 80;
const GAP = 4;

/** A report from its sections, less those that have nothing to say. */
export const joined = (sections: (string | false | undefined)[]): string =>
  `${sections.filter(Boolean).join('\n\n')}\n`;

/** The start and end of a text, made safe for a terminal. */
export function abridged(text: string): string {
  if (!text) return cliWords.nothing;
  const rows = text.replace(/\r?\n$/, '').split(/\r?\n/);
  // The gap has no count of rows, since a long output has been cut before it gets here.
  const gap = '…';
  const kept = rows.length > MOST_ROWS ? [...rows.slice(0, MOST_ROWS / 2), gap, ...rows.slice(-MOST_ROWS / 2)] : rows;
  return kept.map((row) => visible(row.slice(0, MOST_COLUMNS)) + (row.length > MOST_COLUMNS ? '…' : '')).join('\n');
}

/** Shows progress on one line of a terminal, for as long as `work` takes. */
export async function withProgress(work: (onProgress: (progress: Progress) => void) => Promise<Judgement>) {
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  return work((progress) => show(wordProgress(progress, language))).finally(() => show(''));
}

export async function saveInput({ failure }: Judgement, path?: string): Promise<void> {
  if (failure && path !== undefined) await save(path, failure.input);
}

function inputSection({ input }: Failure, described?: string, saved?: string): string {
  const file = saved === undefined ? cliWords.howToSave : cliWords.saved(visible(saved));
  return `${cliWords.input}:\n${described ? `${described}. ${file}` : input.trimEnd()}`;
}

/** A returned list is shown a row to a line, as the answer is, unless its form is what is wrong. */
function shownResult({ run: { returned }, findings, actual }: Failure): string {
  if (returned === undefined || !findings || findings.flaw) return actual;
  const rows: string[] = JSON.parse(returned);
  return rows.map((row) => `${row}\n`).join('');
}

/** The answer beside the program's result, or above it if the two would not fit a terminal's width. */
function resultsSection(failure: Failure): string {
  const left = [`${cliWords.expected}:`, ...abridged(failure.expected).split('\n')];
  const right = [`${cliWords.actual}:`, ...abridged(shownResult(failure)).split('\n')];
  // A Hangul syllable takes two columns.
  const widthOf = (row: string) => row.replace(/[가-힣]/g, '..').length;
  const width = Math.max(...left.map(widthOf)) + GAP;
  if (width + Math.max(...right.map(widthOf)) > TERMINAL_COLUMNS) return [...left, '', ...right].join('\n');
  const rowAt = (_: unknown, at: number) => {
    const expected = left[at] ?? '';
    return (expected + ' '.repeat(width - widthOf(expected)) + (right[at] ?? '')).trimEnd();
  };
  return Array.from({ length: Math.max(left.length, right.length) }, rowAt).join('\n');
}

/** The counterexample and both results. Standard error is shown if `explanation` has no line in its place. */
export function failureSections(
  { lab, failure }: Judgement,
  explanation: Explanation,
  { save: saved, more }: { save?: string; more?: boolean },
): (string | false)[] {
  if (!failure) return [];
  const { run, large, link, findings } = failure;
  const lesson = explanation.lesson?.link;
  return [
    inputSection(failure, large ? wordSummary(lab, failure, language) : undefined, saved),
    // Rows cannot be compared with an input that is not shown, and a program that was cut off has no result.
    !large && (!!findings || !!failure.actual) && resultsSection(failure),
    (more || !explanation.place) &&
      run.errors &&
      `${cliWords.errors}:\n${abridged(run.errors.replaceAll('\t', '    '))}`,
    !!more && explanation.more.join('\n'),
    // The link holds the whole input, so a large one has none.
    !large && `${cliWords.links.figure}:\n${USUAL_ADDRESS}#${more && lesson ? lesson : link}`,
  ];
}
