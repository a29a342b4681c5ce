// A figure in the C core (src/session/session.h).
import { Edit, type Pointer } from '../generated/exports.js';
import type { Engine } from './engine.js';
import { faultOf, LatticeError, refusal } from './errors.js';
import { type Changes, linkIn, writeLink } from './link.js';
import type { Chapter, Report, Status } from './status.js';

/** An answer's text as the judge's array of strings. */
export const rowsOf = (answer: string): string[] => answer.split('\n').slice(0, -1);

export class Session {
  readonly pointer: Pointer<'ll_session'>;

  constructor(
    readonly engine: Engine,
    interactive = false,
  ) {
    this.pointer = this.engine.call('bridge_new', interactive);
    if (!this.pointer) throw refusal('out-of-memory');
  }

  /** Opens a link, or a whole address, for the length of `use`, solved. Throws the first error. */
  static with<Result>(engine: Engine, link: string, input: string | null, use: (session: Session) => Result): Result {
    const session = new Session(engine);
    try {
      session.open(link, input);
      while (session.work());
      session.throwIfBad();
      return use(session);
    } finally {
      session.free();
    }
  }

  free(): void {
    this.engine.call('bridge_free', this.pointer);
  }

  open(link: string, input: string | null = null): void {
    this.engine.call('bridge_open', this.pointer, linkIn(link), input);
  }

  edit(changes: Changes, how = Edit.byUser): void {
    this.engine.call('bridge_edit', this.pointer, writeLink(changes), how);
  }

  /** Does a slice of the solving. True while there is more. */
  work(): boolean {
    return this.engine.call('bridge_work', this.pointer) !== 0;
  }

  status(): Status {
    return this.engine.askJson('bridge_status', this.pointer);
  }

  report(): Report {
    return this.engine.askJson('bridge_report', this.pointer);
  }

  chapters(): Chapter[] {
    return this.engine.askJson('bridge_chapters', this.pointer);
  }

  input(): string {
    return this.engine.askText('bridge_input', this.pointer) ?? '';
  }

  /** The input with one row to a line and nothing else, if it is good. */
  rewritten(): string {
    return this.engine.askText('bridge_tidy_input', this.pointer) ?? '';
  }

  link(): string {
    return this.engine.askText('bridge_link', this.pointer) ?? '';
  }

  /** The judge's text, cut to `most` rows and columns if that is given. Null if there is none, or it is too long. */
  answer(most = 0): string | null {
    return this.engine.askText('bridge_answer', this.pointer, most);
  }

  /** The reason that `answer` gave null for a good input. */
  tooLong(): LatticeError {
    return new LatticeError(this.status().refusal ?? faultOf('out-of-memory'));
  }

  throwIfBad(): void {
    const fault = this.report().errors[0] ?? this.status().linkError;
    if (fault) throw new LatticeError(fault);
  }
}
