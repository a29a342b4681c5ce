// Keeps the figure in the address bar and the history. Back goes to the previous lab, screen or figure: a run of
// edits is one entry, and a pan, a pick or a step only rewrites the present one.
import { linkIn } from '../../core/link.js';
import type { Change, Snapshot } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';
import type { Autosave } from './autosave.js';
import { attempt, PREFIX, whenLeaving } from './storage.js';

const PAUSE_MS = 250;

/** Safari refuses addresses not much longer than this. */
const LONGEST = 64_000;

/** A reload keeps the address that it started with, so the very last changes cross it here. */
const LAST_ENTRY = `${PREFIX}entry`;

/** The state of a history entry. */
interface Entry {
  id: number;
  /** Absent while the address says all that there is to say. */
  figure?: Snapshot;
  /** It was added for a dialog, and repeats the entry before it. */
  spare?: boolean;
  /** That entry, with what has been done in the dialog, which closing it by Back must not undo. */
  beneath?: Entry;
}

/** What a page leaves for the next one in its tab. A reload under way has started with one of `hashes`. */
interface Parting {
  entry: Entry;
  hashes: string[];
}

const isReload = () =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'reload';

export class Address implements Panel {
  #entry: Entry = { id: 0 };
  /** Entries as they were left, which may be newer than the history's copy. */
  readonly #left = new Map<number, Entry>();
  /** The entry's lab and screen; whether it holds a run of edits; whether they have left the input bad. */
  #place = '';
  #edited = false;
  #unfinished = false;
  /** The revision that arriving has led to, which is no change of the reader's. */
  #arrived = 0;
  #formerHash = location.hash;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** In a frame, a new entry would land in the host page's history. */
  constructor(
    private readonly shell: Shell,
    private readonly autosave: Autosave,
    private readonly framed: boolean,
  ) {
    const last: Parting | undefined = framed
      ? undefined
      : attempt(() => JSON.parse(sessionStorage.getItem(LAST_ENTRY) ?? ''));
    if (last) this.#left.set(last.entry.id, last.entry);
    // Chromium drops the state of an entry whose address changes during its reload.
    if (!history.state && isReload() && last?.hashes.includes(location.hash))
      attempt(() => history.replaceState(last.entry, ''));
    this.#arrive(true);
    addEventListener('popstate', () => this.#travel());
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
    if (closeDialog && !this.#entry.spare && !this.framed)
      this.#push({ spare: true, beneath: { id: this.#entry.id, figure: figure.snapshot() } });
    if (!state || figure.revision === this.#arrived) return;
    const moved = this.#placeNow !== this.#place;
    // Half a typed row is no figure to go back to.
    const another = moved || (model && (!this.#edited || (replaced && !this.#unfinished)));
    if (another && !this.framed && !this.#entry.spare) this.#push({});
    if (moved || model) this.#edited = !moved && !replaced;
    const { id, beneath } = this.#entry;
    this.#entry = { id, spare: !!closeDialog, beneath };
    this.#record();
    if (closeDialog && beneath) this.#left.set(beneath.id, Object.assign(beneath, { figure: this.#entry.figure }));
    if (another) this.#write();
  }

  get #placeNow(): string {
    return `${this.shell.figure.lab} ${this.shell.settings.mode}`;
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
    this.#place = this.#placeNow;
    this.#unfinished = figure.errors.length > 0;
    if (figure.lab) this.#entry.figure = figure.snapshot();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), PAUSE_MS);
  }

  #write(): void {
    const link = this.shell.figure.link();
    const long = link.length > LONGEST;
    document.body.classList.toggle('too-long', long);
    this.#formerHash = location.hash;
    // A bare address opens the saved work. One with part of the link would open another figure.
    attempt(() => history.replaceState(this.#entry, '', long ? location.pathname + location.search : `#${link}`));
  }

  #travel(): void {
    const { figure, closeDialog } = this.shell;
    const from = this.#entry;
    const to: Entry | null = history.state;
    this.#left.set(from.id, from);
    closeDialog?.();
    const { revealed } = figure;
    const { lang = null, theme = null } = figure.status.keys;
    const before = JSON.stringify(from.figure);
    this.#arrive(false);
    if (!to || !figure.lab) return;
    // The dialog had been closed, so this Back would seem to do nothing.
    if (from.spare && !closeDialog && JSON.stringify(this.#entry.figure) === before) history.back();
    // The language, the theme and a hidden answer are the reader's, and not the entry's.
    const { keys } = figure.status;
    if (lang !== (keys.lang ?? null) || theme !== (keys.theme ?? null)) figure.edit({ lang, theme });
    if (!revealed) figure.reveal(false);
    this.#arrived = figure.revision;
    if (figure.touched) this.#record();
  }

  /** Shows what the present entry stands for. At first, the element has opened the address already. */
  #arrive(first: boolean): void {
    const { figure } = this.shell;
    const state: Entry | null = history.state;
    clearTimeout(this.#timer);
    this.#entry = state ? (this.#left.get(state.id) ?? state) : { id: Math.random() };
    const { beneath } = this.#entry;
    if (first && beneath) this.#left.set(beneath.id, beneath);
    const own = this.#entry.figure ?? (location.hash.length > 1 ? undefined : this.autosave.last);
    if (own) figure.restore(own);
    else if (!first) figure.open(linkIn(location.hash));
    this.autosave.noteArrival();
    // A bare address will open the saved work by the time that Back returns here.
    if (!own && location.hash.length <= 1) this.#entry.figure = figure.snapshot();
    attempt(() => history.replaceState(this.#entry, ''));
    [this.#place, this.#edited, this.#arrived] = [this.#placeNow, false, figure.revision];
    if (own) this.#record();
  }
}
