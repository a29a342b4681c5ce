import { isAscii } from 'node:buffer';
import { checkAll, type Result, verdictOf } from '../api/check.js';
import { withInput } from '../api/solve.js';
import { type Findings, mostOutput, tooLong } from '../check/check.js';
import { causeOf, type Sentence, wordFindings } from '../check/wording.js';
import { decodeFile } from '../core/decode.js';
import type { Engine } from '../core/engine.js';
import { LatticeError, refusal } from '../core/errors.js';
import { visible } from '../core/words.js';
import { Refusal, readArgs } from './args.js';
import { language, print, printJson, readChunks, readText, warn } from './io.js';
import { USUAL_ADDRESS } from './serve.js';

/** A longer link would bury the report. */
const MOST_LINK = 2000;

const korean = language === 'ko';
const linkLine = (label: string, link: string) => `  ${label} (lattice-lab serve): ${USUAL_ADDRESS}#${link}`;

function linesOf({ text, cause, link, input }: Sentence, linked: boolean): string[] {
  const own = linked && link && link.length <= MOST_LINK;
  return [
    cause ? `${cause}: ${text}` : text,
    ...(own ? [linkLine(korean ? '이 입력의 풀이' : 'On this input', link)] : []),
    ...(input?.trimEnd().split('\n') ?? []).map((row) => `  ${row}`),
  ];
}

/** What is wrong with a result, a sentence to a line. It ends with each cause's step on the lab's example. */
export function describe(findings: Findings): string[] {
  const { lab, causes } = findings;
  const example = (cause: string) => `lab=${lab}&step=${causeOf(lab, cause)?.step}`;
  const label = (cause: string) => (korean ? '단계별 풀이' : 'Walkthrough') + (causes.length > 1 ? `, ${cause}` : '');
  return [
    ...wordFindings(findings, language).flatMap((said) => linesOf(said, said.role === 'cause' || causes.length === 0)),
    ...causes.map((cause) => linkLine(label(cause), example(cause))),
  ];
}

function describeResult({ name, output, exception, findings }: Result, named: boolean): string[] {
  let sentences = describe(findings);
  if (findings.correct) sentences.unshift(korean ? '정답입니다.' : 'Correct.');
  if (output === null) {
    const trace = exception?.split('\n').map((line) => visible(line.trim())) ?? [];
    sentences = [korean ? '결과 없이 끝났습니다.' : 'The program gave no result.', ...trace];
  }
  return named ? [`${name}:`, ...sentences.map((sentence) => `  ${sentence}`)] : sentences;
}

/** Known before the output is read, so that one too long is refused at once. */
function limitFor(engine: Engine, lab: string, input: string): number {
  try {
    const { size } = withInput(engine, lab, input, {}, (session) => session.status());
    return mostOutput({ rows: Number(size?.rows), columns: Number(size?.columns) });
  } catch (error) {
    // The console's text may bring its own inputs. If not, the check reports this error.
    if (error instanceof LatticeError) return mostOutput({ rows: 0, columns: 0 });
    throw error;
  }
}

/** Reads the output straight into the engine's memory, where room that is never written costs nothing. */
async function checkFile(engine: Engine, lab: string, input: string, path: string): Promise<Result[]> {
  const most = limitFor(engine, lab, input);
  const pointer = engine.wasm.malloc(most);
  if (!pointer) throw refusal('out-of-memory');
  let text: string;
  try {
    const length = await readChunks(path, most, (chunk, at) => engine.bytes(pointer, most).set(chunk, at));
    if (length > most) throw tooLong(most);
    const bytes = engine.bytes(pointer, length);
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
    throw new Refusal('Usage: lattice-lab check LAB INPUT_FILE OUTPUT_FILE [--json]');
  }
  const input = await readText(inputFile);
  const results = await checkFile(engine, lab, input, outputFile);
  if (results.some(({ ownInput }) => ownInput)) {
    warn(
      korean
        ? `${inputFile}의 입력이 아니라 실행 결과에 적힌 입력값으로 판정했습니다.`
        : `The verdict is on the input that the console states, not on the one in ${inputFile}.`,
    );
  }
  const verdict = verdictOf(results);
  const misplaced = results.find(({ findings: { flaw } }) => flaw?.name === 'code' || flaw?.name === 'submission');
  if (misplaced) throw new Refusal(describe(misplaced.findings).join(' '));
  if (flags.json) await printJson(verdict);
  else await print(`${results.flatMap((result) => describeResult(result, results.length > 1)).join('\n')}\n`);
  return verdict.correct ? 0 : 1;
}
