// Compares a trace with the right answer, to find which grid or set of points to draw, and the first wrong step.
import type { Run, WrongCell } from './runner.js';
import { changed, type Figure, GRID_SIDE, MOST_POINTS, type Point, type Trace, UNSET } from './trace.js';

export interface RightAnswer {
  rows: readonly string[];
  /** As (x, y), where the lab has points. */
  points?: readonly Point[];
}

/** `flipped`: the grid holds its rows bottom first, or the points are (y, x). */
interface Drawn {
  id: number;
  flipped: boolean;
}

export type Wrong = { step: number } & (
  | { why: 'extra-point' | 'missing-point'; figure: Drawn; point: Point }
  /** In turn: a line wrote the cell; the grid has the wrong size; the grid is finished without the cell being written. */
  | { why: 'wrong-cell' | 'wrong-size' | 'missing-cell'; figure: Drawn; cell: WrongCell }
  /** A write reached the cell because its row has been the same object as another row since the step `since`. */
  | { why: 'shared-rows'; figure: Drawn; cell: WrongCell; since: number }
  | { why: 'printed' | 'returned'; cell: WrongCell }
  | { why: 'stopped' }
);

type Rows = readonly string[];

/** What was returned, or else printed. Judges forgive blanks at the ends of printed rows and of the text. */
export function resultRows({ returned, output }: Run): string[] {
  if (returned === undefined) return trimmed(output.split('\n'));
  const value: unknown = JSON.parse(returned);
  return Array.isArray(value) ? value.map((row) => (Array.isArray(row) ? row.join('') : String(row))) : [];
}

export const widthOf = (rows: Rows): number => rows.reduce((widest, row) => Math.max(widest, row.length), 0);

function trimmed(rows: Rows): string[] {
  const kept = rows.map((row) => row.replaceAll(UNSET, ' ').trimEnd());
  while (kept.at(-1) === '') kept.pop();
  return kept;
}

function* differences(rows: Rows, right: Rows): Generator<WrongCell> {
  for (let row = 0; row < Math.max(rows.length, right.length); row++) {
    const [own = '', other = ''] = [rows[row], right[row]];
    if (own === other) continue;
    for (let column = 0; column < Math.max(own.length, other.length); column++)
      if ((own[column] ?? ' ') !== (other[column] ?? ' ')) yield { row, column };
  }
}

/** Yields every state of every figure, with its step. `only` limits that to one figure. */
function* states({ steps }: Trace, only?: number): Generator<[number, Figure]> {
  const figures = new Map<number, Figure>();
  for (const [step, [, ...changes]] of steps.entries())
    for (const change of changes) {
      if ((change[0] !== 'grid' && change[0] !== 'points') || (only ?? change[1]) !== change[1]) continue;
      const figure = changed(figures.get(change[1]), change);
      figures.set(figure.id, figure);
      yield [step, figure];
    }
}

/** The grid that the result was made from: the first that holds the result, either way up, and then keeps it. */
export function resultGrid(trace: Trace): (Drawn & { step: number; height: number }) | undefined {
  const whole = resultRows(trace.run);
  if (trace.cut || whole.length === 0) return undefined;
  const upright = trimmed(whole.slice(0, GRID_SIDE).map((row) => row.slice(0, GRID_SIDE)));
  const [text, reversed] = [upright.join('\n'), upright.reverse().join('\n')];
  const holding = new Map<number, Drawn & { step: number; height: number }>();
  for (const [step, figure] of states(trace)) {
    const { id } = figure;
    const held = figure.kind === 'grid' ? trimmed(figure.rows).join('\n') : undefined;
    if (held !== text && (held !== reversed || whole.length > GRID_SIDE)) holding.delete(id);
    else if (!holding.has(id)) holding.set(id, { id, flipped: held !== text, step, height: whole.length });
  }
  return [...holding.values()][0];
}

interface Origin {
  step: number;
  /** Whether it replaced another character. */
  overwrote: boolean;
}

