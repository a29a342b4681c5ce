// Moves work that was saved in format 1 into format 2. docs/saved-work.md defines both.

import { isLab, type LabName } from '../../core/labs.js';
import type { StoreKey } from '../../shell/store.js';
import { encode, entriesOf, isSameWork, type Kind, newEntry, type Work } from '../history/entries.js';
import { attempt, type BrowserStore, storedKeys } from './storage.js';

const OLD_PREFIX = 'lattice-lab:1:';

/** The slots that become entries. Their times put `earlier` behind `figure`, and both behind all newer work. */
const SLOTS: Record<string, { kind: Kind; time: number }> = {
  earlier: { kind: 'figure', time: 1 },
  figure: { kind: 'figure', time: 2 },
  output: { kind: 'output', time: 2 },
  code: { kind: 'code', time: 2 },
};

/** A figure was a link without the input, a line break, and the input. */
function figureOf(value: string): Work {
  const [keys, text = ''] = value.split(/\n(.*)/s);
  return { keys, text };
}

function addEntry(store: BrowserStore, lab: LabName, kind: Kind, work: Work, time: number): void {
  if (entriesOf(store, lab, kind).some((entry) => isSameWork(lab, entry, work))) return;
  const entry = newEntry(lab, kind, work, time, work.text.trim() !== '');
  if (store.get(entry.key) === undefined) store.set(entry.key, encode(entry));
}

/** Runs at every start, since a tab that still has the earlier release open may have saved more. */
export function migrate(store: BrowserStore): void {
  const old = new Map(storedKeys(OLD_PREFIX).map((key) => [key, localStorage.getItem(OLD_PREFIX + key) ?? '']));
  if (old.size === 0) return;
  const present = new Set(store.keys());
  for (const [key, value] of old) {
    const [lab = '', name = ''] = key.split('.');
    const slot = SLOTS[name];
    if (slot && isLab(lab)) {
      const language = slot.kind === 'code' ? old.get(`${lab}.language`) : undefined;
      addEntry(store, lab, slot.kind, slot.kind === 'figure' ? figureOf(value) : { text: value, language }, slot.time);
    } else if (name !== 'language' && !present.has(key as StoreKey)) store.set(key as StoreKey, value);
  }
  // The storage may have no room for both forms. The old one is put back if the new one cannot be written.
  for (const key of old.keys()) attempt(() => localStorage.removeItem(OLD_PREFIX + key));
  store.flush();
  if (store.state === 'failing')
    for (const [key, value] of old) attempt(() => localStorage.setItem(OLD_PREFIX + key, value));
}
