// What the shell knows of one running figure: a session in the C core, its SDL window, and what was last read from it.
import type { Engine } from '../core/engine.js';
import { faultOf } from '../core/errors.js';
import type { LabName } from '../core/labs.js';
import { writeLink } from '../core/link.js';
import { Session } from '../core/session.js';
import type { Fault, Report, Status } from '../core/status.js';

/** The page shows at most this many rows and columns of the answer. */
export const EXCERPT_SIZE = 243;

const SLICE_MS = 10;

/**
 * Where a change came from. The reader makes an `edit`, types to `overwrite` the whole input, or drags with the
 * `pointer`. An `example` is any input that the page offers, a counterexample too. A `link` is any figure that is opened
 * whole, as by Back or an attribute.
 */
export type Source = 'edit' | 'overwrite' | 'pointer' | 'undo' | 'example' | 'link';

/** What has happened since the last redraw. A change to the pointer, a setting or a panel sets no flag. */
export interface Change {
  /** The link has changed. */
  state: boolean;
  /** The input has changed, or what is known of its answer. */
  model: boolean;
  /** The input is another one altogether, such as an example, and not an edit of the last. */
  replaced: boolean;
  source: Source;
}

const noChange = (): Change => ({ state: false, model: false, replaced: false, source: 'edit' });

/** A figure with its input as the reader wrote it, which a link would tidy. `keys` is a link without the input. */
export interface Snapshot {
  keys: string;
  input: string;
}

/** Whether the session holds the figure's real state, and if not, what does. */
type State =
  | { name: 'normal' }
  /** The session shows a prose link's keys for a moment. The real link and answer are those from before. */
  | { name: 'previewing'; link: string; answer: string | null; restore(): void }
  /** The input in `link` is too long for the page, so the session still holds the one before it. */
  | { name: 'too-long'; link: string }
  /** The session is whole, but its picture could not be drawn. */
  | { name: 'out-of-memory' };

/** Keystrokes that Undo takes back as one edit. */
interface TypingRun {
  /** Stays on screen while the typing leaves the input bad. */
  excerptBefore: string;
  /** The typing has replaced the whole input, whose picks have yet to be removed. */
  replacing?: boolean;
  /** Runs from each keystroke until the reader has paused. */
  timer?: ReturnType<typeof setTimeout>;
}

