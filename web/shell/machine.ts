// An instance of the wasm with the canvas that it draws on.
import { loadBinary, startEngine } from '../core/binary.js';
import type { Engine } from '../core/engine.js';

export interface Machine {
  readonly canvas: HTMLCanvasElement;
  readonly engine: Engine;
  onFrame?(drawn: boolean): void;
}

/** A failure here is met again, and reported, when the figure starts. */
export function fetchAhead(): void {
  loadBinary().catch(() => {});
}

export async function startMachine(): Promise<Machine> {
  const canvas = document.createElement('canvas');
  const machine: Machine = {
    canvas,
    engine: await startEngine({ canvas, onFrame: (drawn) => machine.onFrame?.(drawn) }),
  };
  return machine;
}