/** Returns a function that gives the step at which a cell of the result got its character in that grid. */
function cellOrigins(trace: Trace, grid: NonNullable<ReturnType<typeof resultGrid>>) {
  const origins: Origin[][] = [];
  let before: Rows = [];
  for (const [step, figure] of states(trace, grid.id)) {
    if (step > grid.step) break;
    const rows = figure.kind === 'grid' ? figure.rows : [];
    for (const [row, text] of rows.entries()) {
      const old = before[row] ?? '';
      if (text === old) continue;
      origins[row] ??= [];
      for (let column = 0; column < text.length; column++)
        if (text[column] !== old[column]) origins[row][column] = { step, overwrote: (old[column] ?? UNSET) !== UNSET };
    }
    before = rows;
  }
  return ({ row, column }: WrongCell): Origin | undefined => {
    const own = grid.flipped ? grid.height - 1 - row : row;
    return (before[own]?.[column] ?? UNSET) === UNSET ? undefined : origins[own]?.[column];
  };
}

/** The step that printed a cell, or the end of its row if that came first. */
function printStep({ steps }: Trace, cell: WrongCell): number | undefined {
  let [row, column] = [0, 0];
  for (const [step, [, ...changes]] of steps.entries())
    for (const change of changes)
      for (const character of change[0] === 'print' ? change[1] : '') {
        if (row === cell.row && (column === cell.column || character === '\n')) return step;
        [row, column] = character === '\n' ? [row + 1, 0] : [row, column + 1];
      }
  return undefined;
}

const keyOf = ([a, b]: Point, flipped = false) => (flipped ? `${b} ${a}` : `${a} ${b}`);

/** The set of points that comes nearest to the right ones. Programs often shift theirs later, so any state counts. */
export function resultPoints(trace: Trace, right: readonly Point[]): (Drawn & { step: number }) | undefined {
  const wanted = new Set(right.map((point) => keyOf(point)));
  const last = new Map<number, [number, readonly Point[]]>();
  let best: (Drawn & { step: number }) | undefined;
  let most = 0;
  const weigh = (id: number, step: number, points: readonly Point[]) => {
    for (const flipped of points.length < MOST_POINTS ? [false, true] : []) {
      const held = new Set(points.map((point) => keyOf(point, flipped)));
      const shared = [...held].filter((key) => wanted.has(key)).length;
      const likeness = shared / (held.size + wanted.size - shared);
      if (likeness > most) [best, most] = [{ id, flipped, step }, likeness];
    }
  };
  for (const [step, figure] of states(trace)) {
    if (figure.kind !== 'points') continue;
    const [since, old] = last.get(figure.id) ?? [0, []];
    // A set that only grows is not finished yet.
    if (old.some((point, i) => point !== figure.points[i])) weigh(figure.id, since, old);
    last.set(figure.id, [step, figure.points]);
  }
  for (const [id, [step, points]] of last) weigh(id, step, points);
  return best;
}

function wrongPoint(trace: Trace, right: readonly Point[]): Wrong | undefined {
  const found = resultPoints(trace, right);
  if (!found) return undefined;
  const figure = { id: found.id, flipped: found.flipped };
  const wanted = new Set(right.map((point) => keyOf(point)));
  const since = new Map<string, number>();
  let held: readonly Point[] = [];
  for (const [step, state] of states(trace, found.id)) {
    if (step > found.step) break;
    held = state.kind === 'points' ? state.points.map(([a, b]): Point => (found.flipped ? [b, a] : [a, b])) : [];
    for (const point of held) if (!since.has(keyOf(point))) since.set(keyOf(point), step);
  }
  const stepOf = (point: Point) => since.get(keyOf(point)) ?? found.step;
  const [extra] = held.filter((point) => !wanted.has(keyOf(point))).sort((a, b) => stepOf(a) - stepOf(b));
  const keys = new Set(held.map((point) => keyOf(point)));
  const missing = right.find((point) => !keys.has(keyOf(point)));
  // If the result has fewer stars, the program has filtered its points since, so an extra one here proves nothing.
  const sifted = extra && trace.run.ending === 'finished' && starsIn(trace) < keys.size;
  if (extra && !sifted) return { step: stepOf(extra), why: 'extra-point', figure, point: extra };
  // A program that stopped early may have been about to find it.
  if (missing && trace.run.ending === 'finished')
    return { step: found.step, why: 'missing-point', figure, point: missing };
  return undefined;
}

