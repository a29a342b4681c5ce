// An instance of the wasm with the canvas that it draws on.
import type { Engine, FigureEngine } from '../core/engine.js';
import { startFigure } from '../core/figure-binary.js';
import { WHOLE_KEYS } from '../core/labs.js';
import { startWhole } from '../core/whole-binary.js';

export interface Machine {
  readonly canvas: HTMLCanvasElement;
  readonly engine: FigureEngine;
  /** The same instance, if it is of the whole binary. */
  readonly whole: Engine | undefined;
  onFrame?(drawn: boolean): void;
}

let wholeIsHere = false;

/** Whether a link has a key that only the whole binary can show. */
export const needsWhole = (link: string): boolean => RegExp(`(^|[&#?;])(${WHOLE_KEYS.join('|')})=`).test(link);

/** Once a page has fetched the whole binary, its other figures need not fetch the small one. */
export async function startMachine(wantsWhole: boolean, canvas = document.createElement('canvas')): Promise<Machine> {
  const screen = { canvas, onFrame: (drawn: boolean) => machine.onFrame?.(drawn) };
  const whole = wantsWhole || wholeIsHere ? await startWhole(screen) : undefined;
  wholeIsHere ||= !!whole;
  const machine: Machine = { canvas, whole, engine: whole ?? (await startFigure(screen)) };
  return machine;
}
