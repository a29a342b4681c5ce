// The reader's work as the store holds it. docs/saved-work.md defines the form.

import { isLab, LAB_KEYS, type LabName } from '../../core/labs.js';
import { onlyKeys, readLink } from '../../core/link.js';
import type { Store, StoreKey } from '../../shell/store.js';

export const KINDS = ['figure', 'code', 'output'] as const;
export type Kind = (typeof KINDS)[number];

/** A figure's input, a program or an output. */
export interface Work {
  text: string;
  /** A figure's link, without its input. */
  keys?: string;
  /** A program's language. */
  language?: string;
}

export interface Entry extends Work {
  key: StoreKey;
  lab: LabName;
  kind: Kind;
  /** When it was last edited or restored, in milliseconds since 1970. */
  time: number;
  /** The reader entered it, so History lists it. Otherwise it is an example or the like, and the next one replaces it. */
  own: boolean;
}

/** Entries that format 1 held have no time. They are given small ones, which put them in order before all others. */
export const hasAge = ({ time }: Entry): boolean => time > 1000;

/** Each entry of the reader's has a key of its own, so two tabs never write to the same one by chance. */
export function newEntry(lab: LabName, kind: Kind, work: Work, time: number, own: boolean): Entry {
  const id = own ? `.${Math.random().toString(36).slice(2, 10)}` : '';
  return { ...work, key: `${lab}.${kind}${id}`, lab, kind, time, own };
}

export const encode = ({ time, keys, language, text }: Entry): string =>
  `${JSON.stringify({ time, keys, language })}\n${text}`;

/** Undefined if the key holds no entry, or a damaged one. */
function readEntry(store: Store, key: StoreKey): Entry | undefined {
  const [lab = '', name, id] = key.split('.');
  const kind = KINDS.find((known) => known === name);
  const value = kind && store.get(key);
  if (!value || !isLab(lab)) return undefined;
  const end = value.indexOf('\n');
  try {
    const { time, keys, language } = JSON.parse(value.slice(0, end));
    if (!Number.isFinite(time) || typeof (keys ?? '') !== 'string') return undefined;
    return { key, lab, kind, time, keys, language, text: value.slice(end + 1), own: id !== undefined };
  } catch {
    return undefined;
  }
}

export const isEntryKey = (key: string): boolean => KINDS.some((kind) => kind === key.split('.')[1]);

/** Whether the key holds an example or the like, which the reader did not enter. */
export const isOfferedKey = (key: string): boolean => isEntryKey(key) && key.split('.').length === 2;

/** The entries whose keys start with `prefix`, newest first. */
export const entriesIn = (store: Store, prefix = ''): Entry[] =>
  [...store.keys()]
    .flatMap((key) => (key.startsWith(prefix) && readEntry(store, key)) || [])
    .sort((a, b) => b.time - a.time);

/** The newest of these is what the lab opens on. */
export const entriesOf = (store: Store, lab: LabName, kind: Kind): Entry[] => entriesIn(store, `${lab}.${kind}`);

/** The keys' values in a fixed order, whatever their order and escapes in the link. */
function valuesOf({ keys = '' }: Work, names: readonly string[]): string {
  const values = readLink(onlyKeys(keys, names));
  return names.map((name) => values[name] ?? '').join('\n');
}

/** What the reader has drawn on a figure or named in it. It is blank if there is nothing. */
export const marksOf = (lab: LabName, work: Work): string => valuesOf(work, ['marks', 'clip', ...LAB_KEYS[lab].styles]);

/** Two works are the same if they differ at most in how they are looked at: the view, a pick, the language. */
export const isSameWork = (lab: LabName, one: Work, other: Work): boolean =>
  one.text === other.text &&
  marksOf(lab, one) === marksOf(lab, other) &&
  valuesOf(one, LAB_KEYS[lab].options) === valuesOf(other, LAB_KEYS[lab].options);

/** The reader's own entries, with only the newest of any that are the same. */
export const distinct = (entries: Entry[]): Entry[] =>
  entries
    .filter(({ own }) => own)
    .filter((entry, at, all) => at === all.findIndex((it) => it.kind === entry.kind && isSameWork(it.lab, it, entry)));

/** What may be deleted to make room for `key`, oldest first. An example displaces nothing, and a lab's newest work stays. */
export function expendableFor(store: Store, key: StoreKey): StoreKey[] {
  const entries = isOfferedKey(key) ? [] : entriesIn(store).filter(({ own }) => own);
  const before = readEntry(store, key)?.time ?? Infinity;
  const isNewest = (entry: Entry) =>
    entry === entries.find(({ lab, kind }) => lab === entry.lab && kind === entry.kind);
  return entries
    .filter((entry) => entry.time < before && !isNewest(entry))
    .map((entry) => entry.key)
    .reverse();
}
