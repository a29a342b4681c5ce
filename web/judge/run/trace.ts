// A run, step by step, for “Step through your own program”. It is plain data: `replay` reads it.
import type { Call, Calling, Limits, Run, Runner } from './runner.js';

export const MOST_STEPS = 100_000;
/** Of a grid, only this many rows and columns are kept, from its top left. */
export const GRID_SIDE = 100;
export const MOST_POINTS = 2000;
/** A cell of a grid that holds no character yet. */
export const UNSET = '\0';

/** Coordinates are text, since they can pass 2^53. They are in the program's own order, which may be (y, x). */
export type Point = [string, string];

/** A figure is a grid or a set of points. Its id follows the object, whichever variables hold it. */
export type Change =
  | [kind: 'call', name: string]
  | [kind: 'return']
  | [kind: 'set', depth: number, name: string, text: string | null]
  | [kind: 'print', text: string]
  | [kind: 'grid', id: number, name: string, height: number, rows: [row: number, text: string][]]
  | [kind: 'points', id: number, name: string, kept: number, added: Point[]]
  /** The grid's rows that are one object with another of its rows. */
  | [kind: 'shared', id: number, rows: number[]]
  | [kind: 'drop', id: number];

/** A line that has just run, or has run as far as a call, and what it changed. */
export type Step = [line: number, ...changes: Change[]];

export interface Trace {
  steps: Step[];
  /** Why the steps stop before the program does. `run` then says nothing about how it would have ended. */
  cut?: 'steps' | 'time';
  run: Run;
  /** What a `solution` prints is no part of its result. */
  calling: Calling;
}

export interface Tracer extends Runner {
  trace(call: Call, limits: Limits, signal: AbortSignal): Promise<Trace>;
}

export const isTracer = (runner: Runner): runner is Tracer => 'trace' in runner;

export interface Frame {
  /** The function's name. It is empty for the top level, which is always the first frame. */
  name: string;
  /** 0 for a top level that has not been stepped through. */
  line: number;
  variables: ReadonlyMap<string, string>;
}

export type Grid = { kind: 'grid'; id: number; name: string; rows: readonly string[] };
type Points = { kind: 'points'; id: number; name: string; points: readonly Point[] };
export type Figure = Grid | Points;

/** How things stand after a step. */
export interface Moment {
  line: number;
  /** Outermost first. */
  stack: Frame[];
  printed: string;
  figures: Figure[];
}

/** Returns the figure as it is after the change. */
export function changed(
  before: Figure | undefined,
  change: Extract<Change, ['grid' | 'points', ...unknown[]]>,
): Figure {
  const [, id, name] = change;
  if (change[0] === 'points') {
    const kept = before?.kind === 'points' ? before.points.slice(0, change[3]) : [];
    return { kind: 'points', id, name, points: [...kept, ...change[4]] };
  }
  const rows = before?.kind === 'grid' ? before.rows.slice(0, change[3]) : [];
  for (const [row, text] of change[4]) rows[row] = text;
  return { kind: 'grid', id, name, rows };
}

interface State extends Omit<Moment, 'figures'> {
  figures: Map<number, Figure>;
}

/** Frames and figures are replaced, never altered, so a shallow copy of a state stays true. */
function advance(state: State, [line, ...changes]: Step): void {
  const { stack, figures } = state;
  for (const change of changes) {
    if (change[0] === 'call') stack.push({ name: change[1], line, variables: new Map() });
    else if (change[0] === 'return') stack.pop();
    else if (change[0] === 'print') state.printed += change[1];
    else if (change[0] === 'drop') figures.delete(change[1]);
    else if (change[0] === 'set') {
      const [, depth, name, text] = change;
      const frame = stack[depth];
      if (!frame) continue;
      const variables = new Map(frame.variables);
      if (text === null) variables.delete(name);
      else variables.set(name, text);
      stack[depth] = { ...frame, variables };
    } else if (change[0] !== 'shared') figures.set(change[1], changed(figures.get(change[1]), change));
  }
  const top = stack.pop();
  if (top) stack.push({ ...top, line });
  state.line = line;
}

const STEPS_BETWEEN_COPIES = 256;

/** Returns a function that gives the moment after step k, counted from 0. It may be called in any order. */
export function replay({ steps }: Pick<Trace, 'steps'>): (k: number) => Moment {
  const start: State = {
    line: 0,
    stack: [{ name: '', line: 0, variables: new Map() }],
    printed: '',
    figures: new Map(),
  };
  const copies = [start];
  const copy = (state: State): State => ({ ...state, stack: [...state.stack], figures: new Map(state.figures) });
  return (k) => {
    const from = Math.max(0, Math.min(Math.floor(k / STEPS_BETWEEN_COPIES), copies.length - 1));
    const state = copy(copies[from] ?? start);
    let done = from * STEPS_BETWEEN_COPIES;
    for (const step of steps.slice(done, k + 1)) {
      advance(state, step);
      if (++done === copies.length * STEPS_BETWEEN_COPIES) copies.push(copy(state));
    }
    return { ...state, figures: [...state.figures.values()] };
  };
}
