// Looks for the faulty line by mending it: a small edit after which the program is right, where it was wrong.

import { visible } from '../../core/words.js';
import { CompileFailure, NoVerdict, type Place, type Program, type Runner } from '../run/runner.js';
import { isTracer } from '../run/trace.js';
import { inBoth } from '../words.js';
import { constantsIn } from './constants.js';
import { type Edit, editsOf } from './edits.js';
import { type Failed, Grader, solve } from './grader.js';
import type { Observation } from './places.js';
import { inputsAt, type Planned } from './plan.js';
import type { Input } from './tester.js';
import { Budget } from './time.js';

/** The runs and time for finding an edit that mends the counterexample. Checking such an edit comes on top. */
const SEARCHING = [{ runs: 500, seconds: 6 }];
/** A compiled program's edits are all built at once, so there are no more than could be run. */
const MOST_EDITS = 500;
/** The time for weighing the edits that mend the counterexample and not every other input. */
const WEIGHING = [{ runs: 20, seconds: 3 }];
/** Such an edit may be right by chance, unless it mends this many other inputs, and this share of those that fail. */
const PARTIAL = { inputs: 4, share: 1 / 3 };
/** A rarer edit, such as one name for another, mends every input on which the two happen to agree, so it must mend all. */
const MOST_PARTIAL_RANK = 3;
const MOST_CHECKS = 24;
/** Only a program this short, a run this quick and an answer this small are worth repeating so often. */
const MOST = { source: 8000, seconds: 0.3, answer: 100_000 };
const MOST_QUOTED = 120;

/** The smallest run of tokens that holds the change, stands only once in the old line, and opens on no closing bracket. */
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
    const isClear = to && /^[^)\]]/.test(from) && before.indexOf(from) === before.lastIndexOf(from);
    if (head + tail === 0 || isClear) return [from, to];
  }
}

/** `others` counts the other inputs that the edit is right on, or if it `isPartial`, those that it mends. */
function placeOf({ lines, before, after, trap }: Edit, others: number, isPartial = false): Place {
  const quoted = (code: string) => visible(code.slice(0, MOST_QUOTED)) + (code.length > MOST_QUOTED ? '…' : '');
  const [from, to] = changedPart(before, after);
  const what = inBoth(({ repair: words }, language) => {
    const first = words.part(quoted(from), quoted(to));
    const edit = lines.length > 1 ? `${first} ${words.otherLines(lines.slice(1))}` : first;
    if (trap) return words.mendsTrap(trap[language], edit);
    return isPartial ? words.mendsSome(edit, others) : words.mendsAll(edit, others);
  });
  return { line: lines[0] ?? 1, what };
}

const isQuick = (grader: Grader, input: Input): boolean =>
  !input.large &&
  (grader.trialOf(input)?.seconds ?? 0) < MOST.seconds &&
  solve(grader.tester, input).expected.length < MOST.answer;

/**
 * The planned inputs that the judge would go on to try, the stars at the program's constants among them. An edit that
 * failed one could be undone by the next advice. The extremes count only if the counterexample is one, since a program
 * that comes right on every ordinary input has gained, whatever other mistake it has.
 */
function nextInputs(grader: Grader, { input: own }: Failed, plan: Planned[]): Input[] {
  const inputs = plan.map(({ input }) => input).filter((input) => isQuick(grader, input));
  return inputs.filter((input) => own.description.extreme || !input.description.extreme);
}

/** The inputs on which an edit is checked first. Those that failed come first, since they refute a wrong edit soonest. */
function checksFor(grader: Grader, { input: own }: Failed, plan: Planned[]): Input[] {
  const failing = grader.failures.map(({ input }) => input).slice(0, MOST_CHECKS / 3);
  const planned = plan.map(({ input }) => input).filter((input) => !input.large && !input.description.extreme);
  const all = [...failing, ...planned, ...grader.trials.map(({ input }) => input)];
  const checks = new Map<string, Input>();
  for (const input of all)
    if (checks.size < MOST_CHECKS && input.text !== own.text && isQuick(grader, input)) checks.set(input.text, input);
  return [...checks.values()];
}

/** Whether a version of the program is right on an input. A grader of its own keeps these runs out of the report. */
type Passes = (input: Input, seconds?: number) => Promise<boolean>;

function passesWhenRunBy({ tester, calling, caps, signal }: Grader, run: Runner['run']): Passes {
  const grader = new Grader(tester, { run, close: async () => {} }, calling, caps, signal);
  return async (input, seconds = 5 * MOST.seconds) => {
    try {
      const trial = grader.trialOf(input) ?? (await grader.probe(input, seconds));
      return trial !== undefined && !trial.failure;
    } catch (error) {
      if (error instanceof CompileFailure) return false;
      throw error;
    }
  };
}

async function passesAll(passes: Passes, inputs: Input[]): Promise<boolean> {
  for (const input of inputs) if (!(await passes(input))) return false;
  return true;
}

interface Candidate {
  edit: Edit;
  passes: Passes;
}

