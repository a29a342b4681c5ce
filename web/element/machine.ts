// An instance of the wasm with the canvas that it draws on.
import type { Engine, FigureEngine } from '../core/engine.js';
import { fetchFigure, startFigure, type Undrawn } from '../core/figure-binary.js';
import { LAB_KEYS, LABS, type LabName, WHOLE_KEYS } from '../core/labs.js';
import { fetchWhole, startWhole } from '../core/whole-binary.js';

export interface Machine {
  readonly canvas: HTMLCanvasElement;
  readonly engine: FigureEngine;
  /** The same instance, if it is of the whole binary. */
  readonly whole?: Engine;
  readonly undrawn?: Undrawn;
  onFrame?(drawn: boolean): void;
}

let wholeIsHere = false;

const holds = (link: string, pattern: string) => RegExp(`(^|[&#?;])${pattern}`).test(link);

/** Only a guess at what to fetch first: the session decides. */
const labOf = (link: string) =>
  (LABS.find((lab) => holds(link, `lab=${lab}`)) ??
    LABS.find((lab) => holds(link, `${LAB_KEYS[lab].input}=`)) ??
    LABS[0]) as LabName;

/** Once a page has fetched the whole binary, its other figures need not fetch the small one. */
const takesWhole = (link: string) => wholeIsHere || holds(link, `(${WHOLE_KEYS.join('|')})=`);

/** A failure here is met again, and reported, when the figure starts. */
export function fetchAhead(link: string): void {
  (takesWhole(link) ? fetchWhole() : fetchFigure(labOf(link))).catch(() => {});
}

/** Starts the binary that a link needs; with no link, the whole one. */
export async function startMachine(link?: string, canvas = document.createElement('canvas')): Promise<Machine> {
  const screen = { canvas, onFrame: (drawn: boolean) => machine.onFrame?.(drawn) };
  let machine: Machine;
  if (link === undefined || takesWhole(link)) {
    const whole = await startWhole(screen);
    wholeIsHere = true;
    machine = { canvas, whole, engine: whole };
  } else machine = { canvas, ...(await startFigure(screen, labOf(link))) };
  return machine;
}
