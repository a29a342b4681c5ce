// One running figure: a wasm instance with its session and SDL window, and what the shell last read from it.
// The session owns the state. Every edit goes through here, so that each is announced once.

import type { Engine } from '../core/engine.js';
import { faultOf } from '../core/errors.js';
import { AUTHOR_KEYS, LAB_KEYS, type LabName } from '../core/labs.js';
import { type Changes, removing, withKeys, withoutEscapes, writeLink } from '../core/link.js';
import { Session } from '../core/session.js';
import type { Fault, Report, Status } from '../core/status.js';
import { Edit } from '../generated/exports.js';
import type { CanvasEngine } from './canvas-engine.js';

export const MAX_PAGE_INPUT = 2 * 2 ** 20;

/** The answer's corner that the page shows, in rows and columns. */
export const PREVIEW = 243;

/** Takes away what an author has said about one input, for when another replaces it. */
export const UNAUTHORED: Changes = removing([...AUTHOR_KEYS, 'chapters']);

const TYPING_PAUSE_MS = 800;
const SLICE_MS = 10;
const TOO_LONG = faultOf('input-too-long-for-page');

const isTooLong = (text: string) => text.length * 3 > MAX_PAGE_INPUT && new Blob([text]).size > MAX_PAGE_INPUT;

/** What has happened since the last redraw. All are false when only the pointer, a setting or a panel has changed. */
export interface Change {
  /** The link has changed. */
  state: boolean;
  /** So has the problem, or what is known of its answer. */
  model: boolean;
  /** The problem is another one altogether, such as an example, and not an edit of the last. */
  replaced: boolean;
}

/** A figure with its input as the reader wrote it, which a link would tidy. `keys` is a link without the input. */
export interface Snapshot {
  keys: string;
  input: string;
}

export class Figure {
  readonly engine: Engine;
  readonly session: Session;
  status: Status;
  report: Report;
  /** The input as the editor shows it. */
  input = '';
  /** The answer's corner. While typing makes the input bad, that of the figure from before the typing. */
  preview = '';
  /** Counts changes to the link. */
  revision = 0;
  /** The link that Reset goes back to, and whether the reader has changed it since. */
  authored = '';
  touched = false;
  /** The present input came from the keyboard, and nothing else has been asked for since. */
  typed = false;
  /** While a prose link shows its keys for a moment: what still holds, the way back to it, and the way there again. */
  glimpse: { link: string; answer: string | null; end(): void; again(): void } | undefined;
  #change: Change = { state: false, model: false, replaced: false };
  #previewBeforeTyping = '';
  /** A fault of the shell's own. While there is one, the session holds an older input. */
  #refused: { fault: Fault; link?: string } | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;
  #slice: ReturnType<typeof setTimeout> | undefined;

  constructor(
    canvasEngine: CanvasEngine,
    private readonly onChange: () => void,
  ) {
    this.engine = canvasEngine.engine;
    this.session = new Session(this.engine, true);
    if (!this.engine.call('window_open', this.session.pointer)) throw new Error('SDL could not open its window');
    this.status = this.session.status();
    this.report = this.session.report();
  }

