// lattice-lab.wasm: the whole core, which also checks, judges and exports.
import { wholeBytes } from 'lattice-lab:wasm';
import glue from 'lattice-lab:whole-glue';
import type { WholeExports } from '../generated/exports.js';
import { starter } from './binary.js';
import markMessages from './mark-messages.js';
import { messages } from './messages.js';

Object.assign(messages, markMessages);

export const startWhole = starter<WholeExports>(glue, wholeBytes);
