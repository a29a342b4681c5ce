// The one rule of saving: nothing that the reader entered is overwritten until it is in History.
//
// So work goes into History as it is entered, and whatever replaces it on screen needs no guard. The only text that
// is ever written over is that of a run of typing, by the same run in the same tab.

import type { LabName } from '../../core/labs.js';
import type { Store } from '../../shell/store.js';
import {
  distinct,
  type Entry,
  encode,
  entriesIn,
  entriesOf,
  isSameWork,
  type Kind,
  marksOf,
  newEntry,
  type Work,
} from './entries.js';
import { erases, isBackspace } from './erasing.js';

/** Each lab keeps this many figures, this many programs and this many outputs. */
export const MOST_ENTRIES = 30;

/** Typing that resumes after this long is another run. */
const LONGEST_PAUSE_MS = 10 * 60_000;

/**
 * `whole` replaces the text, as a file does. `edit` changes it by keyboard, and `drag` by moving a line. `mark` changes
 * a figure's marks and leaves its text.
 */
export type Manner = 'whole' | 'edit' | 'drag' | 'mark';

/** What this tab has of one kind of work in one lab. */
interface InTab {
  entry: Entry | undefined;
  /** Set while a run of typing is writing `entry`. */
  run?: {
    /** The work as it was before the present backspacing began, unless another entry has it or it is not the reader's. */
    beforeDeleting?: Work;
    /** How the run last changed the work. */
    last: Manner;
  };
}

export class History {
  readonly #inTab = new Map<`${LabName}.${Kind}`, InTab>();

  constructor(private readonly store: Store) {}

  /** What this tab shows. Another tab does not change it. */
  present(lab: LabName, kind: Kind): Work | undefined {
    return this.#inTabOf(lab, kind).entry;
  }

  /** The reader's entries of every kind, newest first. */
  list(lab: LabName): Entry[] {
    return distinct(entriesIn(this.store, `${lab}.`));
  }

  /** The reader has made this work. */
  enter(lab: LabName, kind: Kind, work: Work, manner: Manner): void {
    const inTab = this.#inTabOf(lab, kind);
    const { entry } = inTab;
    const deleting = manner === 'edit' && !!entry && isBackspace(entry.text, work.text);
    if (!this.#continuesRun(inTab, work, manner, deleting)) inTab.run = undefined;
    if (!work.text.trim()) {
      if (inTab.run && entry) this.store.delete(entry.key);
      this.show(lab, kind, work);
    } else if (inTab.run && entry) {
      this.#write({ ...entry, ...work, time: Math.max(entry.time, Date.now()) });
      inTab.run = { beforeDeleting: deleting ? inTab.run.beforeDeleting : work, last: manner };
    } else if (!this.#bringForward(lab, kind, work)) {
      this.#write(newEntry(lab, kind, work, this.#nextTime(lab, kind), true));
      inTab.run = { beforeDeleting: deleting ? undefined : work, last: manner };
      this.#dropOldest(lab, kind);
    }
  }

  /** The lab now shows this work, and opens on it next time. It is not listed, unless the reader has entered it before. */
  show(lab: LabName, kind: Kind, work: Work): void {
    this.#inTabOf(lab, kind).run = undefined;
    if (!this.#bringForward(lab, kind, work)) this.#write(newEntry(lab, kind, work, this.#nextTime(lab, kind), false));
  }

  /** This tab shows the work, as from a link or Back, but the lab still opens on what it did. */
  visit(lab: LabName, kind: Kind, work: Work): void {
    const entry = entriesOf(this.store, lab, kind).find((it) => isSameWork(lab, it, work));
    this.#inTab.set(`${lab}.${kind}`, { entry: entry ?? newEntry(lab, kind, work, 0, false) });
  }

  /** Changes how the present work is looked at, such as its view or language. Returns whether that was saved. */
  amend(lab: LabName, kind: Kind, details: Omit<Work, 'text'>): boolean {
    const inTab = this.#inTabOf(lab, kind);
    if (!inTab.entry) return false;
    const saves = this.#isStored(inTab.entry);
    inTab.entry = { ...inTab.entry, ...details };
    if (saves) this.#write(inTab.entry);
    return saves;
  }

  /** The next edit of anything makes a new entry. */
  endRuns(): void {
    for (const inTab of this.#inTab.values()) inTab.run = undefined;
  }

  #inTabOf(lab: LabName, kind: Kind): InTab {
    const inTab = this.#inTab.get(`${lab}.${kind}`) ?? { entry: this.#opening(lab, kind) };
    this.#inTab.set(`${lab}.${kind}`, inTab);
    return inTab;
  }

  /** After a reload, a tab goes on with what it last wrote. Any other opens on the newest work. */
  #opening(lab: LabName, kind: Kind): Entry | undefined {
    const [entries, written] = [entriesOf(this.store, lab, kind), this.store.get(`tab.${lab}.${kind}`)];
    return entries.find(({ key }) => key === written) ?? entries[0];
  }

  /** False once another tab has changed the entry or deleted it. This tab then leaves its key alone. */
  #isStored(entry: Entry): boolean {
    return this.store.get(entry.key) === encode(entry);
  }

  /** Whether `work` may be written over the run's entry. If backspacing has erased that, this puts the text back. */
  #continuesRun({ entry, run }: InTab, work: Work, manner: Manner, deleting: boolean): boolean {
    if (!entry || !run || manner === 'whole') return false;
    if (Date.now() - entry.time > LONGEST_PAUSE_MS || !this.#isStored(entry)) return false;
    const marks = (of: Work) => marksOf(entry.lab, of).trim().length;
    if (manner === 'mark') return marks(work) * 2 >= marks(entry);
    // Marks are made for one input, and stay with it.
    if (run.last === 'mark') return false;
    // A drag rewrites the whole input without its comments, and may be a slip of the finger.
    if (manner === 'drag') return run.last === 'drag';
    const before = deleting ? run.beforeDeleting : entry;
    if (!before || !erases(before.text, work.text)) return true;
    this.#write({ ...entry, ...before });
    return false;
  }

  /** If the reader has entered the same work before, that entry becomes the newest. Returns whether there is one. */
  #bringForward(lab: LabName, kind: Kind, work: Work): boolean {
    const same = entriesOf(this.store, lab, kind).find((entry) => entry.own && isSameWork(lab, entry, work));
    if (same) this.#write({ ...same, ...work, time: this.#nextTime(lab, kind) });
    return !!same;
  }

  /** A clock that is coarse, or has been set back, must not put new work behind old. */
  #nextTime(lab: LabName, kind: Kind): number {
    return Math.max(Date.now(), (entriesOf(this.store, lab, kind)[0]?.time ?? 0) + 1);
  }

  #write(entry: Entry): void {
    this.#inTabOf(entry.lab, entry.kind).entry = entry;
    this.store.set(entry.key, encode(entry));
    this.store.set(`tab.${entry.lab}.${entry.kind}`, entry.key);
  }

  #dropOldest(lab: LabName, kind: Kind): void {
    const entries = entriesOf(this.store, lab, kind).filter(({ own }) => own);
    const last = distinct(entries)[MOST_ENTRIES - 1];
    if (last) for (const { key } of entries.slice(entries.indexOf(last) + 1)) this.store.delete(key);
  }
}
