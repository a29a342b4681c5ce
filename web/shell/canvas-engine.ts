// An instance of the wasm with the canvas that it draws on.
import { loadBinary, startEngine } from '../core/binary.js';
import type { Engine } from '../core/engine.js';

export interface CanvasEngine {
  readonly canvas: HTMLCanvasElement;
  readonly engine: Engine;
  onFrame?(drawn: boolean): void;
}

/** A failure here is met again, and reported, when the figure starts. */
export function fetchAhead(): void {
  loadBinary().catch(() => {});
}

export async function startCanvasEngine(): Promise<CanvasEngine> {
  const canvas = document.createElement('canvas');
  const canvasEngine: CanvasEngine = {
    canvas,
    engine: await startEngine({ canvas, onFrame: (drawn) => canvasEngine.onFrame?.(drawn) }),
  };
  return canvasEngine;
}
