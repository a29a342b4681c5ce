// What the element tells its page: the `ready` promise, and the `change` and `error` events.
import { LatticeError } from '../../core/errors.js';
import type { Figure } from '../figure.js';
import type { Attributes } from './attributes.js';
import { type Loading, loadFailure } from './loading.js';

export class Events {
  #ready!: Promise<void>;
  /** Settles `ready`. It is undefined once that has been done. */
  #settle: { resolve(): void; reject(error: Error): void } | undefined;
  /** The revision of each figure that the page has last been told of. */
  readonly #revisions = new WeakMap<Figure, number>();
  #lastError = '';

  constructor(
    private readonly element: Element,
    private readonly loading: Pick<Loading, 'shell' | 'starting' | 'failure'>,
    private readonly attributes: Pick<Attributes, 'hasChanges'>,
  ) {
    this.renewReady();
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  /** Something is about to change, so `ready` must wait again. */
  renewReady(): void {
    if (!this.#settle)
      this.#ready = new Promise((resolve, reject) => {
        this.#settle = { resolve, reject };
      });
    // After a failed load, nothing else would settle the new promise.
    if (this.loading.failure && !this.loading.starting) queueMicrotask(() => this.update());
  }

  /** Looks at the figure, and tells the page whatever is new. */
  update(): void {
    const { shell, starting, failure } = this.loading;
    if (failure) {
      const error = loadFailure(failure.cause);
      // A page that never looks at `ready` should not get an unhandled rejection.
      this.#ready.catch(() => {});
      this.#settle?.reject(error);
      this.#finish(error);
      return;
    }
    if (!shell) return;
    const { figure, busy } = shell;
    const changed = !starting && figure.revision !== this.#revisions.get(figure);
    this.#revisions.set(figure, figure.revision);
    if (changed || busy) this.renewReady();
    if (changed) this.element.dispatchEvent(new Event('change', { bubbles: true }));
    if (busy || this.attributes.hasChanges) return;
    const [fault] = figure.errors;
    this.#settle?.resolve();
    this.#finish(fault && new LatticeError(fault));
  }

  /** An error is announced once, however many updates it lasts through. */
  #finish(error: LatticeError | undefined): void {
    const isNew = error && error.message !== this.#lastError;
    this.#settle = undefined;
    this.#lastError = error?.message ?? '';
    if (isNew) this.element.dispatchEvent(new CustomEvent('error', { detail: error }));
  }
}
