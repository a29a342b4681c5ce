// A lab's figure in the store, as docs/saved-work.md defines it: a link without the input, a line break, and the input.

import type { LabName } from '../../core/labs.js';
import { onOneLine } from '../../core/link.js';
import type { Snapshot } from '../../shell/figure.js';
import type { Store } from '../../shell/store.js';

/** `earlier` keeps the saved figure that was displaced when the reader edited another one, such as a link's. */
type Slot = 'figure' | 'earlier';

export function savedFigure(store: Store, lab: LabName, slot: Slot = 'figure'): Snapshot | undefined {
  const [, keys, input] = /^(.*)\n([\s\S]*)/.exec(store.get(`${lab}.${slot}`) ?? '') ?? [];
  return keys === undefined || input === undefined ? undefined : { keys, input };
}

export const saveFigure = (store: Store, lab: LabName, { keys, input }: Snapshot, slot: Slot = 'figure'): void =>
  store.set(`${lab}.${slot}`, `${onOneLine(keys)}\n${input}`);