/**
 * Of the edits that mend the counterexample, the one that mends most other inputs and breaks none. Only planned inputs
 * count as mended, since those from shrinking are near copies of the counterexample. Inputs with one answer count
 * once, since an edit that collapses every picture to one star is right on all that have one star.
 */
async function bestPartial(grader: Grader, candidates: Candidate[], checks: Input[], next: Input[], plan: Planned[]) {
  const budget = new Budget(WEIGHING);
  const planned = new Set(plan.map(({ input }) => input.text));
  const original = passesWhenRunBy(grader, (...given) => grader.runner.run(...given));
  const passing: Input[] = [];
  const failingByAnswer = new Map<string, Input>();
  for (const input of checks) {
    if (budget.secondsLeft === 0) return undefined;
    const known = grader.trialOf(input);
    if (known ? !known.failure : await original(input)) passing.push(input);
    else if (planned.has(input.text)) failingByAnswer.set(solve(grader.tester, input).expected, input);
  }
  const failing = [...failingByAnswer.values()];
  let best: { edit: Edit; mended: number } | undefined;
  for (const { edit, passes } of candidates) {
    if (budget.secondsLeft === 0) break;
    budget.spent++;
    const needed = best ? best.mended + 1 : Math.max(PARTIAL.inputs, PARTIAL.share * failing.length);
    if (failing.length < needed || !(await passesAll(passes, passing))) continue;
    const isNoWorse: Passes = async (input) => (await passes(input)) || !(await original(input));
    let mended = failing.length;
    for (const input of failing) if (mended >= needed && !(await passes(input))) mended--;
    if (mended >= needed && (await passesAll(isNoWorse, next))) best = { edit, mended };
  }
  return best;
}

/** Whether edits are worth trying. A script needs its trace, and an endless loop in C costs only a little fuel. */
export function canRepair({ runner }: Grader, { source }: Program, failed: Failed, { lines }: Observation): boolean {
  const { input, failure, seconds } = failed;
  if (!runner.edited || source.length > MOST.source || input.large) return false;
  if (isTracer(runner)) return lines !== undefined && seconds <= MOST.seconds;
  return failure.expected.length < MOST.answer && (seconds <= MOST.seconds || !input.description.extreme);
}

export async function repair(
  grader: Grader,
  program: Program,
  failed: Failed,
  plan: Planned[],
  { lines }: Observation,
): Promise<Place | undefined> {
  const penalty = (line: number) => (!lines || lines.suspect.has(line) ? 0 : lines.ran.has(line) ? 2 : 3);
  const rankOf = (edit: Edit) => (edit.trap ? edit.rank : edit.rank + Math.min(...edit.lines.map(penalty)));
  const distinct = new Map<string, Edit>();
  for (const edit of editsOf(program).sort((a, b) => rankOf(a) - rankOf(b)))
    if (distinct.size < MOST_EDITS && !distinct.has(edit.source)) distinct.set(edit.source, edit);
  const edited = await grader.runner.edited?.([...distinct.keys()], grader.signal).catch((error) => {
    if (!(error instanceof NoVerdict)) throw error;
  });
  // A run that took longer than this was endless, and its time says nothing of how long a mended one needs.
  const seconds = 0.1 + (failed.seconds > MOST.seconds ? 0 : 3 * failed.seconds);
  // Undefined behaviour may come right merely by being built otherwise, and then any edit would seem to mend it.
  if (!edited || (edited.unedited && (await passesWhenRunBy(grader, edited.unedited)(failed.input, seconds))))
    return undefined;

  const checks = checksFor(grader, failed, plan);
  const next = nextInputs(grader, failed, plan);
  // A known trap is a mistake even if the program has others, so its edit need only keep the passing inputs right.
  const passing = checks.filter((input) => grader.trialOf(input) && !grader.trialOf(input)?.failure);
  const known = constantsIn(program);
  const candidates: Candidate[] = [];
  const budget = new Budget(SEARCHING);
  for (const [index, edit] of [...distinct.values()].entries()) {
    const run = edited.runs[index];
    if (budget.secondsLeft === 0) break;
    if (!run) continue;
    budget.spent++;
    const passes = passesWhenRunBy(grader, run);
    if (!(await passes(failed.input, seconds))) continue;
    // An edit of a number that means "no star" only moves the failure, so a star is put at each new number too.
    const added = [...constantsIn({ ...program, source: edit.source }).keys()].filter((value) => !known.has(value));
    const required = edit.trap ? passing : [...inputsAt(grader.tester, added, plan), ...checks, ...next];
    if (await passesAll(passes, required)) return placeOf(edit, checks.length);
    // An edit of a line that the trace has cleared may only make up for a mistake elsewhere.
    const isSuspect = edit.lines.some((line) => penalty(line) === 0);
    if (isSuspect && edit.rank <= MOST_PARTIAL_RANK) candidates.push({ edit, passes });
  }
  const best = candidates.length > 0 ? await bestPartial(grader, candidates, checks, next, plan) : undefined;
  return best && placeOf(best.edit, best.mended, true);
}
