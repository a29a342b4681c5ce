// figure.wasm: what showing a figure needs, and no more. Each lab's drawing is a module of its own, added to that.
import glue from 'lattice-lab:figure-glue';
import { compileDrawing, compileFigure } from 'lattice-lab:wasm';
import type { FigureExports } from '../generated/exports.js';
import { type Screen, shared, starter } from './binary.js';
import type { FigureEngine } from './engine.js';
import { LABS, type LabName } from './labs.js';

/** The labs that an instance cannot draw yet, each with a loader that teaches it and takes the lab off this list. */
export type Undrawn = Map<LabName | undefined, () => Promise<void>>;

const start = starter<FigureExports>(() => glue, compileFigure);
const drawings = new Map(LABS.map((lab) => [lab, shared(async () => compileDrawing?.(lab))]));

/** The instance can draw `first`, which is fetched beside it. */
export async function startFigure(screen: Screen, first: LabName): Promise<{ engine: FigureEngine; undrawn: Undrawn }> {
  const [engine] = await Promise.all([start(screen), drawings.get(first)?.()]);
  const undrawn: Undrawn = new Map();
  for (const [lab, compiled] of drawings)
    undrawn.set(lab, async () => {
      const module = await compiled();
      if (module) await WebAssembly.instantiate(module, { primary: engine.wasm as WebAssembly.ModuleImports });
      undrawn.delete(lab);
    });
  await undrawn.get(first)?.();
  return { engine, undrawn };
}
