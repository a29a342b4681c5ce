// figure.wasm: what showing a figure needs, and no more. Each lab's drawing is a module of its own, added to that.
import glue from 'lattice-lab:figure-glue';
import { compileDrawing, compileFigure } from 'lattice-lab:wasm';
import type { FigureExports } from '../generated/exports.js';
import { type Screen, shared, starter } from './binary.js';
import type { FigureEngine } from './engine.js';
import { LABS, type LabName } from './labs.js';

/** The labs that an instance cannot draw yet, each with a loader that teaches it and takes the lab off this list. */
export type Undrawn = Map<LabName | undefined, () => Promise<void>>;

const core = shared(compileFigure);
const start = starter<FigureExports>(async () => [await core(), glue]);
const drawings = new Map(LABS.map((lab) => [lab, shared(async () => compileDrawing?.(lab))]));

export const fetchFigure = (lab: LabName): Promise<unknown> => Promise.all([core(), drawings.get(lab)?.()]);

/** The instance can draw `first`. */
export async function startFigure(screen: Screen, first: LabName): Promise<{ engine: FigureEngine; undrawn: Undrawn }> {
  const [engine] = await Promise.all([start(screen), fetchFigure(first)]);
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
