// Finds a running minimum or maximum of the stars' coordinates that starts too near, or that never moves.
import { labJudges } from '../labs/index.js';
import { type Candidate, candidatesIn, type Sighting } from '../run/bounds.js';
import { NoVerdict, type Place, type Program, type Run } from '../run/runner.js';
import { isTracer, type Trace } from '../run/trace.js';
import { inBoth } from '../words.js';
import { callOf, type Failed, type Grader, JUDGE_CAPS, limitsOf, solve, type Trial } from './grader.js';
import { rightAnswer } from './places.js';

/** The bounds of a small input are found at once, so a run that never ends need not be followed for long. */
const SECONDS = { finished: 4, unfinished: 1.5 };

/** No coordinate of a legal input is further than this from 0. */
const FURTHEST = 2e10;

/** `sign` times a coordinate is largest at this side of the box. */
const SIDES = [
  { axis: 'x', end: 'smallest', sign: -1 },
  { axis: 'x', end: 'largest', sign: 1 },
  { axis: 'y', end: 'smallest', sign: -1 },
  { axis: 'y', end: 'largest', sign: 1 },
] as const;

type Side = (typeof SIDES)[number];

interface Recording {
  /** The values that a variable took, in order, with no repeats. */
  valuesOf(variable: Candidate): number[];
  /** Where a side of the right answer's box is. */
  rightAt(side: Side): number;
}

const oppositeOf = (side: Side): Side => SIDES.find((other) => other !== side && other.axis === side.axis) ?? side;
const signOf = ({ keeps }: Candidate) => (keeps === 'larger' ? 1 : -1);

/** A trace has each variable as text, and a short list as the text of its items. */
const sightingsIn = ({ steps }: Trace): Sighting[] =>
  steps.flatMap(([, ...changes]) =>
    changes.flatMap((change): Sighting[] => {
      if (change[0] !== 'set' || change[3] === null) return [];
      const [, , name, text] = change;
      const items = /^\[(.*)\]$/.exec(text)?.[1]?.split(',');
      return items ? items.map((item, index) => [`${name}[${index}]`, item.trim()]) : [[name, text]];
    }),
  );

const numberIn = (text: string) => Number.parseFloat(text.replace(/inf$/, 'Infinity'));

/** An observed run is slower, so one that did not finish may end in another way. */
const endsAlike = (observed: Run, plain: Run) =>
  plain.ending === 'finished'
    ? observed.ending === 'finished' && observed.returned === plain.returned
    : observed.ending !== 'finished';

/** Resolves to nothing unless the observed run has the plain run's result. */
async function record({ runner, tester, signal }: Grader, { input, run }: Trial): Promise<Recording | undefined> {
  const { expected, link } = solve(tester, input);
  const seconds = run.ending === 'finished' ? SECONDS.finished : SECONDS.unfinished;
  const [call, limits] = [callOf(input, expected), limitsOf({ ...JUDGE_CAPS, seconds }, expected)];
  const trace = isTracer(runner) ? await runner.trace(call, limits, signal) : undefined;
  const observed = trace
    ? { run: trace.run, sightings: sightingsIn(trace) }
    : await runner.record?.(call, run, limits, signal);
  if (!observed || !endsAlike(observed.run, run)) return undefined;
  const { origin = [], rows } = rightAnswer(tester, link, expected);
  const [left, top] = [Number(origin[0]), Number(origin[1])];
  const box = {
    x: { smallest: left, largest: left + (rows[0]?.length ?? 0) - 1 },
    y: { smallest: top - rows.length + 1, largest: top },
  };
  return {
    valuesOf: (variable) =>
      observed.sightings
        .flatMap(([name, text]) => (name === variable.name ? numberIn(text) : []))
        .filter((value) => !Number.isNaN(value))
        .filter((value, at, all) => value !== all[at - 1]),
    rightAt: ({ axis, end }) => box[axis][end],
  };
}

/** Whether a variable moved steadily outward to a side of the box. What the program does with it later is passed over. */
function reaches({ valuesOf, rightAt }: Recording, variable: Candidate, side: Side): boolean {
  const values = valuesOf(variable);
  const arrival = values.indexOf(rightAt(side));
  return arrival > 0 && values.slice(0, arrival).every((value, at) => side.sign * ((values[at + 1] ?? 0) - value) > 0);
}

class Bounds {
  constructor(
    private readonly candidates: Candidate[],
    private readonly failing: Recording,
    /** The runs on the lab's inputs that tell the four sides apart. */
    private readonly known: Recording[],
  ) {}

