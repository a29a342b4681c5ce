// A trace read against the right answer: where it first goes wrong, and what to draw at each step.

import type { Engine } from '../../../core/engine.js';
import { Session } from '../../../core/session.js';
import { type Findings, judgePaste, judgeRun } from '../../check/check.js';
import { firstWrong, resultGrid, resultPoints, resultRows, type Wrong, widthOf } from '../../run/first-wrong.js';
import type { WrongCell } from '../../run/runner.js';
import { type Figure, GRID_SIDE, type Grid, type Moment, type Point, replay, type Trace } from '../../run/trace.js';
import type { Sketch, SketchCell } from './sketch.js';
import { cellOf, STAR, type TestCase } from './test-case.js';

type Rows = readonly string[];

/** Beyond this many stars, a step would take too long to draw. */
const MOST_CELLS = 60_000;
/** A step that changes more cells than this, such as one that makes a grid, has none singled out. */
const MOST_FRESH = 4;

const keyOf = ({ row, column }: WrongCell) => `${row} ${column}`;

function* starsOf(rows: Rows, corner: WrongCell = { row: 0, column: 0 }): Generator<WrongCell> {
  for (const [row, text] of rows.entries())
    for (let column = text.indexOf(STAR); column >= 0; column = text.indexOf(STAR, column + 1))
      yield { row: row + corner.row, column: column + corner.column };
}

/** The answer's box, grown to hold these cells, which brings them into view. Nothing if it holds them already. */
function boxAround(answer: Rows, cells: WrongCell[]): Sketch['box'] {
  const [height, width] = [answer.length, widthOf(answer)];
  const [rows, columns] = [cells.map(({ row }) => Math.round(row)), cells.map(({ column }) => Math.round(column))];
  const [top, left] = [Math.min(0, ...rows), Math.min(0, ...columns)];
  const [high, wide] = [Math.max(height - 1, ...rows) - top + 1, Math.max(width - 1, ...columns) - left + 1];
  return (high > height || wide > width) && Math.max(high, wide) < 2 ** 30 ? [top, left, high, wide] : undefined;
}

export class Playback {
  readonly at: (k: number) => Moment;
  readonly last: number;
  readonly wrong: Wrong | undefined;
  /** What the judge finds, if the program finished. */
  readonly findings: Findings | undefined;
  /** What a check says of an output whose only wrong cell is the first one. It explains that cell. */
  readonly reasons: Findings | undefined;
  readonly result: Rows;
  readonly #grid;
  readonly #points;
  #corner: WrongCell = { row: 0, column: 0 };

  constructor(
    engine: Engine,
    readonly testCase: TestCase,
    readonly trace: Trace,
  ) {
    const { run, cut, steps } = trace;
    // A program may fail before its first step.
    if (steps.length === 0) steps.push([run.places?.[0]?.line ?? 1]);
    this.at = replay(trace);
    this.last = steps.length - 1;
    this.result = resultRows(run);
    this.#grid = resultGrid(trace);
    this.#points = testCase.points && resultPoints(trace, testCase.points);
    const found = firstWrong(trace, testCase);
    [this.findings, this.reasons] = Session.with(engine, testCase.link, null, (session) => {
      const findings = !cut && run.ending === 'finished' ? judgeRun(session, run) : undefined;
      // A check lays a result of another size over the answer, and its box says where.
      if (findings && /point|size/.test(found?.why ?? ''))
        this.#corner = engine.askJson('bridge_highlight_corner', session.pointer);
      const flipped = found && found.why !== 'wrong-size' && this.#withOneWrong(found);
      return [findings, flipped ? judgePaste(session, flipped) : undefined];
    });
    // The verdict decides: right rows in a wrong form are wrong, and a wrong step that ends in the right answer is not.
    this.wrong = this.findings?.correct ? undefined : (found ?? (this.findings && firstWrong(trace, testCase, true)));
  }

  /** The answer's cell that the first wrong step is about. */
  cellOf(wrong: Wrong): WrongCell | undefined {
    return 'point' in wrong ? cellOf(this.testCase, wrong.point) : 'cell' in wrong ? wrong.cell : undefined;
  }

  sketch(k: number): Sketch {
    const [now, before] = [this.#made(k), k > 0 ? this.#made(k - 1) : undefined];
    const known = new Set(before?.stars.map(keyOf));
    const fresh = now.stars.filter((star) => !known.has(keyOf(star)));
    const { wrong, testCase } = this;
    const blames = wrong !== undefined && k >= wrong.step;
    const cells = now.stars.map(
      (star): SketchCell => ({
        ...star,
        kind: blames && !this.#isDue(star) && now.stays(star) ? 'extra' : 'placed',
        fresh: fresh.length <= MOST_FRESH && fresh.includes(star),
      }),
    );
    if (blames && now.of && testCase.expected.length < MOST_CELLS) {
      const held = new Set(now.stars.map(keyOf));
      const named = this.cellOf(wrong);
      for (const star of starsOf(testCase.rows)) {
        const isNamed = named !== undefined && keyOf(named) === keyOf(star) && wrong.why !== 'wrong-size';
        if (!held.has(keyOf(star)) && (isNamed || now.hasPassed(star))) cells.push({ ...star, kind: 'missing' });
      }
    }
    const named = k === wrong?.step && wrong.why !== 'wrong-size' ? this.cellOf(wrong) : undefined;
    if (named) for (const cell of cells) cell.fresh = keyOf(cell) === keyOf(named);
    return { of: now.of, cells, box: now.box };
  }

  #isDue({ row, column }: WrongCell): boolean {
    return this.testCase.rows[row]?.[column] === STAR;
  }

