import { answerOf, seeded, withInput } from '../api/solve.js';
import type { Engine } from '../core/engine.js';
import { LAB_KEYS, type LabName } from '../core/labs.js';
import { wordFault } from '../core/messages.js';
import { Refusal, readArgs } from './args.js';
import { print, readText, warn } from './io.js';
import { cliWords, language } from './words.js';

const MOST_NOTES = 10;

/** A lone number or sign. `100,200` can be a whole row, but `100,000` is surely one number. */
const isPiece = (word: string) =>
  /^(?:[+-]?[\d.^e]*\d,?|[-+=×])$/.test(word) || /^\d[\d,]*,0\d\d(?:,\d{3})*$/.test(word);

/** Arguments that are whole rows get a line each; loose pieces, as in `squares 4 4`, share one. */
const joinWords = (words: string[]) => words.join(words.some(isPiece) ? ' ' : '\n');

/** A problem, as the arguments that would ask it. */
const asArguments = (input: string, options: object) =>
  [
    ...input.split('\n').map((row) => JSON.stringify(row)),
    ...Object.entries(options).map(([name, value]) => `--${name} ${JSON.stringify(value)}`),
  ].join(' ');

/** A piece at a time, since an array of 100,000,000 rows would take gigabytes. An answer has no control characters. */
function* asJsonRows(answer: string): Iterable<string> {
  yield '[';
  for (let at = 0, end = 0; at < answer.length; at = end + 1) {
    end = answer.indexOf('\n', Math.min(at + 2 ** 16, answer.length - 1));
    yield (at ? ',' : '') + JSON.stringify(answer.slice(at, end).split('\n')).slice(1, -1);
  }
  yield ']\n';
}

export async function solve(engine: Engine, lab: LabName, args: string[]): Promise<number> {
  const own = Object.fromEntries(LAB_KEYS[lab].options.map((name) => [name, 'string' as const]));
  const { flags, words } = readArgs(args, { file: 'string', json: 'boolean', seed: 'string', ...own });
  const { file, json, seed, ...given } = flags;
  if (file !== undefined && words.length > 0) throw new Refusal(cliWords.refusals.argumentsAndFile);
  if (seed !== undefined && (file !== undefined || words.length > 0)) throw new Refusal(cliWords.refusals.inputAndSeed);
  const { input, options } =
    seed === undefined
      ? { input: words.length > 0 ? joinWords(words) : await readText(file ?? '-'), options: given }
      : seeded(engine, lab, seed, given);
  // Standard output is the judge's text alone, so a problem that the user has not seen is told beside it.
  if (seed !== undefined) process.stderr.write(`${asArguments(input, options)}\n`);
  const answer = withInput(engine, lab, input, options, (session) => {
    const notes = session.report().notes.filter(({ code }) => code !== 'past-judge');
    for (const note of notes.slice(0, MOST_NOTES)) warn(wordFault(note, language));
    if (notes.length > MOST_NOTES) warn(`… +${notes.length - MOST_NOTES}`);
    return answerOf(session);
  });
  await print(json ? asJsonRows(answer) : answer);
  return 0;
}
