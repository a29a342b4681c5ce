// One instance of the whole core, shared by every figure on the page that checks, judges or exports.
import { shared } from '../core/binary.js';
import { startWhole } from '../core/whole-binary.js';

/** A loader for `Parts`. */
export const loadWhole = shared(startWhole);