  #withOneWrong(wrong: Wrong): string | undefined {
    const { rows } = this.testCase;
    const { row = -1, column = -1 } = this.cellOf(wrong) ?? {};
    const [text = '', blank] = [rows[row], /[^*]/.exec(rows.join(''))?.[0] ?? '.'];
    const isStar = 'point' in wrong ? wrong.why === 'extra-point' : this.result[row]?.[column] === STAR;
    const isBlank = 'point' in wrong || (this.result[row]?.[column] ?? '') === blank;
    if (!rows.join('').includes(STAR) || text[column] === undefined || !(isStar || isBlank)) return undefined;
    const changed = text.slice(0, column) + (isStar ? STAR : blank) + text.slice(column + 1);
    return rows.map((one, at) => (at === row ? changed : one)).join('\n');
  }

  /**
   * The stars that the program has by step k, from what is nearest to being its result. A grid may be filled with
   * stars and then cleared, so a star is wrong only if it `stays`, and absent only once its place `hasPassed`.
   */
  #made(k: number) {
    const { trace, testCase, result } = this;
    const { printed, figures } = this.at(k);
    const none = { of: undefined, stars: [] as WrongCell[], box: undefined, stays: () => true, hasPassed: () => false };
    const ofRows = (of: Sketch['of'], rows: Rows, isWhole: boolean) => {
      const { row, column } = this.#corner;
      const isResized = rows.length !== testCase.rows.length || widthOf(rows) !== widthOf(testCase.rows);
      const box: Sketch['box'] = isWhole && isResized ? [row, column, rows.length, widthOf(rows)] : undefined;
      const stars = [...starsOf(rows, this.#corner)];
      return { ...none, of, box, stars: stars.slice(0, MOST_CELLS) };
    };
    const isOver = k === this.last && this.findings !== undefined;
    if (trace.calling === 'streams' && printed) {
      const rows = printed.slice(0, MOST_CELLS).split('\n');
      const hasPassed = ({ row, column }: WrongCell) =>
        isOver || row < rows.length - 1 || (row === rows.length - 1 && column < (rows[row]?.length ?? 0));
      return { ...ofRows('printed', isOver ? result : rows, isOver), hasPassed };
    }
    if (isOver && result.length > 0) return { ...ofRows('returned', result, true), hasPassed: () => true };
    const grid = this.#gridIn(figures, k);
    const isResult = grid !== undefined && grid.id === this.#grid?.id;
    const points =
      this.#points && this.at(Math.min(k, this.#points.step)).figures.find(({ id }) => id === this.#points?.id);
    if (grid && (isResult || !points || k > (this.#points?.step ?? 0))) {
      const { flipped = false, step = Infinity, height = 0 } = (isResult && this.#grid) || {};
      const rows = flipped ? Array.from({ length: height }, (_, row) => grid.rows[height - 1 - row] ?? '') : grid.rows;
      const { row, column } = this.#corner;
      const isCut = rows.length >= GRID_SIDE || widthOf(rows) >= GRID_SIDE;
      const isWhole = !isCut && (isResult ? rows.length >= height : trace.calling === 'solution' && !this.#grid);
      return {
        ...ofRows(grid, rows, isWhole),
        stays: (star: WrongCell) => isResult && result[star.row - row]?.[star.column - column] === STAR,
        hasPassed: (star: WrongCell) => k >= step && Math.max(star.row - row, star.column - column) < GRID_SIDE,
      };
    }
    const held = points ?? (this.#points ? undefined : this.#anyPoints(figures));
    if (held?.kind !== 'points') return none;
    const upright = held.points.map(([a, b]): Point => (this.#points?.flipped ? [b, a] : [a, b]));
    const isBlamed = this.wrong !== undefined && 'point' in this.wrong;
    const stars = [...new Map(upright.map((point) => [String(point), cellOf(testCase, point)])).values()];
    return {
      ...none,
      of: held,
      stars,
      box: isBlamed ? boxAround(testCase.rows, stars) : undefined,
      stays: () => isBlamed,
      hasPassed: () => isBlamed && this.findings !== undefined && k >= (this.#points?.step ?? Infinity),
    };
  }

  /** The grid to draw at step k: the one that becomes the result if it exists by then, or else the largest. */
  #gridIn(figures: Figure[], k: number): Grid | undefined {
    const grids = figures.filter((figure) => figure.kind === 'grid');
    const size = ({ rows }: Grid) => rows.join('').length;
    const own = this.#grid && this.at(Math.min(k, this.#grid.step)).figures.find(({ id }) => id === this.#grid?.id);
    return own?.kind === 'grid'
      ? own
      : grids.filter(({ rows }) => rows.length > 1).sort((a, b) => size(b) - size(a))[0];
  }

  #anyPoints(figures: Figure[]): Figure | undefined {
    const sets = this.testCase.points ? figures.filter((figure) => figure.kind === 'points') : [];
    return sets.sort((a, b) => b.points.length - a.points.length)[0];
  }
}
