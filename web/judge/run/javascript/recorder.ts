// Records a run as the steps of trace.ts, from the calls that steps.ts adds.
import { type Change, MOST_STEPS, type Point, type Step } from '../trace.js';
import { gridOf, pointsOf, sharedRows, short } from './values.js';

type Getters = Record<string, () => unknown>;

interface Frame {
  name: string;
  line: number;
  isNewLine: boolean;
  getters: Getters;
  shown: Map<string, string>;
  /** A string has no identity, so its figure is known by its variable's key. */
  keys: Record<string, object>;
}

interface Figure {
  id: number;
  name: string;
  rows?: string[];
  points?: Point[];
  shared: number[];
}

function* variablesOf({ getters }: Frame): Generator<[string, unknown]> {
  for (const [name, get] of Object.entries(getters)) {
    try {
      const value = get();
      if (typeof value !== 'function') yield [name, value];
    } catch {
      // It is not initialised yet.
    }
  }
}

function changeOf(figure: Figure, rows: string[] | undefined, points: Point[] | undefined): Change | undefined {
  const { id, name, rows: oldRows = [], points: oldPoints = [] } = figure;
  Object.assign(figure, { rows, points });
  if (rows) {
    const changed = [...rows.entries()].filter(([row, text]) => text !== oldRows[row]);
    return changed.length > 0 || rows.length !== oldRows.length ? ['grid', id, name, rows.length, changed] : undefined;
  }
  if (!points) return ['drop', id];
  const grew = oldPoints.every(([a, b], i) => a === points[i]?.[0] && b === points[i]?.[1]);
  const kept = grew ? oldPoints.length : 0;
  return kept < points.length ? ['points', id, name, kept, points.slice(kept)] : undefined;
}

export class Recorder {
  readonly steps: Step[] = [];
  readonly top = this.frame('');
  /** A `solution`'s steps start at its call. */
  paused = false;
  private readonly stack = [this.top];
  private calls: Change[] = [];
  private printed = '';
  private readonly figures = new Map<object, Figure>();
  private live = new Set<Figure>();

  constructor(
    /** Node's own objects, which are not the program's data. */
    private readonly hidden: (value: unknown) => boolean,
    private readonly onStep: (line: number, isFull: boolean) => void,
  ) {}

  frame(name: string): Frame {
    return { name, line: 0, isNewLine: false, getters: {}, shown: new Map(), keys: Object.create(null) };
  }

  /** A frame that is not the innermost has just been called, or has come back from an `await` or a `yield`. */
  at(frame: Frame, line: number, getters: Getters): void {
    if (!this.paused) {
      const innermost = frame === this.stack.at(-1);
      // Two statements on a line are one step, unless the first changes something.
      const repeated = innermost && frame.line === line;
      const recorded = this.record(!repeated);
      const depth = innermost ? this.stack.length - 1 : frame.line ? this.stack.lastIndexOf(frame) : -1;
      if (depth >= 0 || frame === this.top) this.unwind(Math.max(depth, 0) + 1);
      else {
        frame.shown.clear();
        this.stack.push(frame);
        this.calls.push(['call', frame.name]);
      }
      frame.isNewLine = !(repeated && recorded) && (!repeated || frame.isNewLine);
      frame.line = line;
    }
    frame.getters = getters;
  }

  leave(frame: Frame): void {
    const depth = this.stack.lastIndexOf(frame);
    if (depth < 0) return;
    this.record();
    this.unwind(depth);
  }

  print(text: string): void {
    if (!this.paused) this.printed += text;
  }

  /** Ends the step of the line that is running. */
  record(evenIfIdle = true): boolean {
    const frame = this.stack.at(-1);
    if (this.paused || !frame?.line) return false;
    const changes = this.look();
    if (changes.length === 0 && !(frame.isNewLine && evenIfIdle)) return false;
    this.onStep(frame.line, this.steps.length === MOST_STEPS);
    this.steps.push([frame.line, ...this.calls, ...changes]);
    this.calls = [];
    frame.isNewLine = false;
    return true;
  }

  private unwind(height: number): void {
    while (this.stack.length > height) {
      this.stack.pop();
      this.calls.push(['return']);
    }
  }

  /** The middle of a deep stack is left as it was last seen. */
  private look(): Change[] {
    const changes: Change[] = [];
    const held = new Map<object, [string, unknown]>();
    const height = this.stack.length;
    for (let depth = 0; depth < height; depth = depth === 2 ? Math.max(3, height - 6) : depth + 1) {
      const frame = this.stack[depth] ?? this.top;
      const shown = new Map<string, string>();
      for (const [name, value] of variablesOf(frame)) {
        if (this.hidden(value)) continue;
        const text = short(value);
        shown.set(name, text);
        if (frame.shown.get(name) !== text) changes.push(['set', depth, name, text]);
        if (typeof value === 'string') frame.keys[name] ??= {};
        const key = typeof value === 'string' ? frame.keys[name] : value;
        if (typeof key === 'object' && key && !held.has(key)) held.set(key, [name, value]);
      }
      for (const name of frame.shown.keys()) if (!shown.has(name)) changes.push(['set', depth, name, null]);
      frame.shown = shown;
    }
    changes.push(...this.lookAtFigures(held));
    if (this.printed) changes.push(['print', this.printed]);
    this.printed = '';
    return changes;
  }

  private lookAtFigures(held: Map<object, [string, unknown]>): Change[] {
    const changes: (Change | undefined)[] = [];
    const live = new Set<Figure>();
    for (const [key, [name, value]] of held) {
      const rows = gridOf(value);
      const points = rows ? undefined : pointsOf(value);
      if (!rows && !points) continue;
      const figure = this.figures.get(key) ?? { id: this.figures.size, name, shared: [] };
      this.figures.set(key, figure);
      live.add(figure);
      changes.push(changeOf(figure, rows, points));
      const shared = rows ? sharedRows(value) : [];
      if (String(shared) !== String(figure.shared)) changes.push(['shared', figure.id, shared]);
      figure.shared = shared;
    }
    for (const figure of this.live) if (!live.has(figure)) changes.push(changeOf(figure, undefined, undefined));
    this.live = live;
    return changes.filter((change) => change !== undefined);
  }
}
