// Looks for the faulty line by mending it: a small edit after which the program is right, where it was wrong.
import { type Both, counted, visible } from '../../core/words.js';
import { CompileFailure, type Place, type Program } from '../run/runner.js';
import { isTracer, type Tracer } from '../run/trace.js';
import { type Edit, editsOf } from './edits.js';
import { type Failed, Grader, solve } from './grader.js';
import type { Observation } from './places.js';
import type { Planned } from './plan.js';
import type { Input } from './tester.js';
import { Budget } from './time.js';

/** For finding an edit that mends the counterexample. One that does is then put to all its checks. */
const SEARCHING = [{ runs: 200, seconds: 6 }];
const MOST_CHECKS = 24;
/** Only a program this short, a run this quick and an answer this small are worth repeating so often. */
const MOST = { source: 8000, seconds: 0.3, answer: 100_000 };
const MOST_QUOTED = 120;

/** An edit may run what its author had switched off, so a program that can reach past its input is left alone. */
const PURE = /^(?:sys|math|itertools|collections|functools|fractions|decimal|typing|heapq|bisect|copy|fs|readline)$/;
const MODULES = {
  python: /\bfrom\s+([\w.]+)\s+import\b|\bimport\b([^;#\n]*)/g,
  javascript: /\b(?:require|import)\s*\(([^)]*)|\b(?:import|from)\s*(['"][^'"]*)/g,
};
const REACHES =
  /\b(?:eval|exec|__import__|fetch|kill|(?:unlink|rm|rmdir|rename|truncate|cp|\w+File(?<!readFile))(?:Sync)?|openSync|createWriteStream)\b|\bopen\(.*, *(?:mode *= *)?['"][wax]/;

function isContained({ language, source }: Program): boolean {
  const modules = [...source.matchAll(language === 'python' ? MODULES.python : MODULES.javascript)]
    .flatMap(([, ...names]) => names.join('').split(','))
    .map((name) => name.replace(/ as .*|['"`]|node:/g, '').trim());
  return modules.every((name) => PURE.test(name)) && !REACHES.test(source);
}

function wordsFor({ lines, reads, trap }: Edit, others: number): Both<string> {
  const code = `“${visible(reads.slice(0, MOST_QUOTED))}${reads.length > MOST_QUOTED ? '…' : ''}”`;
  const more = lines.slice(1).join(', ');
  const [en, ko] = reads
    ? [
        `With this line as ${code}${more && `, and the same change on line${lines.length > 2 ? 's' : ''} ${more}`}`,
        `이 줄을 ${code}처럼 고치${more ? `고 ${more}번째 줄도 똑같이 고치` : ''}면`,
      ]
    : ['With infinity to start from', '무한대에서 시작하면'];
  if (trap)
    return {
      en: `${trap.en} ${en}, the program gets this input right.`,
      ko: `${trap.ko} ${ko} 이 입력을 맞힙니다.`,
    };
  return {
    en: `The mistake is probably here. ${en}, the program is right on this input and ${counted(others, 'other')}.`,
    ko: `여기가 원인으로 보입니다. ${ko} 이 입력과 다른 입력 ${others}개를 모두 맞힙니다.`,
  };
}

/** Inputs that failed, since they refute an edit soonest; then those that passed; then planned ones. */
function checksFor(grader: Grader, { input: own }: Failed, plan: Planned[]): Input[] {
  const failing = grader.failures.map(({ input }) => input).slice(0, MOST_CHECKS / 3);
  const planned = plan.map(({ input }) => input).filter((input) => !input.large && !input.description.extreme);
  const all = [...failing, ...planned, ...grader.trials.map(({ input }) => input)];
  const isQuick = (input: Input) =>
    !input.large &&
    (grader.trialOf(input)?.seconds ?? 0) < MOST.seconds &&
    solve(grader.tester, input).expected.length < MOST.answer;
  const checks = new Map<string, Input>();
  for (const input of all)
    if (checks.size < MOST_CHECKS && input.text !== own.text && isQuick(input)) checks.set(input.text, input);
  return [...checks.values()];
}

async function passes(grader: Grader, runner: Tracer, { source }: Edit, inputs: Input[], seconds: number) {
  const edited = new Grader(grader.tester, runner.edited(source), grader.calling, grader.caps, grader.signal);
  try {
    for (const input of inputs) {
      const trial = await edited.probe(input, seconds);
      if (!trial || trial.failure) return false;
    }
    return true;
  } catch (error) {
    if (error instanceof CompileFailure) return false;
    throw error;
  }
}

export async function repair(
  grader: Grader,
  program: Program,
  failed: Failed,
  plan: Planned[],
  { lines }: Observation,
): Promise<Place | undefined> {
  const { runner } = grader;
  const { source } = program;
  if (!isTracer(runner) || !lines || failed.input.large || failed.seconds > MOST.seconds) return undefined;
  if (source.length > MOST.source || !isContained(program)) return undefined;
  const doubt = (line: number) => (lines.open.has(line) ? 0 : lines.ran.has(line) ? 2 : 3);
  const rankOf = (edit: Edit) => (edit.trap ? edit.rank : edit.rank + Math.min(...edit.lines.map(doubt)));
  const edits = editsOf(program).sort((a, b) => rankOf(a) - rankOf(b));
  const checks = checksFor(grader, failed, plan);
  // A trap is a mistake whatever else is, so it need only break nothing.
  const passing = checks.filter((input) => grader.trialOf(input) && !grader.trialOf(input)?.failure);
  const budget = new Budget(SEARCHING);
  for (const edit of edits) {
    if (budget.secondsLeft === 0) break;
    budget.spent++;
    if (!(await passes(grader, runner, edit, [failed.input], 0.1 + 3 * failed.seconds))) continue;
    if (await passes(grader, runner, edit, edit.trap ? passing : checks, 5 * MOST.seconds))
      return { line: edit.lines[0] ?? 1, what: wordsFor(edit, checks.length) };
  }
  return undefined;
}
