// Looks for the faulty line by mending it: a small edit after which the program is right, where it was wrong.

import { type Both, visible } from '../../core/words.js';
import { CompileFailure, type Place, type Program } from '../run/runner.js';
import { isTracer, type Tracer } from '../run/trace.js';
import { inBoth } from '../words.js';
import { type Edit, editsOf } from './edits.js';
import { type Failed, Grader, solve } from './grader.js';
import type { Observation } from './places.js';
import type { Planned } from './plan.js';
import type { Input } from './tester.js';
import { Budget } from './time.js';

/** The runs and time for finding an edit that mends the counterexample. Checking such an edit comes on top. */
const SEARCHING = [{ runs: 200, seconds: 6 }];
const MOST_CHECKS = 24;
/** Only a program this short, a run this quick and an answer this small are worth repeating so often. */
const MOST = { source: 8000, seconds: 0.3, answer: 100_000 };
const MOST_QUOTED = 120;

/** A change to a longer line would be hard to spot, so only the part that changes is quoted. */
const MOST_QUOTED_WHOLE = 50;

/** The smallest run of tokens that holds the change and that stands only once in the old line. */
function changedPart(before: string, after: string): [from: string, to: string] {
  const tokensOf = (line: string) => line.match(/\w+|\s+|[<>=!&|+*/%-]+|./g) ?? [];
  const [old, edited] = [tokensOf(before), tokensOf(after)];
  const most = Math.min(old.length, edited.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === edited[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  for (; ; [head, tail] = [Math.max(0, head - 1), Math.max(0, tail - 1)]) {
    const partOf = (tokens: string[]) =>
      tokens
        .slice(head, tokens.length - tail)
        .join('')
        .trim();
    const [from, to] = [partOf(old), partOf(edited)];
    if (head + tail === 0 || (from && to && before.indexOf(from) === before.lastIndexOf(from))) return [from, to];
  }
}

function wordEdit(source: string, { lines, reads, trap }: Edit, otherInputs: number): Both<string> {
  const quoted = (code: string) => visible(code.slice(0, MOST_QUOTED)) + (code.length > MOST_QUOTED ? '…' : '');
  const [from, to] = changedPart(source.split('\n')[(lines[0] ?? 1) - 1]?.trim() ?? '', reads);
  return inBoth(({ repair: words }, language) => {
    const first = reads.length > MOST_QUOTED_WHOLE ? words.part(quoted(from), quoted(to)) : words.line(quoted(reads));
    const changed = lines.length > 1 ? `${first} ${words.otherLines(lines.slice(1))}` : first;
    const edit = reads ? changed : words.fromInfinity;
    return trap ? words.mendsTrap(trap[language], edit) : words.mendsAll(edit, otherInputs);
  });
}

/** The inputs on which an edit is checked. Those that failed come first, since they refute a wrong edit soonest. */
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
  if (source.length > MOST.source) return undefined;
  const penalty = (line: number) => (lines.suspect.has(line) ? 0 : lines.ran.has(line) ? 2 : 3);
  const rankOf = (edit: Edit) => (edit.trap ? edit.rank : edit.rank + Math.min(...edit.lines.map(penalty)));
  const edits = editsOf(program).sort((a, b) => rankOf(a) - rankOf(b));
  const checks = checksFor(grader, failed, plan);
  // A known trap is a mistake even if the program has others, so its edit need only keep the passing inputs right.
  const passing = checks.filter((input) => grader.trialOf(input) && !grader.trialOf(input)?.failure);
  const budget = new Budget(SEARCHING);
  for (const edit of edits) {
    if (budget.secondsLeft === 0) break;
    budget.spent++;
    if (!(await passes(grader, runner, edit, [failed.input], 0.1 + 3 * failed.seconds))) continue;
    if (await passes(grader, runner, edit, edit.trap ? passing : checks, 5 * MOST.seconds))
      return { line: edit.lines[0] ?? 1, what: wordEdit(source, edit, checks.length) };
  }
  return undefined;
}