  destroy(): void {
    clearTimeout(this.#typing);
    clearTimeout(this.#slice);
    this.engine.call('window_close');
    this.session.free();
  }

  get lab(): LabName | undefined {
    return this.status.lab;
  }

  /** Keys are still coming, so errors and the camera wait. */
  get typing(): boolean {
    return this.#typing !== undefined;
  }

  get working(): boolean {
    return this.status.percent < 100;
  }

  /** A hidden page gets no frames, so motion there would never end. */
  get busy(): boolean {
    return this.working || this.typing || (this.engine.call('window_moving') !== 0 && !document.hidden);
  }

  get solved(): boolean {
    return !this.#refused && this.status.size !== undefined;
  }

  get revealed(): boolean {
    return this.status.shown?.includes('answer') ?? true;
  }

  get errors(): Fault[] {
    if (this.#refused) return [this.#refused.fault];
    return this.status.linkError ? [this.status.linkError, ...this.report.errors] : this.report.errors;
  }

  link(): string {
    return this.glimpse?.link ?? this.#refused?.link ?? this.session.link();
  }

  answer(): string | null {
    if (this.glimpse) return this.glimpse.answer;
    return this.solved ? this.session.answer() : null;
  }

  snapshot(): Snapshot {
    return { keys: writeLink({ lab: this.lab ?? null, ...this.status.keys }), input: this.input };
  }

  /** Opens a link as the author's. */
  open(link: string): void {
    this.endEdit();
    // The first 1,000 characters are allowed for the keys other than the input.
    if (isTooLong(withoutEscapes(link.slice(1000)))) {
      this.#refuse(link);
      return;
    }
    this.#refused = undefined;
    this.session.open(link);
    this.#changed(true);
  }

  /** Goes back to a figure of the reader's own. */
  restore({ keys, input }: Snapshot): void {
    this.endEdit();
    this.#refused = undefined;
    this.change((session) => session.open(keys, isTooLong(input) ? '' : input));
    if (isTooLong(input)) this.enter(input, Edit.byProgram);
  }

  /** Applies the page's own changes to the attributes. */
  author(changes: Changes): void {
    this.glimpse?.end();
    if (Object.values(changes).some((value) => value && isTooLong(value))) {
      this.#refuse(writeLink({ lab: this.lab ?? null, ...changes }));
      return;
    }
    const restyles = Object.keys(changes).every((key) => ['lang', 'theme', 'controls', 'parts'].includes(key));
    if (!restyles) this.#unrefuse();
    this.session.edit(changes, Edit.byAuthor);
    // Restyling a figure must not make the reader's edits the author's.
    if (restyles && this.touched) this.authored = withKeys(this.authored, changes);
    this.#changed(!restyles || !this.touched);
  }

  edit(changes: Changes, how = Edit.byUser): void {
    this.glimpse?.end();
    if (how !== Edit.byTyping) this.endEdit();
    if (this.lab && ('lab' in changes || LAB_KEYS[this.lab].input in changes)) this.#unrefuse();
    if (how === Edit.byTyping) {
      if (!this.typed) this.#previewBeforeTyping = this.preview;
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.pauseTyping(), TYPING_PAUSE_MS);
    }
    this.typed = how === Edit.byTyping;
    this.#change.replaced ||= how === Edit.byPasting;
    this.session.edit(changes, how);
    this.#changed();
  }

  /** Replaces the lab's input. */
  enter(text: string, how: Edit): void {
    if (!this.lab) return;
    const changes = { [LAB_KEYS[this.lab].input]: text };
    if (isTooLong(text)) {
      this.input = text;
      this.#refuse(writeLink({ lab: this.lab, ...changes }));
    } else this.edit(changes, how);
  }

  reveal(revealed: boolean): void {
    const { layers = [], shown = [] } = this.status;
    if (revealed === this.revealed) return;
    this.edit({ show: layers.filter((name) => (name === 'answer' ? revealed : shown.includes(name))).join() });
  }

  /** Shows what has been typed so far. More typing still belongs to the same edit. */
  pauseTyping(): void {
    this.#stopTyping('bridge_pause_typing');
  }

  /** Ends the typing, so that Undo takes it back by itself. */
  endEdit(): void {
    this.glimpse?.end();
    if (this.typed) this.#stopTyping('bridge_end_edit');
    this.typed = false;
  }

  undo(): void {
    this.travel(-1);
  }

  redo(): void {
    this.travel(1);
  }

  private travel(direction: -1 | 1): void {
    this.endEdit();
    // Refused text never reached the history, so undoing it is going back to the session's own.
    if (this.#refused) this.#unrefuse();
    else this.engine.call(direction < 0 ? 'bridge_undo' : 'bridge_redo', this.session.pointer);
    this.#changed();
  }

  pickItem(index: bigint): void {
    this.endEdit();
    this.engine.call('bridge_pick_item', this.session.pointer, String(index));
    this.#changed();
  }

  choosePencil(chosen: boolean): void {
    this.engine.call('bridge_pencil', this.session.pointer, chosen);
    this.#changed();
  }

  redraw(): void {
    this.engine.call('window_wake');
  }

  /** The SDL loop has run a frame, in which the reader may have moved or edited the figure. Returns whether they did. */
  afterFrame(drawn: boolean): boolean {
    const before = JSON.stringify(this.status);
    if (!drawn) this.#refused = { fault: faultOf('out-of-memory') };
    this.#read();
    return !drawn || JSON.stringify(this.status) !== before;
  }

  takeChange(): Change {
    const change = this.#change;
    this.#change = { state: false, model: false, replaced: false };
    return change;
  }

  /** Changes the session in some other way. */
  change(act: (session: Session) => void): void {
    act(this.session);
    this.#changed();
  }

  #read(byAuthor = false): void {
    const before = this.status;
    this.status = this.session.status();
    if (this.status.modelRevision !== before.modelRevision) {
      this.#change.model = true;
      this.report = this.session.report();
      if (!this.#refused) this.input = this.session.input();
      this.preview = this.session.answer(PREVIEW) ?? (this.typed ? this.#previewBeforeTyping : '');
    }
    const link = byAuthor ? this.link() : undefined;
    // Setting what is already set is no change.
    if (this.status.revision !== before.revision && (this.touched || link !== this.authored)) this.#revise();
    if (link !== undefined) [this.authored, this.touched] = [link, false];
    if (this.working) this.#slice ??= setTimeout(() => this.#work());
  }

  #revise(): void {
    this.#change.state = true;
    if (this.glimpse) return;
    this.revision++;
    this.touched = true;
  }

  #changed(byAuthor = false): void {
    this.#read(byAuthor);
    this.redraw();
    this.onChange();
  }

  #refuse(link: string): void {
    this.#refused = { fault: TOO_LONG, link };
    this.#change.model = true;
    this.#revise();
    this.onChange();
  }

  #unrefuse(): void {
    if (!this.#refused) return;
    this.#refused = undefined;
    this.input = this.session.input();
    this.#change.model = true;
    this.#revise();
  }

  #stopTyping(how: 'bridge_pause_typing' | 'bridge_end_edit'): void {
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.engine.call(how, this.session.pointer);
    this.#changed();
  }

  #work(): void {
    this.#slice = undefined;
    for (const until = performance.now() + SLICE_MS; this.session.work() && performance.now() < until; );
    this.#changed();
  }
}
