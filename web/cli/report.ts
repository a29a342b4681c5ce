// What `judge` and `stress` show a person.

import { writeFile } from 'node:fs/promises';
import { visible } from '../core/words.js';
import { type Failure, type Judgement, type Progress, type Wording, wordProgress } from '../judge/search/index.js';
import { Refusal } from './args.js';
import { describe } from './check.js';
import { language, systemReason } from './io.js';
import { USUAL_ADDRESS } from './serve.js';
import { cliWords } from './words.js';

const MOST_ROWS = 30;
const MOST_COLUMNS = 120;

/** A report from its sections, less those that have nothing to say. */
export const joined = (sections: (string | false | undefined)[]): string =>
  `${sections.filter(Boolean).join('\n\n')}\n`;

/** The start and end of a text, made safe for a terminal. */
export function abridged(text: string): string {
  if (!text) return cliWords.nothing;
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
  const file = saved === undefined ? cliWords.howToSave : cliWords.saved(visible(saved));
  return `${cliWords.input}:\n${described ? `${described}. ${file}` : input.trimEnd()}`;
}

/** The counterexample and both results. */
export function failureSections(failure: Failure, words: Wording, saved?: string): string[] {
  const { expected, actual, run, findings, large } = failure;
  const results = [`${cliWords.expected}:\n${abridged(expected)}`, `${cliWords.actual}:\n${abridged(actual)}`];
  return [
    inputSection(failure, words.input, saved),
    // Rows cannot be compared with an input that is not shown.
    ...(large ? [] : results),
    run.errors && `${cliWords.errors}:\n${abridged(run.errors.replaceAll('\t', '    '))}`,
    findings ? describe(findings).join('\n') : '',
  ];
}

export function whySection({ passes }: Judgement, { traits, evidence, contrast }: Wording): string {
  const shown = passes && !passes.large && `${cliWords.passes}:\n${passes.input.trimEnd()}`;
  const lines = [...traits, evidence, contrast, shown].filter(Boolean);
  return lines.length > 0 ? `${cliWords.why}:\n${lines.join('\n')}` : '';
}

/** The link holds the whole input, so a large one has none. */
export function figureSection({ large, link }: Failure): string {
  const label = cliWords.links.figure;
  return large ? '' : `${label}:\n${USUAL_ADDRESS}#${link}`;
}
