import { isAscii } from 'node:buffer';
import { checkAll, type Result, verdictOf } from '../api/check.js';
import { withInput } from '../api/solve.js';
import { decodeFile } from '../core/decode.js';
import type { Engine } from '../core/engine.js';
import { LatticeError, refusal } from '../core/errors.js';
import { isLab } from '../core/labs.js';
import { writeLink } from '../core/link.js';
import { visible } from '../core/words.js';
import { type Findings, mostOutput, tooLong } from '../judge/check/check.js';
import { explainFindings, type Sentence } from '../judge/check/wording.js';
import { causeOf, needJudge } from '../judge/labs/index.js';
import { inputAnswered, isInput } from '../judge/search/mix-ups.js';
import { judgeWords } from '../judge/words.js';
import { Refusal, readArgs } from './args.js';
import { badUsage } from './help.js';
import { print, printJson, readChunks, readText, warn } from './io.js';
import { USUAL_ADDRESS } from './serve.js';
import { cliWords, language } from './words.js';

/** A longer link would bury the report. */
const MOST_LINK = 2000;

/** A longer output is not searched for a mix-up, which would copy it. */
const MOST_MIXED_UP = 2 ** 20;

const linkLine = (label: string, link: string) => `  ${label} (lattice-lab serve): ${USUAL_ADDRESS}#${link}`;

/** The first difference, the best explanation, and a link to the step of the walkthrough that teaches it. */
function describe(findings: Findings): string[] {
  const { lab, causes } = findings;
  const { best, rest } = explainFindings(findings, language, true);
  const where = rest.filter(({ role }) => role === 'difference');
  const several = causes.length > 1 ? rest.filter(({ role }) => ['several', 'cause', 'offer'].includes(role)) : [];
  const linesOf = ({ text, input }: Sentence) => [
    text,
    ...(input?.trimEnd().split('\n') ?? []).map((row) => `  ${row}`),
  ];
  const { cause, link } = best.at(-1) ?? {};
  return [
    ...[...where, ...(several.length > 0 ? several : best)].flatMap(linesOf),
    ...(link && link.length <= MOST_LINK ? [linkLine(cliWords.links.onThisInput, link)] : []),
    ...(cause ? [linkLine(cliWords.links.onExample, writeLink({ lab, step: causeOf(lab, cause).step }))] : []),
  ];
}

function describeResult({ name, output, exception, findings }: Result, named: boolean): string[] {
  let sentences = describe(findings);
  if (findings.correct) sentences.unshift(cliWords.check.correct);
  if (output === null) {
    const trace = exception?.split('\n').map((line) => visible(line.trim())) ?? [];
    sentences = [cliWords.check.noResult, ...trace];
  }
  return named ? [`${name}:`, ...sentences.map((sentence) => `  ${sentence}`)] : sentences;
}

/** Of the answer. It is known before the output is read, so that one too long is refused at once. */
function sizeOf(engine: Engine, lab: string, input: string): { rows: number; columns: number } {
  try {
    const { size } = withInput(engine, lab, input, {}, (session) => session.status());
    return { rows: Number(size?.rows), columns: Number(size?.columns) };
  } catch (error) {
    // The console's text may bring its own inputs. If not, the check reports this error.
    if (error instanceof LatticeError) return { rows: 0, columns: 0 };
    throw error;
  }
}

/** Reads the output straight into the engine's memory, where room that is never written costs nothing. */
async function checkFile(engine: Engine, lab: string, input: string, path: string, see: (text: string) => void) {
  const most = mostOutput(sizeOf(engine, lab, input));
  const pointer = engine.wasm.malloc(most);
  if (!pointer) throw refusal('out-of-memory');
  let text: string;
  try {
    const length = await readChunks(path, most, (chunk, at) => engine.bytes(pointer, most).set(chunk, at));
    if (length > most) throw tooLong(most);
    const bytes = engine.bytes(pointer, length);
    if (length <= MOST_MIXED_UP) see(decodeFile(bytes));
    if (isAscii(bytes)) return checkAll(engine, lab, input, '', { pointer, length });
    text = decodeFile(bytes);
  } finally {
    engine.wasm.free(pointer);
  }
  return checkAll(engine, lab, input, text);
}

export async function check(engine: Engine, args: string[]): Promise<number> {
  const { flags, words } = readArgs(args, { json: 'boolean' });
  const [lab, inputFile, outputFile] = words;
  if (!lab || !inputFile || !outputFile || words.length > 3 || (inputFile === '-' && outputFile === '-')) {
    throw badUsage('check');
  }
  needJudge(lab);
  const input = await readText(inputFile);
  let output = '';
  const isSwapped = (due?: number) => isLab(lab) && isInput(engine, lab, output, due);
  const swapped = cliWords.check.swapped(outputFile, `lattice-lab check ${lab} ${outputFile} ${inputFile}`);
  const results = await checkFile(engine, lab, input, outputFile, (text) => {
    output = text;
  }).catch((error) => {
    throw error instanceof LatticeError && input.trim() && isSwapped() ? new Refusal(swapped) : error;
  });
  const verdict = verdictOf(results, language);
  const misplaced = results.find(({ findings: { flaw } }) => flaw?.name === 'code' || flaw?.name === 'submission');
  if (misplaced) throw new Refusal(describe(misplaced.findings).join(' '));
  const [only] = results.length === 1 && !verdict.correct ? results : [];
  if (only && isSwapped() && isSwapped(sizeOf(engine, lab, input).rows)) warn(swapped);
  const other = only && !only.isForOtherInput && inputAnswered(engine, only.findings.lab, output);
  const { mixUps } = judgeWords[language];
  const lines = other ? [`${mixUps.rightForAnother}\n${other.trimEnd()}`, mixUps.ifFromThis] : [];
  lines.push(...results.flatMap((result) => describeResult(result, results.length > 1)));
  if (flags.json) await printJson(verdict);
  else await print(`${lines.join('\n')}\n`);
  return verdict.correct ? 0 : 1;
}
