// What an instrumented program calls as it runs: they keep its limits, and hold it to Node's in any browser.
import type { Limits } from '../runner.js';
import type { Fault } from '../script/job.js';
import { short } from './values.js';

/** Node's stack is 984 KiB, and an argument takes 8 bytes. A Chromium worker holds half as many, Firefox far more. */
const MOST_ARGUMENTS = 125_000;
const SAFE_ARGUMENTS = 30_000;
/** What an engine spends on each `+=` of a string, until the string is read. */
const JOINT_BYTES = 32;

export interface Keeper {
  limits: Limits;
  /** The bytes held, given those that the guards have seen taken, of which some may be free again. */
  held(taken: number): number;
  /** Throws. So does `check`, once the run is over. */
  stop(kind: 'time' | 'memory', line?: number): never;
  check(): void;
}

export function makeGuards({ limits, held, stop, check }: Keeper) {
  const began = performance.now();
  const spentAt = new Map<number, number>();
  let [last, tank, taken, weighed] = [began, 1, 0, began];

  /** `whole` is the size of the one thing that has grown. */
  const take = (bytes: number, whole: number, line?: number) => {
    const passedMegabytes = (taken + bytes) >>> 22 !== taken >>> 22;
    taken += bytes;
    if (whole > limits.memoryBytes || (passedMegabytes && held(taken) > limits.memoryBytes)) stop('memory', line);
  };

  const guards = {
    /** Loops and calls burn it, and `tick` reads the clock only when it is gone. */
    fuel: 0,
    /** What the latest guard saw that may be about to throw. */
    suspect: undefined as Fault | undefined,
    take,

    tick(line: number): void {
      check();
      const now = performance.now();
      spentAt.set(line, (spentAt.get(line) ?? 0) + now - last);
      // An uneven amount, or it could run out at the same line of a cycle each time.
      tank = now - last < 2 ? Math.min(2 * tank, 8192) : Math.ceil(tank / 4);
      guards.fuel = Math.floor(tank * (0.5 + Math.random() / 2));
      last = now;
      if (now - began > limits.seconds * 1000) stop('time', [...spentAt].sort((a, b) => b[1] - a[1])[0]?.[0]);
      if (now - weighed < 20) return;
      weighed = now;
      if (held(taken) > limits.memoryBytes) stop('memory', line);
    },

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

    pushed(length: unknown, bytes: number, line: number): unknown {
      if (typeof length === 'number') take(8, length * bytes, line);
      return length;
    },

    added(sum: unknown, line: number): unknown {
      if (typeof sum === 'string') take(JOINT_BYTES / 2, sum.length * 2, line);
      return sum;
    },
  };
  return guards;
}

export const isSpreadTooLong = ({ values }: Fault): boolean => Number(values[0]) > MOST_ARGUMENTS;

/** Counts the arrays that are filled in one call, which no loop's guard would see. Returns what undoes it. */
export function guardArrays(take: (bytes: number, whole: number) => void, onBadLength: (length: unknown) => void) {
  const [{ fill }, { from }] = [Array.prototype, Array];
  const count = (length: unknown) => {
    if (typeof length !== 'number' || !(length > 0)) return;
    if (length < 2 ** 32) take(8 * length, 8 * length);
    else onBadLength(length);
  };
  Array.prototype.fill = function (this: unknown[], ...values: Parameters<typeof fill>) {
    if (values.length === 1) count(this.length);
    return fill.apply(this, values);
  };
  Array.from = function (this: unknown, ...values: unknown[]) {
    count(Object(values[0]).length);
    return Reflect.apply(from, this, values);
  };
  return () => {
    Array.prototype.fill = fill;
    Array.from = from;
  };
}
