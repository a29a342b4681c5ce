// Keeps the figure in the address bar and the history. Back goes to the previous lab, screen or figure: a run of
// edits is one entry, and a pan, a pick or a step only rewrites the present one.
import { keyIn, linkIn, withEndCheck } from '../../core/link.js';
import type { Change, Snapshot } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { withItsOldReading } from './migration.js';
import { attempt, PREFIX, whenLeaving } from './storage.js';

const PAUSE_MS = 250;

/** Safari refuses addresses not much longer than this. */
const LONGEST = 64_000;

/** A reload keeps the address that it started with, so the last changes are passed on under this sessionStorage key. */
const LAST_ENTRY = `${PREFIX}entry`;

/** The format is that of saved work. A tab that was open under format 1 has figures with none. */
type SavedFigure = Snapshot & { format?: 2 };

/** The state of a history entry. */
interface Entry {
  id: number;
  /** Absent while the address alone describes the figure. */
  figure?: SavedFigure;
  /** The entry was added so that Back closes a dialog, and repeats the entry before it. */
  forDialog?: boolean;
  /** The entry before a dialog's. Edits made in the dialog are copied here, so that Back does not undo them. */
  beneath?: Entry;
}

/** What a page leaves for the next one in its tab. A reload under way has started with one of `hashes`. */
interface Handover {
  entry: Entry;
  hashes: string[];
}

const isReload = () =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'reload';