export class FigureState {
  readonly session: Session;
  protected state: State = { name: 'normal' };
  protected typingRun: TypingRun | undefined;
  /** The link that the page last gave, and whether the reader has changed the figure since. */
  protected origin = { link: '', changed: false };
  /** What the panels have yet to be told. */
  protected untold = noChange();
  #status: Status;
  #report: Report;
  #input = '';
  #excerpt = '';
  #revision = 0;
  #nextSlice: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly engine: Engine,
    private readonly onChange: () => void,
  ) {
    this.session = new Session(engine, true);
    if (!engine.call('window_open', this.session.pointer)) throw new Error('SDL could not open its window');
    this.#status = this.session.status();
    this.#report = this.session.report();
  }

  destroy(): void {
    clearTimeout(this.typingRun?.timer);
    clearTimeout(this.#nextSlice);
    this.engine.call('window_close');
    this.session.free();
  }

  get status(): Status {
    return this.#status;
  }

  get report(): Report {
    return this.#report;
  }

  get lab(): LabName | undefined {
    return this.#status.lab;
  }

  /** The input as the editor shows it. */
  get input(): string {
    return this.#input;
  }

  /** The top left of the answer, up to `EXCERPT_SIZE`. */
  get excerpt(): string {
    return this.#excerpt;
  }

  /** Counts changes to the link. */
  get revision(): number {
    return this.#revision;
  }

  get changedByReader(): boolean {
    return this.origin.changed;
  }

  /** The link that Reset goes back to, once the reader has changed the figure. */
  get resetLink(): string | undefined {
    return this.origin.changed ? this.origin.link : undefined;
  }

  /** Keystrokes are still coming, so errors and the camera wait. */
  get typing(): boolean {
    return this.typingRun?.timer !== undefined;
  }

  get previewing(): boolean {
    return this.state.name === 'previewing';
  }

  get working(): boolean {
    return this.#status.percent < 100;
  }

  /** Motion does not count on a hidden page, which gets no frames to end it. */
  get busy(): boolean {
    return this.working || this.typing || (this.engine.call('window_moving') !== 0 && !document.hidden);
  }

  get solved(): boolean {
    return !this.ownFault && this.#status.size !== undefined;
  }

  get revealed(): boolean {
    return this.#status.shown?.includes('answer') ?? true;
  }

  get errors(): Fault[] {
    const [own, { linkError }, { errors }] = [this.ownFault, this.#status, this.#report];
    if (own) return [faultOf(own)];
    return linkError ? [linkError, ...errors] : errors;
  }

  link(): string {
    const state = this.state;
    return state.name === 'previewing' || state.name === 'too-long' ? state.link : this.session.link();
  }

  answer(): string | null {
    if (this.state.name === 'previewing') return this.state.answer;
    return this.solved ? this.session.answer() : null;
  }

  snapshot(): Snapshot {
    return { keys: writeLink({ lab: this.lab ?? null, ...this.#status.keys }), input: this.#input };
  }

  /** Until the preview ends, changes are shown but do not count. `restore` must then take them back. */
  startPreview(restore: () => void): void {
    this.state = { name: 'previewing', link: this.link(), answer: this.answer(), restore };
  }

  endPreview(): void {
    if (this.state.name !== 'previewing') return;
    this.state.restore();
    this.state = { name: 'normal' };
  }

  redraw(): void {
    this.engine.call('window_wake');
  }

  /** Reads the session after a frame of the SDL loop, which handles the pointer. Returns whether anything changed. */
  afterFrame(drawn: boolean): boolean {
    const before = JSON.stringify(this.#status);
    if (!drawn) {
      this.endPreview();
      this.state = { name: 'out-of-memory' };
    }
    const { model } = this.untold;
    this.#read();
    if (this.untold.model && !model) this.untold.source = 'pointer';
    return !drawn || JSON.stringify(this.#status) !== before;
  }

  takeChange(): Change {
    const change = this.untold;
    this.untold = noChange();
    return change;
  }

  /** The code of an error that the shell has found, and that the session knows nothing of. */
  protected get ownFault(): string | undefined {
    const { name } = this.state;
    return name === 'too-long' ? 'input-too-long-for-page' : name === 'out-of-memory' ? name : undefined;
  }

  /** Reads the session after an edit. What the page itself has set (`isOrigin`) is what Reset goes back to. */
  protected changed(isOrigin = false): void {
    this.#read(isOrigin);
    this.redraw();
    this.onChange();
  }

  #read(isOrigin = false): void {
    const before = this.#status;
    this.#status = this.session.status();
    if (this.#status.modelRevision !== before.modelRevision) {
      this.untold.model = true;
      this.#report = this.session.report();
      if (!this.ownFault) this.#input = this.session.input();
      this.#excerpt = this.session.answer(EXCERPT_SIZE) ?? this.typingRun?.excerptBefore ?? '';
    }
    const link = isOrigin ? this.link() : undefined;
    // A page that sets the same link again has changed nothing.
    const setAgain = !this.origin.changed && link === this.origin.link;
    if (this.#status.revision !== before.revision && !setAgain) this.#countChange();
    if (link !== undefined) this.origin = { link, changed: false };
    if (this.working) this.#nextSlice ??= setTimeout(() => this.#solveSlice());
  }

  #countChange(): void {
    this.untold.state = true;
    if (this.previewing) return;
    this.#revision++;
    this.origin.changed = true;
  }

  protected refuseTooLong(link: string, input = this.#input): void {
    this.#input = input;
    this.state = { name: 'too-long', link };
    this.untold.model = true;
    this.#countChange();
    this.onChange();
  }

  protected clearOwnFault(): void {
    if (!this.ownFault) return;
    this.state = { name: 'normal' };
    this.#input = this.session.input();
    this.untold.model = true;
    this.#countChange();
  }

  /** A long search runs in slices, so that the page stays responsive. */
  #solveSlice(): void {
    this.#nextSlice = undefined;
    const until = performance.now() + SLICE_MS;
    while (this.session.work() && performance.now() < until);
    this.changed();
  }
}
