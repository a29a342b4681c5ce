// The guards that an instrumented program calls as it runs. They enforce its limits, and Node's own in any browser.
import type { Limits } from '../runner.js';
import type { ScriptError } from '../script/job.js';
import { currentLine } from './stack.js';
import { short } from './values.js';
import { filledViews, JOINT_BYTES, ownBytes, SLOT_BYTES, weightOf } from './weight.js';

/** Node's stack is 984 KiB, and an argument takes 8 bytes. A Chromium worker holds half as many, Firefox far more. */
const MOST_ARGUMENTS = 125_000;
const SAFE_ARGUMENTS = 30_000;
const SAMPLE_BYTES = 2 ** 20;
const PROFILE_MS = 200;

export interface GuardOptions {
  limits: Limits;
  /** Whether a run that passes its time limit goes on for a moment, to find the line that is slow. */
  findsSlowLine: boolean;
  /** Whether the heap holds more than this, garbage aside. Absent where it cannot be weighed. */
  holdsOver?(bytes: number): boolean;
  /** This ends the run by throwing. `check` throws too, once the run is over. */
  stop(kind: 'time' | 'memory', line?: number): never;
  check(): void;
}

const heaviest = (amounts: Map<number, number>) => [...amounts].sort((a, b) => b[1] - a[1])[0];
const addTo = (amounts: Map<number, number>, line: number, amount: number) =>
  amounts.set(line, (amounts.get(line) ?? 0) + amount);

export function makeGuards({ limits, findsSlowLine, holdsOver, stop, check }: GuardOptions) {
  const deadline = performance.now() + limits.seconds * 1000;
  const [timeAt, bytesAt] = [new Map<number, number>(), new Map<number, number>()];
  let [last, lastLine, tank, taken, sampled, weighed, profiled, joints] = [0, 0, 1, 0, 0, 0, 0, 0];

  /** What each site, a piece of code that adds to an array, an object or a string, has last added to. */
  const holders: unknown[] = [];
  let nextEstimate = 0;
  const hold = (holder: unknown, site: number) => {
    if (holdsOver) return;
    if (holders[site] === undefined) nextEstimate = 0;
    holders[site] = holder ?? null;
  };

  /**
   * In place of the heap, the holders are weighed: most of what has been taken may be garbage, but they are not. They
   * cannot pass the limit until as much as they lack has been taken, so they are seldom weighed.
   */
  const seemsToHoldOver = (most: number) => {
    if (taken <= Math.max(most, nextEstimate)) return false;
    const bytes = weightOf(holders, most, joints);
    nextEstimate = taken + Math.max(most - bytes, taken / 8);
    return bytes > most;
  };

  /** A line is named only if it was seen to take a large share. */
  const weigh = () => {
    if (!(holdsOver ?? seemsToHoldOver)(limits.memoryBytes)) return;
    const [line, bytes = 0] = heaviest(bytesAt) ?? [];
    stop('memory', bytes > limits.memoryBytes / 16 ? line : undefined);
  };

  /** `whole` is the size of the one thing that has grown. */
  const take = (bytes: number, whole: number, line?: number) => {
    taken += bytes;
    if (whole > limits.memoryBytes) stop('memory', line ?? currentLine());
    if (taken - sampled < SAMPLE_BYTES) return;
    addTo(bytesAt, line ?? currentLine() ?? 0, taken - sampled);
    sampled = taken;
    weigh();
  };

  const guards = {
    /** Each statement uses some fuel, and `tick` reads the clock only when the fuel has run out. */
    fuel: 0,
    /** What the latest guard saw that may be about to throw. */
    suspect: undefined as ScriptError | undefined,
    /** Whether the top level has called `process.exit`, before `solution` was called. */
    hasExited: false,
    take,

    /** Past the deadline no more fuel is given, so every statement is timed for a moment. */
    tick(line: number): void {
      check();
      const now = performance.now();
      if (now > deadline) {
        if (!findsSlowLine) stop('time');
        guards.fuel = -1;
        profiled ||= now + PROFILE_MS;
        if (lastLine) addTo(timeAt, lastLine, now - last);
        if (now > profiled) stop('time', heaviest(timeAt)?.[0]);
        [lastLine, last] = [line, performance.now()];
        return;
      }
      tank = now - last < 2 ? Math.min(2 * tank, 1024) : Math.ceil(tank / 4);
      [guards.fuel, last] = [tank, now];
      if (now - weighed < 20) return;
      weighed = now;
      weigh();
    },

    /** A call has come back, so the time from here on is this line's again. */
    back(value: unknown, line: number): unknown {
      if (--guards.fuel < 0) guards.tick(line);
      return value;
    },

    /** Reads `rows[index]`, and notes an index that is out of range, since the error that follows names neither. */
    row(rows: Record<PropertyKey, unknown>, index: PropertyKey, line: number): unknown {
      const row = rows[index];
      if (row === undefined && Array.isArray(rows) && typeof index !== 'symbol') {
        const isHole = Number.isInteger(Number(index)) && Number(index) >= 0 && Number(index) < rows.length;
        if (!isHole) guards.suspect = { line, kind: 'index', values: [short(index), String(rows.length)] };
      }
      return row;
    },

    /** With `fold`, Math.min or Math.max, a long list is folded in parts, to fit any stack. */
    spread(list: Iterable<number> | undefined, line: number, fold?: (...values: number[]) => number) {
      if (typeof list?.[Symbol.iterator] !== 'function') return list;
      const values: number[] = Array.isArray(list) ? list : [...list];
      if (values.length <= SAFE_ARGUMENTS) return values;
      if (values.length > MOST_ARGUMENTS || !fold)
        guards.suspect = { line, kind: 'spread', values: [`${values.length}`] };
      if (values.length > MOST_ARGUMENTS) throw new RangeError('Maximum call stack size exceeded');
      return fold ? [values.reduce((best, value) => fold(best, value), fold())] : values;
    },

    /** `holder` is the variable through which the list that gets this value is reached. */
    pushing(value: unknown, holder: unknown, site: number, line: number): unknown {
      hold(holder, site);
      take(SLOT_BYTES + ownBytes(value), 0, line);
      return value;
    },

    /** A store to the last place is taken to have added that place. */
    stored(value: unknown, list: unknown, index: unknown, holder: unknown, site: number, line: number): unknown {
      hold(holder, site);
      const bytes = ownBytes(value) + (Array.isArray(list) && index === list.length - 1 ? SLOT_BYTES : 0);
      if (bytes > 0) take(bytes, 0, line);
      return value;
    },

    /** The list that `map` is making has no name yet, so its objects are collected as they come. */
    mapping(make: unknown, site: number, line: number): unknown {
      if (typeof make !== 'function') return make;
      const objects: unknown[] = [];
      return function (this: unknown, ...values: unknown[]) {
        const item = make.apply(this, values);
        if (typeof item === 'object') objects.push(guards.pushing(item, objects, site, line));
        return item;
      };
    },

    /** An `Array(n)` is about to be spread, which fills a new array of that length. */
    made(list: unknown, line: number): unknown {
      if (Array.isArray(list)) take(ownBytes(list), ownBytes(list), line);
      return list;
    },

    /** A `+=` has given this sum. */
    added(sum: unknown, holder: unknown, site: number, line: number): unknown {
      if (typeof sum !== 'string') return sum;
      joints++;
      hold(holder, site);
      take(JOINT_BYTES, sum.length, line);
      return sum;
    },
  };
  return guards;
}

