// An instance of the wasm with the canvas that it draws on.
import { loadBinary, startEngine } from '../core/binary.js';
import type { Engine } from '../core/engine.js';

export interface CanvasEngine {
  readonly canvas: HTMLCanvasElement;
  readonly engine: Engine;
  onFrame?(drawn: boolean): void;
}

/** Starts the download early. If it fails, the figure tries again when it starts, and reports that. */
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