const starsIn = ({ run }: Trace) => resultRows(run).join('').split('*').length - 1;

/** The step since which a row of a grid has been one object with another row, if it is so before the step `until`. */
function sharedSince({ steps }: Trace, id: number, row: number, until: number): number | undefined {
  let since: number | undefined;
  for (const [step, [, ...changes]] of steps.slice(0, until).entries())
    for (const change of changes)
      if (change[0] === 'shared' && change[1] === id) since = change[2].includes(row) ? (since ?? step) : undefined;
  return since;
}

/** The step at which the grid took its final size. */
function sizingStep(trace: Trace, { id, step: until }: Drawn & { step: number }): number | undefined {
  let [sized, size]: [number | undefined, string] = [undefined, ''];
  for (const [step, figure] of states(trace, id)) {
    const now = figure.kind === 'grid' && step <= until ? `${figure.rows.length} ${widthOf(figure.rows)}` : size;
    if (now !== size) [sized, size] = [step, now];
  }
  return sized;
}

function wrongInGrid(trace: Trace, right: Rows, first: WrongCell): Wrong | undefined {
  const grid = resultGrid(trace);
  if (!grid) return undefined;
  const figure = { id: grid.id, flipped: grid.flipped };
  const [rows, originOf] = [resultRows(trace.run), cellOrigins(trace, grid)];
  const isResized = rows.length !== right.length || widthOf(rows) !== widthOf(right);
  const sized = isResized && trace.calling === 'solution' ? sizingStep(trace, grid) : undefined;
  if (sized !== undefined) return { step: sized, why: 'wrong-size', figure, cell: first };
  const writing = (step: number, cell: WrongCell): Wrong => {
    const since = sharedSince(trace, grid.id, grid.flipped ? grid.height - 1 - cell.row : cell.row, step);
    return since === undefined
      ? { step, why: 'wrong-cell', figure, cell }
      : { step, why: 'shared-rows', figure, cell, since };
  };
  let written: [step: number, cell: WrongCell] | undefined;
  for (const cell of differences(rows.slice(0, GRID_SIDE), right.slice(0, GRID_SIDE))) {
    const origin = originOf(cell);
    if (origin?.overwrote && origin.step < (written?.[0] ?? Infinity)) written = [origin.step, cell];
  }
  if (written) return writing(...written);
  const origin = originOf(first);
  if (!origin) return undefined;
  // Where nothing is overwritten, each cell is written once, as it is meant to stay.
  const filled = rows.some((text, row) => [...text].some((_, column) => originOf({ row, column })?.overwrote));
  return filled ? { step: grid.step, why: 'missing-cell', figure, cell: first } : writing(origin.step, first);
}

/**
 * Nothing if the result is right, or if the steps stop before it is certain that anything is wrong. `isRefused`: the
 * judge has refused the result, though its rows may be right.
 */
export function firstWrong(trace: Trace, right: RightAnswer, isRefused = false): Wrong | undefined {
  const { run, cut, steps } = trace;
  const last = steps.length - 1;
  const finished = !cut && run.ending === 'finished';
  const [cell] = differences(resultRows(run), right.rows);
  if (last < 0) return undefined;
  if (finished && !cell) return isRefused ? { step: last, why: 'stopped' } : undefined;
  const byPoints = cut || !right.points ? undefined : wrongPoint(trace, right.points);
  const byGrid = finished && cell ? wrongInGrid(trace, right.rows, cell) : undefined;
  if (byPoints || byGrid) return byPoints ?? byGrid;
  if (cell && run.returned !== undefined) return { step: last, why: 'returned', cell };
  const printed = cell && trace.calling === 'streams' ? printStep(trace, cell) : undefined;
  if (cell && printed !== undefined) return { step: printed, why: 'printed', cell };
  return cut ? undefined : { step: last, why: 'stopped' };
}
