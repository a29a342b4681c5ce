// One instance of the whole core, shared by every figure on the page that checks, judges or exports.
import type { Engine } from '../core/engine.js';
import { startWhole } from '../core/whole-binary.js';

let started: Promise<Engine> | undefined;

/** A loader for `Parts`. A failure is not kept. */
export function loadWhole(): Promise<Engine> {
  started ??= startWhole();
  started.catch(() => {
    started = undefined;
  });
  return started;
}
