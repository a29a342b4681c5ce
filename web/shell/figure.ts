// One running figure. The session owns its state, and every edit goes through this class, so that the panels hear of
// each one once.
import { LAB_KEYS, NO_AUTHOR_KEYS } from '../core/labs.js';
import { type Changes, removing, withKeys, withoutEscapes, writeLink } from '../core/link.js';
import type { Session } from '../core/session.js';
import { Edit } from '../generated/exports.js';
import { FigureState, type Snapshot } from './figure-state.js';

export type { Change, Snapshot, Source } from './figure-state.js';

export const MAX_PAGE_INPUT = 2 * 2 ** 20;

const TYPING_PAUSE_MS = 800;

/** These keys change how a figure is presented, and not what it shows. */
const STYLE_KEYS = ['lang', 'theme', 'controls', 'parts'];

/** A UTF-16 unit takes at most three bytes, so a short text need not be measured. */
const isTooLong = (text: string) => text.length * 3 > MAX_PAGE_INPUT && new Blob([text]).size > MAX_PAGE_INPUT;

export class Figure extends FigureState {
  // Changes that the page makes. Reset comes back to these.

  /** With `resetLink`, the link is taken as a reader's change to that one. */
  open(link: string, resetLink?: string): void {
    this.endEdit();
    this.untold.source = 'link';
    // The first 1,000 characters are allowed for the keys other than the input.
    if (isTooLong(withoutEscapes(link.slice(1000)))) this.refuseTooLong(link);
    else {
      this.state = { name: 'normal' };
      this.session.open(link);
      this.changed(true);
    }
    if (resetLink !== undefined) this.origin = { link: resetLink, changed: true };
  }

  editAsAuthor(changes: Changes): void {
    this.endPreview();
    if (Object.values(changes).some((value) => value && isTooLong(value))) {
      this.refuseTooLong(writeLink({ lab: this.lab ?? null, ...changes }));
      return;
    }
    const onlyStyle = Object.keys(changes).every((key) => STYLE_KEYS.includes(key));
    if (!onlyStyle) {
      this.clearOwnFault();
      this.untold.source = 'link';
    }
    this.session.edit(changes, Edit.byAuthor);
    // After a change of theme or language, Reset must still take the reader's edits back.
    const keepsOrigin = onlyStyle && this.origin.changed;
    if (keepsOrigin) this.origin.link = withKeys(this.origin.link, changes);
    this.changed(!keepsOrigin);
  }

  // Changes that the reader makes.

  reset(): void {
    this.open(this.origin.link);
  }

  restore({ keys, input }: Snapshot): void {
    this.endEdit();
    this.state = { name: 'normal' };
    this.change((session) => session.open(keys, isTooLong(input) ? '' : input), 'link');
    if (isTooLong(input)) this.enter(input, Edit.byProgram);
  }

  edit(changes: Changes, how = Edit.byUser): void {
    this.endPreview();
    if (how === Edit.byTyping) this.#noteKeystroke();
    else this.endEdit();
    if (this.lab && ('lab' in changes || LAB_KEYS[this.lab].input in changes)) this.clearOwnFault();
    this.untold.replaced ||= how === Edit.byPasting;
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
    this.untold.source = 'example';
  }

  /** The reader enters another problem, or clears the input. The options stay, but no pick or mark does. */
  replace(text: string, how = Edit.byPasting): void {
    this.enter(text, how, { ...this.#withoutPicksAndMarks(), view: null });
    this.untold.replaced = true;
  }

  /** The input after a keystroke. One that replaces the `whole` of it starts another problem, with no pick or mark. */
  type(text: string, whole: boolean): void {
    const another = whole && text !== this.input;
    if (another && text) this.untold.source = 'overwrite';
    this.enter(text, Edit.byTyping, another ? this.#withoutPicksAndMarks() : {});
    const run = this.typingRun;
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
      this.refuseTooLong(writeLink({ lab: this.lab, ...changes }), text);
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

  /** Ends a preview or a run of typing, so that the next change is a step of its own for Undo. */
  endEdit(): void {
    this.endPreview();
    if (this.typingRun) this.#stopTyping('bridge_end_edit');
    this.typingRun = undefined;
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

  /** Changes the session in any other way. */
  change(act: (session: Session) => void, source = this.untold.source): void {
    this.untold.source = source;
    act(this.session);
    this.changed();
  }

  #withoutPicksAndMarks(): Changes {
    const { picks = [], styles = [] } = this.lab ? LAB_KEYS[this.lab] : {};
    return removing([...picks, ...styles, 'marks', 'clip']);
  }

  #moveInHistory(how: 'bridge_undo' | 'bridge_redo'): void {
    this.endEdit();
    this.untold.source = 'undo';
    // Text that was too long never reached the session, so undoing it only shows the session's own input again.
    if (this.ownFault) this.clearOwnFault();
    else this.engine.call(how, this.session.pointer);
    this.changed();
  }

  #noteKeystroke(): void {
    this.typingRun ??= { excerptBefore: this.excerpt };
    clearTimeout(this.typingRun.timer);
    this.typingRun.timer = setTimeout(() => this.pauseTyping(), TYPING_PAUSE_MS);
  }

  #stopTyping(how: 'bridge_pause_typing' | 'bridge_end_edit'): void {
    clearTimeout(this.typingRun?.timer);
    if (this.typingRun) this.typingRun.timer = undefined;
    this.change(({ pointer }) => this.engine.call(how, pointer));
  }
}
