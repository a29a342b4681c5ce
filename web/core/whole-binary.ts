// lattice-lab.wasm: the whole core, which also checks, judges and exports. Nothing of it loads until it is started.
import { compileWhole } from 'lattice-lab:wasm';
import type { WholeExports } from '../generated/exports.js';
import { type Glue, shared, starter } from './binary.js';

const core = shared(compileWhole);

/** Its users throw errors, which are worded as they are made. */
export async function fetchWhole(): Promise<[WebAssembly.Module, Glue]> {
  const [module, glue] = await Promise.all([core(), import('lattice-lab:whole-glue'), import('./all-messages.js')]);
  return [module, glue.default];
}

export const startWhole = starter<WholeExports>(fetchWhole);
