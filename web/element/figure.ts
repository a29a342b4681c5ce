// One running figure: a wasm instance with its session and SDL window, and what the shell last read from it.

import type { FigureEngine } from '../core/engine.js';
import { faultOf } from '../core/errors.js';
import { LAB_KEYS, type LabName } from '../core/labs.js';
import { type Changes, Session, writeChanges } from '../core/session.js';
import type { Fault, Report, Status } from '../core/status.js';
import { Edit } from '../generated/exports.js';

export const MAX_PAGE_INPUT = 2 * 2 ** 20;

/** The answer's corner that the page shows, in rows and columns. */
export const PREVIEW = 243;

const TYPING_PAUSE_MS = 800;
const SLICE_MS = 10;
const TOO_LONG = faultOf('input-too-long-for-page');

const isTooLong = (text: string) => text.length * 3 > MAX_PAGE_INPUT && new Blob([text]).size > MAX_PAGE_INPUT;

export class Figure {
  readonly session: Session<FigureEngine>;
  status!: Status;
  report: Report = { errors: [], notes: [], runs: [] };
  /** The input as the editor shows it. */
  input = '';
  /** The last good answer's corner, which stays in view while the input is bad. */
  preview = '';
  /** Counts changes to the link. */
  revision = 0;
  /** The link that Reset goes back to, and the revision at which it was last the figure's. */
  authored = { link: '', revision: 0 };
  /** A fault of the shell's own. While there is one, the session holds an older input. */
  #refused: { fault: Fault; link?: string } | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;
  #slice: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly engine: FigureEngine,
    private readonly onChange: () => void,
  ) {
    this.session = new Session(engine, true);
    if (!engine.call('window_open', this.session.pointer)) throw new Error('SDL could not open its window');
    this.status = this.session.status();
  }

  close(): void {
    clearTimeout(this.#typing);
    clearTimeout(this.#slice);
    this.engine.call('window_close');
    this.session.free();
  }

  get lab(): LabName | undefined {
    return this.status.lab as LabName | undefined;
  }

  get typing(): boolean {
    return this.#typing !== undefined;
  }

  get working(): boolean {
    return this.status.percent < 100;
  }

  get moving(): boolean {
    return this.engine.call('window_moving') !== 0;
  }

  get solved(): boolean {
    return !this.#refused && this.status.size !== undefined;
  }

  /** The reader has changed what the author set. */
  get touched(): boolean {
    return this.revision !== this.authored.revision;
  }

  get errors(): Fault[] {
    if (this.#refused) return [this.#refused.fault];
    return this.status.linkError ? [this.status.linkError, ...this.report.errors] : this.report.errors;
  }

  link(): string {
    return this.#refused?.link ?? this.session.link();
  }

  answer(): string | null {
    return this.solved ? this.session.answer() : null;
  }

  open(link: string, byAuthor = false): void {
    this.#stopTyping();
    // An escape stands for one byte. The margin is for the other keys.
    if (isTooLong(link.slice(1000).replace(/%[\da-f]{2}/gi, '.'))) {
      this.#refuse(link);
      return;
    }
    this.#refused = undefined;
    this.session.open(link);
    this.#changed(byAuthor);
  }

  /** Applies the page's own changes to the attributes. */
  author(changes: Changes): void {
    if (Object.values(changes).some((value) => value && isTooLong(value))) {
      this.#refuse(writeChanges({ lab: this.lab ?? null, ...changes }));
      return;
    }
    const pristine = !this.touched;
    // Restyling a figure must not make the reader's edits the author's.
    const restyles = Object.keys(changes).every((key) => ['lang', 'theme', 'controls'].includes(key));
    if (restyles) this.authored.link += `&${writeChanges(changes)}`;
    else this.#unrefuse();
    this.session.edit(changes, Edit.byDefault);
    this.#changed(pristine || !restyles);
  }

  edit(changes: Changes, how: Edit = Edit.byUser): void {
    if (this.typing && how !== Edit.byTyping) this.settle();
    if (this.lab && ('lab' in changes || LAB_KEYS[this.lab].input in changes)) this.#unrefuse();
    this.session.edit(changes, how);
    this.#changed();
  }

  /** Replaces the lab's input. */
  enter(text: string, how: Edit): void {
    if (!this.lab) return;
    const changes = { [LAB_KEYS[this.lab].input]: text };
    this.input = text;
    if (isTooLong(text)) this.#refuse(writeChanges({ lab: this.lab, ...changes }));
    else if (how === Edit.byTyping) this.type(changes);
    else this.edit(changes, how);
  }

  /** An edit that is still being typed: its errors and the camera wait for a pause. */
  type(changes: Changes): void {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.settle(), TYPING_PAUSE_MS);
    this.edit(changes, Edit.byTyping);
  }

  settle(): void {
    if (!this.typing) return;
    this.#stopTyping();
    this.engine.call('bridge_settle', this.session.pointer);
    this.#changed();
  }

  act(action: 'travel' | 'scrub' | 'pencil', value: number | string | boolean): void {
    this.settle();
    if (action === 'travel' && this.#refused) {
      // The refused text never reached the history, so undoing it is going back to the session's own.
      this.#unrefuse();
    } else {
      const { pointer } = this.session;
      if (action === 'travel') this.engine.call('bridge_travel', pointer, Number(value));
      else if (action === 'scrub') this.engine.call('bridge_scrub', pointer, String(value));
      else this.engine.call('bridge_pencil', pointer, Boolean(value));
    }
    this.#changed();
  }

  refuse(fault: Fault): void {
    this.#refused = { fault };
    this.onChange();
  }

  /** Reads what has changed in the session. */
  read(): void {
    const before = this.status;
    this.status = this.session.status();
    if (this.status.revision !== before.revision) this.revision++;
    if (this.status.modelRevision !== before.modelRevision) {
      this.report = this.session.report();
      if (!this.#refused) this.input = this.session.input();
      this.preview =
        this.session.answer(PREVIEW) ?? (this.status.lab === before.lab && this.typing ? this.preview : '');
    }
    if (this.working) this.#slice ??= setTimeout(() => this.#work());
  }

  redraw(): void {
    this.engine.call('window_wake');
  }

  #refuse(link: string): void {
    this.#refused = { fault: TOO_LONG, link };
    this.revision++;
    this.onChange();
  }

  #unrefuse(): void {
    if (!this.#refused) return;
    this.#refused = undefined;
    this.input = this.session.input();
    this.revision++;
  }

  #stopTyping(): void {
    clearTimeout(this.#typing);
    this.#typing = undefined;
  }

  #changed(byAuthor = false): void {
    const before = this.touched ? undefined : this.authored;
    this.read();
    if (byAuthor) {
      const link = this.link();
      // Setting what is already set is no change.
      if (link === before?.link) this.revision = before.revision;
      this.authored = { link, revision: this.revision };
    }
    this.redraw();
    this.onChange();
  }

  #work(): void {
    this.#slice = undefined;
    for (const until = performance.now() + SLICE_MS; this.session.work() && performance.now() < until; );
    this.#changed();
  }
}