  /** The value at which a variable starts, if that is the same on every input. */
  #startOf(variable: Candidate): number | undefined {
    const [start] = this.failing.valuesOf(variable);
    return this.known.every(({ valuesOf }) => valuesOf(variable)[0] === start) ? start : undefined;
  }

  #holderOf(side: Side): Candidate | undefined {
    return this.candidates.find((variable) => this.known.every((run) => reaches(run, variable, side)));
  }

  /**
   * The side's variable, if it stays at its start on the failing input. The opposite side must come out right, since
   * otherwise the stars themselves may be wrong.
   */
  #unmovedAt(side: Side): { variable: Candidate; start: number } | undefined {
    const [variable, opposite] = [this.#holderOf(side), this.#holderOf(oppositeOf(side))];
    const start = variable && this.#startOf(variable);
    if (!variable || start === undefined || this.failing.valuesOf(variable).length > 1) return undefined;
    const isOppositeRight =
      opposite && this.failing.valuesOf(opposite).includes(this.failing.rightAt(oppositeOf(side)));
    return isOppositeRight ? { variable, start } : undefined;
  }

  startsTooNear(side: Side): Place | undefined {
    const { variable, start = 0 } = this.#unmovedAt(side) ?? {};
    const due = this.failing.rightAt(side);
    if (!variable || side.sign * (start - due) <= 0) return undefined;
    const others = SIDES.flatMap((other) => {
      const holder = other === side ? undefined : this.#holderOf(other);
      return holder && other.sign * (this.#startOf(holder) ?? Number.NaN) > -FURTHEST ? holder.name : [];
    });
    const told = { ...side, name: variable.name, start, due };
    const what = inBoth(({ bounds }) => {
      const fault = start > 0 && start < 1e-30 ? bounds.leastPositive(told) : bounds.tooNear(told);
      return `${fault} ${bounds.startAtFirst(others)}`;
    });
    return { line: variable.startLine, what };
  }

  /** It starts beyond every star, so any star would have moved it, had its comparison been made. */
  isSkipped(side: Side): Place | undefined {
    const { variable, start = 0 } = this.#unmovedAt(side) ?? {};
    if (!variable?.followsElse || side.sign * (this.failing.rightAt(oppositeOf(side)) - start) <= 0) return undefined;
    const what = inBoth(({ bounds }) => bounds.skipped({ ...side, name: variable.name }));
    return { line: variable.updateLine, what };
  }

  /** It starts beyond every star in the very direction in which it moves, and a side of the box has no variable. */
  neverMoves(variable: Candidate): Place | undefined {
    const { name, startLine, updateLine, keeps } = variable;
    const [start, sign] = [this.#startOf(variable), signOf(variable)];
    const isStuck = ({ valuesOf, rightAt }: Recording) =>
      valuesOf(variable).length === 1 && SIDES.every((side) => sign * ((start ?? Number.NaN) - rightAt(side)) > 0);
    const missing = SIDES.filter((side) => !this.#holderOf(side));
    if (missing.length === 0 || !this.known.every(isStuck)) return undefined;
    // If only sides of the other kind are missing, it is meant for one of those, and so its start is right.
    return missing.every((side) => side.sign !== sign)
      ? { line: updateLine, what: inBoth(({ bounds }) => bounds.wrongWay(name, keeps)) }
      : { line: startLine, what: inBoth(({ bounds }) => bounds.wrongEnd(name, keeps, updateLine)) };
  }
}

async function find(grader: Grader, program: Program, failed: Failed): Promise<Place | undefined> {
  const { boundsInputs } = labJudges[grader.tester.lab];
  if (!boundsInputs || failed.input.large) return undefined;
  const candidates = candidatesIn(program.source, program.language === 'python');
  const failing = candidates.length > 0 && (await record(grader, failed));
  if (!failing || !candidates.some((variable) => failing.valuesOf(variable).length === 1)) return undefined;
  const known: Recording[] = [];
  for (const input of boundsInputs.flatMap((rows) => grader.tester.legal(rows) ?? [])) {
    const trial = grader.trialOf(input) ?? (await grader.probe(input, SECONDS.unfinished));
    const recording = trial && (await record(grader, trial));
    if (!recording) return undefined;
    known.push(recording);
  }
  const bounds = new Bounds(candidates, failing, known);
  const place = [
    ...candidates.map((variable) => bounds.neverMoves(variable)),
    ...SIDES.map((side) => bounds.startsTooNear(side) ?? bounds.isSkipped(side)),
  ].find(Boolean);
  return place && { ...place, isCause: true };
}

export const faultyBound = (grader: Grader, program: Program, failed: Failed): Promise<Place | undefined> =>
  find(grader, program, failed).catch((error) => {
    if (error instanceof NoVerdict) return undefined;
    throw error;
  });
