// An instance of the wasm with the canvas that it draws on.
import { startEngine } from '../core/binary.js';
import type { Engine } from '../core/engine.js';

export interface CanvasEngine {
  readonly canvas: HTMLCanvasElement;
  readonly engine: Engine;
  onFrame?(drawn: boolean): void;
}

export async function startCanvasEngine(): Promise<CanvasEngine> {
  const canvas = document.createElement('canvas');
  const canvasEngine: CanvasEngine = {
    canvas,
    engine: await startEngine({ canvas, onFrame: (drawn) => canvasEngine.onFrame?.(drawn) }),
  };
  return canvasEngine;
}
