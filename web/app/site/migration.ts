// Moves work that was saved in format 1 into format 2. docs/saved-work.md defines both.

import type { Engine } from '../../core/engine.js';
import { isLab, LAB_KEYS, type LabName } from '../../core/labs.js';
import { keyIn, onlyKeys, withKeys } from '../../core/link.js';
import { Session } from '../../core/session.js';
import type { Snapshot } from '../../shell/figure.js';
import type { Store, StoreKey } from '../../shell/store.js';
import {
  type Entry,
  encode,
  entriesIn,
  entriesOf,
  isSameWork,
  type Kind,
  newEntry,
  type Work,
} from '../history/entries.js';
import { attempt, type BrowserStore, storedKeys } from './storage.js';

const OLD_PREFIX = 'lattice-lab:1:';

/** The slots that become entries. Their times put `earlier` behind `figure`, and both behind all newer work. */
const SLOTS = new Map<string, { kind: Kind; time: number }>([
  ['earlier', { kind: 'figure', time: 2 }],
  ['figure', { kind: 'figure', time: 4 }],
  ['output', { kind: 'output', time: 6 }],
  ['code', { kind: 'code', time: 6 }],
]);

/**
 * The input of a format 1 figure, in a form that still means what it did. Some text that had one reading then is
 * refused now for having two. A link's input is still read as it was, so that reading is written out in its place.
 */
export function withItsOldReading(engine: Engine, { keys, input }: Snapshot): string {
  const lab = keyIn(keys, 'lab') ?? '';
  if (!isLab(lab)) return input;
  const problem = onlyKeys(keys, ['lab', ...LAB_KEYS[lab].options]);
  const session = new Session(engine, true);
  const rows = () => (session.report().errors.length > 0 ? undefined : session.rewritten());
  try {
    session.open(withKeys(problem, { [LAB_KEYS[lab].input]: input }));
    const [meant, written] = [rows(), session.input()];
    session.open(problem, input);
    return meant === undefined || meant === rows() ? input : written;
  } finally {
    session.free();
  }
}

function addEntry(store: Store, lab: LabName, kind: Kind, work: Work, time: number): void {
  if (entriesOf(store, lab, kind).some((entry) => entry.own && isSameWork(lab, entry, work))) return;
  const entry = newEntry(lab, kind, work, time, work.text.trim() !== '');
  if (store.get(entry.key) === undefined) store.set(entry.key, encode(entry));
}

/**
 * If format 2 already has work of this kind, a tab of the earlier release has saved since the last migration. Its work
 * is recent, and behind all other entries it would be the first to be dropped.
 */
function timeOf(name: string, slot: { kind: Kind; time: number }, ofLab: Entry[]): number {
  const newest = name !== 'earlier' && ofLab.find(({ kind }) => kind === slot.kind);
  return slot.time + (newest ? Math.max(Date.now(), newest.time) : 0);
}

/** `known` holds the entries that format 2 had before this migration began, newest first. */
function convert(store: Store, engine: Engine, old: Map<string, string>, known: Entry[], key: string): void {
  const value = old.get(key) ?? '';
  const [lab = '', name = ''] = key.split('.');
  const slot = SLOTS.get(name);
  if (!slot || !isLab(lab)) {
    if (name !== 'language' && store.get(key as StoreKey) === undefined) store.set(key as StoreKey, value);
    return;
  }
  const time = timeOf(
    name,
    slot,
    known.filter((entry) => entry.lab === lab),
  );
  if (slot.kind === 'figure') {
    const [keys = '', input = ''] = value.split(/\n(.*)/s);
    addEntry(store, lab, 'figure', { keys, text: withItsOldReading(engine, { keys, input }) }, time);
    // If the input has been rewritten, this keeps its comments and titles.
    addEntry(store, lab, 'figure', { keys, text: input }, time - 1);
  } else {
    const language = slot.kind === 'code' ? old.get(`${lab}.language`) : undefined;
    addEntry(store, lab, slot.kind, { text: value, language }, time);
  }
}

/** Runs at every start, since a tab that still has the earlier release open may have saved more. */
export function migrate(store: BrowserStore, engine: Engine): void {
  const old = new Map(storedKeys(OLD_PREFIX).map((key) => [key, localStorage.getItem(OLD_PREFIX + key) ?? '']));
  const known = old.size > 0 ? entriesIn(store) : [];
  for (const [key, value] of old) {
    convert(store, engine, old, known, key);
    // The storage may have no room for both forms. The old one is put back if the new one cannot be written.
    if (store.state === 'failing') continue;
    localStorage.removeItem(OLD_PREFIX + key);
    if (!store.flush()) attempt(() => localStorage.setItem(OLD_PREFIX + key, value));
  }
}
