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
import { erasesAtOnce, erasesInTheEnd } from './erasing.js';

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
interface Held {
  entry: Entry | undefined;
  /** Set while a run of typing is writing `entry`. */
  run?: {
    /** The work before the present deletions began, unless another entry has it. */
    beforeDeleting?: Work;
    /** The run has marked the figure. Those marks are for this input, so the next edit of it ends the run. */
    marked?: boolean;
  };
}

export class History {
  readonly #held = new Map<`${LabName}.${Kind}`, Held>();

  constructor(private readonly store: Store) {}

  /** What this tab shows. At first that is the newest work; after that, another tab does not change it. */
  present(lab: LabName, kind: Kind): Work | undefined {
    return this.#heldOf(lab, kind).entry;
  }

  /** The reader's entries of every kind, newest first. */
  list(lab: LabName): Entry[] {
    return distinct(entriesIn(this.store, `${lab}.`));
  }

  /** The reader has made this work. */
  enter(lab: LabName, kind: Kind, work: Work, manner: Manner): void {
    const held = this.#heldOf(lab, kind);
    const { entry } = held;
    const deleting = !!entry && work.text.length < entry.text.length;
    const marked = manner === 'mark';
    if (!this.#continuesRun(held, work, manner)) held.run = undefined;
    if (!work.text.trim()) {
      if (held.run && entry) this.store.delete(entry.key);
      this.show(lab, kind, work);
    } else if (held.run && entry) {
      this.#write({ ...entry, ...work, time: Math.max(entry.time, Date.now()) });
      if (!deleting) held.run = { beforeDeleting: work, marked };
    } else if (!this.#bringForward(lab, kind, work)) {
      this.#write(newEntry(lab, kind, work, this.#nextTime(lab, kind), true));
      const isRemnant = deleting && manner === 'edit' && entry.text.startsWith(work.text);
      held.run = { beforeDeleting: isRemnant ? undefined : work, marked };
      this.#dropOldest(lab, kind);
    }
  }

  /** The lab now shows this work, and opens on it next time. It is not listed, unless the reader has entered it before. */
  show(lab: LabName, kind: Kind, work: Work): void {
    this.#heldOf(lab, kind).run = undefined;
    if (!this.#bringForward(lab, kind, work)) this.#write(newEntry(lab, kind, work, this.#nextTime(lab, kind), false));
  }

  /** This tab shows the work, as from a link or Back, but the lab still opens on what it did. */
  visit(lab: LabName, kind: Kind, work: Work): void {
    const entry = entriesOf(this.store, lab, kind).find((it) => isSameWork(lab, it, work));
    this.#held.set(`${lab}.${kind}`, { entry });
  }

  /** Changes how the present work is looked at, such as its view or language. Returns whether that was saved. */
  amend(lab: LabName, kind: Kind, details: Omit<Work, 'text'>): boolean {
    const held = this.#heldOf(lab, kind);
    if (!held.entry) return false;
    const saves = this.#isStored(held.entry);
    held.entry = { ...held.entry, ...details };
    if (saves) this.#write(held.entry);
    return saves;
  }

  /** The next edit of anything makes a new entry. */
  endRuns(): void {
    for (const held of this.#held.values()) held.run = undefined;
  }

  #heldOf(lab: LabName, kind: Kind): Held {
    const held = this.#held.get(`${lab}.${kind}`) ?? { entry: entriesOf(this.store, lab, kind)[0] };
    this.#held.set(`${lab}.${kind}`, held);
    return held;
  }

  /** False once another tab has changed the entry or deleted it. This tab then leaves its key alone. */
  #isStored(entry: Entry): boolean {
    return this.store.get(entry.key) === encode(entry);
  }

  /** If deletions have worn the run's text away, its entry gets back the text from before them. */
  #continuesRun({ entry, run }: Held, work: Work, manner: Manner): boolean {
    if (!entry || !run || manner === 'whole') return false;
    if (Date.now() - entry.time > LONGEST_PAUSE_MS || !this.#isStored(entry)) return false;
    const marks = (of: Work) => marksOf(entry.lab, of).trim().length;
    if (manner === 'mark') return marks(work) * 2 >= marks(entry);
    if (run.marked) return false;
    if (manner === 'drag') return true;
    if (erasesAtOnce(entry.text, work.text)) return false;
    const { beforeDeleting } = run;
    if (!beforeDeleting || !erasesInTheEnd(beforeDeleting.text, work.text)) return true;
    this.#write({ ...entry, ...beforeDeleting });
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
    this.#heldOf(entry.lab, entry.kind).entry = entry;
    this.store.set(entry.key, encode(entry));
  }

  #dropOldest(lab: LabName, kind: Kind): void {
    const entries = entriesOf(this.store, lab, kind).filter(({ own }) => own);
    const last = distinct(entries)[MOST_ENTRIES - 1];
    if (last) for (const { key } of entries.slice(entries.indexOf(last) + 1)) this.store.delete(key);
  }
}
