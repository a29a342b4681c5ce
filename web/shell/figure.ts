// One running figure: a session in the C core, its SDL window, and what the shell last read from it.
// The session owns the state. Every edit goes through this class, so that the panels hear of each one once.
import type { Engine } from '../core/engine.js';
import { faultOf } from '../core/errors.js';
import { LAB_KEYS, type LabName, NO_AUTHOR_KEYS } from '../core/labs.js';
import { type Changes, removing, withKeys, withoutEscapes, writeLink } from '../core/link.js';
import { Session } from '../core/session.js';
import type { Fault, Report, Status } from '../core/status.js';
import { Edit } from '../generated/exports.js';

export const MAX_PAGE_INPUT = 2 * 2 ** 20;

/** The page shows at most this many rows and columns of the answer. */
export const EXCERPT_SIZE = 243;

const TYPING_PAUSE_MS = 800;
const SLICE_MS = 10;

/** These keys change how a figure is presented, and not what it shows. */
const STYLE_KEYS = ['lang', 'theme', 'controls', 'parts'];

/** A UTF-16 unit takes at most three bytes, so a short text need not be measured. */
const isTooLong = (text: string) => text.length * 3 > MAX_PAGE_INPUT && new Blob([text]).size > MAX_PAGE_INPUT;

/**
 * Where a change came from. The reader makes an `edit`, types to `overwrite` the whole input, or drags with the
 * `pointer`. An `example` is any input that the page offers, a counterexample too. A `link` is any figure that is opened
 * whole, as by Back or an attribute.
 */
export type Source = 'edit' | 'overwrite' | 'pointer' | 'undo' | 'example' | 'link';

/** What has happened since the last redraw. The flags are all false when only the pointer, a setting or a panel has changed. */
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

const NORMAL: State = { name: 'normal' };

/** Keystrokes that Undo takes back as one edit. */
interface TypingRun {
  /** Stays on screen while the typing leaves the input bad. */
  excerptBefore: string;
  /** The typing has replaced the whole input, whose picks have yet to be removed. */
  replacing?: boolean;
  /** Runs from each keystroke until the reader has paused. */
  timer?: ReturnType<typeof setTimeout>;
}

export class Figure {
  readonly session: Session;
  #state: State = NORMAL;
  #typingRun: TypingRun | undefined;
  /** The link that the page last gave, and whether the reader has changed the figure since. */
  #origin = { link: '', changed: false };
  #status: Status;
  #report: Report;
  #input = '';
  #excerpt = '';
  #revision = 0;
  #change = noChange();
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
    clearTimeout(this.#typingRun?.timer);
    clearTimeout(this.#nextSlice);
    this.engine.call('window_close');
    this.session.free();
  }

  // Reading the figure.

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
    return this.#origin.changed;
  }

  /** The link that Reset goes back to, once the reader has changed the figure. */
  get resetLink(): string | undefined {
    return this.#origin.changed ? this.#origin.link : undefined;
  }

  /** Keystrokes are still coming, so errors and the camera wait. */
  get typing(): boolean {
    return this.#typingRun?.timer !== undefined;
  }

  get previewing(): boolean {
    return this.#state.name === 'previewing';
  }

  get working(): boolean {
    return this.#status.percent < 100;
  }

  /** Motion does not count on a hidden page, which gets no frames to end it. */
  get busy(): boolean {
    return this.working || this.typing || (this.engine.call('window_moving') !== 0 && !document.hidden);
  }

  get solved(): boolean {
    return !this.#ownFault && this.#status.size !== undefined;
  }

  get revealed(): boolean {
    return this.#status.shown?.includes('answer') ?? true;
  }