export const isSpreadTooLong = ({ values }: ScriptError): boolean => Number(values[0]) > MOST_ARGUMENTS;

/** Counts the arrays that are filled in one call, which no loop's guard would see. Returns a function that stops that. */
export function guardArrays(take: (bytes: number, whole: number) => void, onBadLength: (length: unknown) => void) {
  const typed: Int8Array = Object.getPrototypeOf(Int8Array.prototype);
  const [{ fill }, { from }, { fill: fillTyped }] = [Array.prototype, Array, typed];
  const count = (length: unknown) => {
    if (typeof length !== 'number' || !(length > 0)) return;
    if (length < 2 ** 32) take(SLOT_BYTES * length, SLOT_BYTES * length);
    else onBadLength(length);
  };
  Array.prototype.fill = function (this: unknown[], ...values: Parameters<typeof fill>) {
    if (values.length === 1) count(this.length);
    return fill.apply(this, values);
  };
  typed.fill = function (this: Int8Array, ...values: Parameters<typeof fillTyped>) {
    if (values.length === 1 && !filledViews.has(this)) {
      filledViews.add(this);
      take(this.byteLength, this.byteLength);
    }
    return fillTyped.apply(this, values);
  };
  Array.from = function (this: unknown, ...values: unknown[]) {
    count(Object(values[0]).length);
    return Reflect.apply(from, this, values);
  };
  return () => {
    Array.prototype.fill = fill;
    typed.fill = fillTyped;
    Array.from = from;
  };
}
