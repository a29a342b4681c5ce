// lattice-lab.wasm: the whole core, which also checks, judges and exports. Nothing of it loads until it is started.
import { compileWhole } from 'lattice-lab:wasm';
import type { WholeExports } from '../generated/exports.js';
import { starter } from './binary.js';

/** Its users throw errors, which are worded as they are made. */
async function loadGlue() {
  const [glue] = await Promise.all([import('lattice-lab:whole-glue'), import('./all-messages.js')]);
  return glue.default;
}

export const startWhole = starter<WholeExports>(loadGlue, compileWhole);