export class Address implements Panel {
  #entry: Entry = { id: 0 };
  /** Entries as they were left, which may be newer than the history's copy. */
  readonly #left = new Map<number, Entry>();
  /** The entry's lab and screen. */
  #screen = '';
  /** The entry holds a run of edits, which the next edit joins. */
  #edited = false;
  /** Those edits have left the input bad. */
  #unfinished = false;
  /** The figure's revision just after it was opened from an entry. Only later ones are the reader's changes. */
  #arrivalRevision = 0;
  #formerHash = location.hash;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** No entries are added when `framed`, since they would land in the host page's history. */
  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'settings' | 'closeDialog'>,
    /** The saved figure that a bare address opens. */
    private readonly lastFigure: () => Snapshot | undefined,
    private readonly framed: boolean,
  ) {
    const last: Handover | undefined = framed
      ? undefined
      : attempt(() => JSON.parse(sessionStorage.getItem(LAST_ENTRY) ?? ''));
    if (last) this.#left.set(last.entry.id, last.entry);
    // Chromium drops the state of an entry whose address changes during its reload.
    if (!history.state && isReload() && last?.hashes.includes(location.hash))
      attempt(() => history.replaceState(last.entry, ''));
    this.#arrive(true);
    addEventListener('popstate', () => this.#onPopState());
    if (framed) return;
    let hashes: string[] = [];
    const keep = () =>
      attempt(() => sessionStorage.setItem(LAST_ENTRY, JSON.stringify({ entry: this.#entry, hashes })));
    whenLeaving(keep);
    // The old page may be hidden only after the new one has read the storage.
    addEventListener('beforeunload', () => {
      hashes = [this.#formerHash, location.hash];
      keep();
    });
  }

  update({ state, model, replaced }: Change): void {
    const { figure, closeDialog } = this.shell;
    if (closeDialog && !this.#entry.forDialog && !this.framed)
      this.#push({ forDialog: true, beneath: { id: this.#entry.id, figure: this.#snapshot() } });
    if (!state || figure.revision === this.#arrivalRevision) return;
    const moved = this.#currentScreen !== this.#screen;
    // A half-typed input is not worth going back to, so its entry is reused.
    const needsEntry = moved || (model && (!this.#edited || (replaced && !this.#unfinished)));
    if (needsEntry && !this.framed && !this.#entry.forDialog) this.#push({});
    if (moved || model) this.#edited = !moved && !replaced;
    const { id, beneath } = this.#entry;
    this.#entry = { id, forDialog: !!closeDialog, beneath };
    this.#record();
    if (closeDialog && beneath) this.#left.set(beneath.id, Object.assign(beneath, { figure: this.#entry.figure }));
    if (needsEntry) this.#write();
  }

  get #currentScreen(): string {
    return `${this.shell.figure.lab} ${this.shell.settings.mode}`;
  }

  #snapshot(): SavedFigure {
    return { ...this.shell.figure.snapshot(), format: 2 };
  }

  #push(entry: Partial<Entry>): void {
    attempt(() => history.replaceState(this.#entry, ''));
    this.#left.set(this.#entry.id, this.#entry);
    this.#entry = { ...this.#entry, id: Math.random(), beneath: undefined, ...entry };
    attempt(() => history.pushState(this.#entry, ''));
  }

  /** Notes the figure in the entry at once, and in the history and the address after a pause. */
  #record(): void {
    const { figure } = this.shell;
    this.#screen = this.#currentScreen;
    this.#unfinished = figure.errors.length > 0;
    if (figure.lab) this.#entry.figure = this.#snapshot();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), PAUSE_MS);
  }

  #write(): void {
    const { figure } = this.shell;
    // A link that could not be read stays as it came. An end added to one that was cut off would hide the cut.
    const link = figure.lab ? withEndCheck(figure.link()) : figure.link();
    const long = link.length > LONGEST;
    document.body.classList.toggle('too-long', long);
    this.#formerHash = location.hash;
    // A link that is too long is left out, so the address opens the saved work. A cut link would open another figure.
    attempt(() => history.replaceState(this.#entry, '', long ? location.pathname + location.search : `#${link}`));
  }

  #onPopState(): void {
    const { figure, closeDialog } = this.shell;
    const from = this.#entry;
    const to: Entry | null = history.state;
    // The step forward that is taken below has arrived.
    if (to?.id === from.id) {
      this.#record();
      return;
    }
    closeDialog?.();
    // A dialog that has only gone to its first page needs its entry again. Chromium's Back would skip a new one.
    if (this.shell.closeDialog && to && to.id === from.beneath?.id) {
      clearTimeout(this.#timer);
      history.forward();
      return;
    }
    this.shell.closeDialog?.();
    this.#left.set(from.id, from);
    const { revealed, input } = figure;
    const { lang = null, theme = null, step, try: tried } = figure.status.keys;
    const before = JSON.stringify(from.figure);
    this.#arrive(false);
    if (!to || !figure.lab) return;
    // The dialog was already closed, so this Back would seem to do nothing. Go back once more.
    if (from.forDialog && !closeDialog && JSON.stringify(this.#entry.figure) === before) history.back();
    // The language, the theme and a hidden answer are the reader's, and not the entry's.
    const { keys } = figure.status;
    if (lang !== (keys.lang ?? null) || theme !== (keys.theme ?? null)) figure.edit({ lang, theme });
    if (!revealed) figure.reveal(false);
    // So is a look at an exercise's solution, which its panel does not remember after a reload.
    if (step && input === figure.input && tried === `${keys.try};peeked`) figure.edit({ try: tried });
    this.#arrivalRevision = figure.revision;
    if (figure.changedByReader) this.#record();
  }

  /** Shows the present entry's figure. On the `first` call, the element has already opened the address. */
  #arrive(first: boolean): void {
    const { figure } = this.shell;
    const state: Entry | null = history.state;
    clearTimeout(this.#timer);
    this.#entry = state ? (this.#left.get(state.id) ?? state) : { id: Math.random() };
    const { beneath } = this.#entry;
    if (first && beneath) this.#left.set(beneath.id, beneath);
    const kept = this.#entry.figure;
    if (kept && !kept.format) Object.assign(kept, { input: withItsOldReading(figure.engine, kept), format: 2 });
    const saved = kept ?? (location.hash.length > 1 ? undefined : this.lastFigure());
    if (saved) figure.restore(saved);
    else if (!first) figure.open(linkIn(location.hash));
    // The entry keeps this figure, since a bare address would open newer saved work when Back returns here.
    if (!saved && location.hash.length <= 1) this.#entry.figure = this.#snapshot();
    // A good link that came with no end check gets one, since the address bar may be copied before anything changes.
    const link = linkIn(location.hash);
    const unchecked = !saved && link && figure.errors.length === 0 && keyIn(link, 'to') === undefined;
    attempt(() => history.replaceState(this.#entry, '', unchecked ? `#${withEndCheck(link)}` : undefined));
    [this.#screen, this.#edited, this.#arrivalRevision] = [this.#currentScreen, false, figure.revision];
    if (saved) this.#record();
  }
}