  get errors(): Fault[] {
    const [own, { linkError }, { errors }] = [this.#ownFault, this.#status, this.#report];
    if (own) return [faultOf(own)];
    return linkError ? [linkError, ...errors] : errors;
  }

  link(): string {
    const state = this.#state;
    return state.name === 'previewing' || state.name === 'too-long' ? state.link : this.session.link();
  }

  answer(): string | null {
    if (this.#state.name === 'previewing') return this.#state.answer;
    return this.solved ? this.session.answer() : null;
  }

  snapshot(): Snapshot {
    return { keys: writeLink({ lab: this.lab ?? null, ...this.#status.keys }), input: this.#input };
  }

  // Changes that the page makes. Reset comes back to these.

  /** With `resetLink`, the link is taken as a reader's change to that one. */
  open(link: string, resetLink?: string): void {
    this.endEdit();
    this.#change.source = 'link';
    // The first 1,000 characters are allowed for the keys other than the input.
    if (isTooLong(withoutEscapes(link.slice(1000)))) this.#refuseTooLong(link);
    else {
      this.#state = NORMAL;
      this.session.open(link);
      this.#changed(true);
    }
    if (resetLink !== undefined) this.#origin = { link: resetLink, changed: true };
  }

  editAsAuthor(changes: Changes): void {
    this.endPreview();
    if (Object.values(changes).some((value) => value && isTooLong(value))) {
      this.#refuseTooLong(writeLink({ lab: this.lab ?? null, ...changes }));
      return;
    }
    const onlyStyle = Object.keys(changes).every((key) => STYLE_KEYS.includes(key));
    if (!onlyStyle) {
      this.#clearOwnFault();
      this.#change.source = 'link';
    }
    this.session.edit(changes, Edit.byAuthor);
    // After a change of theme or language, Reset must still take the reader's edits back.
    const keepsOrigin = onlyStyle && this.#origin.changed;
    if (keepsOrigin) this.#origin.link = withKeys(this.#origin.link, changes);
    this.#changed(!keepsOrigin);
  }

  // Changes that the reader makes.

  reset(): void {
    this.open(this.#origin.link);
  }

  restore({ keys, input }: Snapshot): void {
    this.endEdit();
    this.#state = NORMAL;
    this.change((session) => session.open(keys, isTooLong(input) ? '' : input), 'link');
    if (isTooLong(input)) this.enter(input, Edit.byProgram);
  }

  edit(changes: Changes, how = Edit.byUser): void {
    this.endPreview();
    if (how === Edit.byTyping) this.#noteKeystroke();
    else this.endEdit();
    if (this.lab && ('lab' in changes || LAB_KEYS[this.lab].input in changes)) this.#clearOwnFault();
    this.#change.replaced ||= how === Edit.byPasting;
    this.change((session) => session.edit(changes, how));
  }

  /**
   * Shows an input that the reader did not write, such as an example or a counterexample. Nothing that was set for the
   * input before it stays, except for the keys in `kept`.
   */
  load(changes: Changes, kept: readonly string[] = []): void {
    if (!this.lab) return;
    const { input, options, picks } = LAB_KEYS[this.lab];
    const other = { ...NO_AUTHOR_KEYS, ...removing([...options, ...picks, 'view']) };
    for (const key of kept) delete other[key];
    this.enter(changes[input] ?? '', Edit.byPasting, { ...other, ...changes });
    this.#change.source = 'example';
  }

  /** The reader enters another problem, or clears the input. The options stay, but no pick or mark does. */
  replace(text: string, how = Edit.byPasting): void {
    this.enter(text, how, { ...this.#withoutPicksAndMarks(), view: null });
    this.#change.replaced = true;
  }

  /** The input after a keystroke. One that replaces the `whole` of it starts another problem, with no pick or mark. */
  type(text: string, whole: boolean): void {
    const another = whole && text !== this.#input;
    if (another && text) this.#change.source = 'overwrite';
    this.enter(text, Edit.byTyping, another ? this.#withoutPicksAndMarks() : {});
    const run = this.#typingRun;
    if (!run || !this.lab) return;
    // While the input is bad, the session shows the figure from before the typing, and gives it back its picks.
    if (run.replacing && this.solved) this.edit(removing(LAB_KEYS[this.lab].picks), Edit.byTyping);
    run.replacing = (run.replacing || another) && !this.solved;
  }

  /** Replaces the lab's input, and makes the `other` changes in the same step. */
  enter(text: string, how: Edit, other: Changes = {}): void {
    if (!this.lab) return;
    const changes = { ...other, [LAB_KEYS[this.lab].input]: text };
    if (isTooLong(text)) {
      this.endPreview();
      this.#input = text;
      this.#refuseTooLong(writeLink({ lab: this.lab, ...changes }));
    } else this.edit(changes, how);
  }

  reveal(revealed: boolean): void {
    const { layers = [], shown = [] } = this.#status;
    if (revealed === this.revealed) return;
    this.edit({ show: layers.filter((name) => (name === 'answer' ? revealed : shown.includes(name))).join() });
  }

  /** Shows what has been typed so far. More typing still belongs to the same edit. */
  pauseTyping(): void {
    this.#stopTyping('bridge_pause_typing');
  }

  /** Ends a preview or a run of typing, so that the next change is a step of its own for Undo. */
  endEdit(): void {
    this.endPreview();
    if (this.#typingRun) this.#stopTyping('bridge_end_edit');
    this.#typingRun = undefined;
  }

  undo(): void {
    this.#moveInHistory('bridge_undo');
  }

  redo(): void {
    this.#moveInHistory('bridge_redo');
  }

  pickItem(index: bigint): void {
    this.endEdit();
    this.change(({ pointer }) => this.engine.call('bridge_pick_item', pointer, String(index)));
  }

  choosePencil(chosen: boolean): void {
    this.change(({ pointer }) => this.engine.call('bridge_pencil', pointer, chosen));
  }

  /** Until the preview ends, changes are shown but do not count. `restore` must then take them back. */
  startPreview(restore: () => void): void {
    this.#state = { name: 'previewing', link: this.link(), answer: this.answer(), restore };
  }

  endPreview(): void {
    if (this.#state.name !== 'previewing') return;
    this.#state.restore();
    this.#state = NORMAL;
  }

  /** Changes the session in any other way. */
  change(act: (session: Session) => void, source = this.#change.source): void {
    this.#change.source = source;
    act(this.session);
    this.#changed();
  }

  // Drawing.

  redraw(): void {
    this.engine.call('window_wake');
  }

  /** Reads the session after a frame of the SDL loop, which handles the pointer. Returns whether anything changed. */
  afterFrame(drawn: boolean): boolean {
    const before = JSON.stringify(this.#status);
    if (!drawn) {
      this.endPreview();
      this.#state = { name: 'out-of-memory' };
    }
    const { model } = this.#change;
    this.#read();
    if (this.#change.model && !model) this.#change.source = 'pointer';
    return !drawn || JSON.stringify(this.#status) !== before;
  }

  takeChange(): Change {
    const change = this.#change;
    this.#change = noChange();
    return change;
  }

  #withoutPicksAndMarks(): Changes {
    const { picks = [], styles = [] } = this.lab ? LAB_KEYS[this.lab] : {};
    return removing([...picks, ...styles, 'marks', 'clip']);
  }

  /** The code of an error that the shell has found, and that the session knows nothing of. */
  get #ownFault(): string | undefined {
    const { name } = this.#state;
    return name === 'too-long' ? 'input-too-long-for-page' : name === 'out-of-memory' ? name : undefined;
  }

  #changed(byAuthor = false): void {
    this.#read(byAuthor);
    this.redraw();
    this.onChange();
  }

  #read(byAuthor = false): void {
    const before = this.#status;
    this.#status = this.session.status();
    if (this.#status.modelRevision !== before.modelRevision) {
      this.#change.model = true;
      this.#report = this.session.report();
      if (!this.#ownFault) this.#input = this.session.input();
      this.#excerpt = this.session.answer(EXCERPT_SIZE) ?? this.#typingRun?.excerptBefore ?? '';
    }
    const link = byAuthor ? this.link() : undefined;
    const setAgain = !this.#origin.changed && link === this.#origin.link;
    if (this.#status.revision !== before.revision && !setAgain) this.#countChange();
    if (link !== undefined) this.#origin = { link, changed: false };
    if (this.working) this.#nextSlice ??= setTimeout(() => this.#solveSlice());
  }

  #countChange(): void {
    this.#change.state = true;
    if (this.previewing) return;
    this.#revision++;
    this.#origin.changed = true;
  }

  #refuseTooLong(link: string): void {
    this.#state = { name: 'too-long', link };
    this.#change.model = true;
    this.#countChange();
    this.onChange();
  }

  #clearOwnFault(): void {
    if (!this.#ownFault) return;
    this.#state = NORMAL;
    this.#input = this.session.input();
    this.#change.model = true;
    this.#countChange();
  }

  #moveInHistory(how: 'bridge_undo' | 'bridge_redo'): void {
    this.endEdit();
    this.#change.source = 'undo';
    // Text that was too long never reached the session, so undoing it only shows the session's own input again.
    if (this.#ownFault) this.#clearOwnFault();
    else this.engine.call(how, this.session.pointer);
    this.#changed();
  }

  #noteKeystroke(): void {
    this.#typingRun ??= { excerptBefore: this.#excerpt };
    clearTimeout(this.#typingRun.timer);
    this.#typingRun.timer = setTimeout(() => this.pauseTyping(), TYPING_PAUSE_MS);
  }

  #stopTyping(how: 'bridge_pause_typing' | 'bridge_end_edit'): void {
    clearTimeout(this.#typingRun?.timer);
    if (this.#typingRun) this.#typingRun.timer = undefined;
    this.change(({ pointer }) => this.engine.call(how, pointer));
  }

  /** A long search runs in slices, so that the page stays responsive. */
  #solveSlice(): void {
    this.#nextSlice = undefined;
    const until = performance.now() + SLICE_MS;
    while (this.session.work() && performance.now() < until);
    this.#changed();
  }
}
