// The custom element: its attributes, properties and events, and when its figure starts and stops.
import { faultOf, LatticeError } from '../core/errors.js';
import { LAB_KEYS, LINK_KEYS } from '../core/labs.js';
import { type Changes, writeChanges } from '../core/session.js';
import { languageOf } from '../core/words.js';
import { App } from './app.js';

const Base = (globalThis.HTMLElement ?? class {}) as typeof HTMLElement;

class Promised {
  settled = false;
  resolve!: () => void;
  reject!: (error: Error) => void;
  readonly promise = new Promise<void>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });
}

export class LatticeLab extends Base {
  static readonly observedAttributes = [...LINK_KEYS, 'loading', 'standalone'];

  readonly #app = new App(this, this.attachShadow({ mode: 'open' }), () => this.#onUpdate());
  #ready = new Promised();
  /** The link to open when the figure next starts; without one, the attributes'. */
  #link: string | undefined;
  /** Beside it, what Reset went back to when the figure was stopped after a reader's changes. */
  #authored: string | undefined;
  /** Attribute changes that have yet to reach the figure. */
  #changes: Changes | undefined;
  #watcher: IntersectionObserver | undefined;
  #starting = false;
  #revision = 0;
  #error = '';

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get link(): string {
    this.#applyChanges();
    return this.#app.figure?.link() ?? this.#pendingLink();
  }

  set link(link: string) {
    this.#renew();
    this.#changes = this.#authored = undefined;
    this.#link = String(link).replace(/^#/, '');
    this.#app.figure?.open(this.#link, true);
  }

  get answer(): string | null {
    this.#applyChanges();
    return this.#app.figure?.answer() ?? null;
  }

  connectedCallback(): void {
    // A page may have set the property before this class was defined.
    const early = Object.getOwnPropertyDescriptor(this, 'link');
    if (early && Reflect.deleteProperty(this, 'link')) this.link = early.value;
    this.#app.render();
    if (this.#app.figure || this.#watcher) return;
    if (this.getAttribute('loading') === 'eager') {
      this.#start();
      return;
    }
    this.#watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
      {
        rootMargin: '300px',
      },
    );
    this.#watcher.observe(this);
  }

  disconnectedCallback(): void {
    // A move in the DOM is a removal followed by an insertion, and must cost nothing.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#stopWatching();
      if (!this.#app.figure) return;
      this.#link = this.link;
      this.#authored = this.#app.figure.touched ? this.#app.figure.authored.link : undefined;
      this.#app.stop();
      this.#renew();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'loading' && value === 'eager' && this.isConnected) this.#start();
    if (name === 'standalone') this.#app.render();
    if (!LINK_KEYS.includes(name) || (old === value && !this.#app.figure)) return;
    this.#renew();
    if (!this.#changes) queueMicrotask(() => this.#applyChanges());
    this.#changes = { ...this.#changes, [name]: name === 'lang' ? (languageOf(value) ?? null) : value };
  }

  #pendingLink(): string {
    const keys = Object.entries(this.#changes ?? {}).filter(([, value]) => value !== null || this.#link !== undefined);
    return [this.#link, writeChanges(Object.fromEntries(keys))].filter(Boolean).join('&');
  }

  #applyChanges(): void {
    const changes = this.#changes;
    if (!changes || !this.#app.figure) return;
    this.#changes = undefined;
    this.#app.figure.author({ ...this.#impliedBy(changes), ...changes });
  }

  /**
   * While the attributes alone make the figure, a new problem gets what loading with them would give: the lab of
   * its input, and the picks and view that an earlier problem had dropped.
   */
  #impliedBy(changes: Changes): Changes {
    const inputs = Object.entries(LAB_KEYS).map(([lab, { input }]) => ({ lab, input }));
    const changed = inputs.find(({ input }) => changes[input]);
    if (this.#link !== undefined || this.#app.figure?.touched || !(changed || 'lab' in changes)) return {};
    const kept = LINK_KEYS.filter(
      (key) => this.hasAttribute(key) && key !== 'lang' && !inputs.some(({ input }) => input === key),
    );
    return {
      ...(changed && { lab: changed.lab }),
      ...Object.fromEntries(kept.map((key) => [key, this.getAttribute(key)])),
    };
  }

  #stopWatching(): void {
    this.#watcher?.disconnect();
    this.#watcher = undefined;
  }

  async #start(): Promise<void> {
    this.#stopWatching();
    if (this.#starting || this.#app.figure) return;
    this.#starting = true;
    this.#renew();
    try {
      const figure = await this.#app.start();
      if (!figure) return;
      const link = this.#pendingLink();
      this.#changes = undefined;
      if (this.#authored) figure.open(this.#authored, true);
      figure.open(link, !this.#authored);
    } catch (cause) {
      this.#app.fail(cause);
    } finally {
      this.#starting = false;
    }
  }

  #renew(): void {
    if (this.#ready.settled) this.#ready = new Promised();
    // After a failed load, nothing else would settle the new promise.
    if (this.#app.failure && !this.#starting) queueMicrotask(() => this.#onUpdate());
  }

  #announce(error: LatticeError | undefined): void {
    const isNew = error && error.message !== this.#error;
    this.#error = error?.message ?? '';
    if (isNew) this.dispatchEvent(new CustomEvent('error', { detail: error }));
  }

  #onUpdate(): void {
    const { figure, failure, busy } = this.#app;
    if (failure) {
      const error = Object.assign(new LatticeError(faultOf('load-failed')), failure);
      this.#ready.settled = true;
      // A page that never looks at `ready` should not get an unhandled rejection.
      this.#ready.promise.catch(() => {});
      this.#ready.reject(error);
      this.#announce(error);
      return;
    }
    if (!figure) return;
    const changed = !this.#starting && figure.revision !== this.#revision;
    this.#revision = figure.revision;
    if (changed || busy) this.#renew();
    if (changed) this.dispatchEvent(new Event('change', { bubbles: true }));
    if (busy || this.#changes) return;
    const [fault] = figure.errors;
    this.#ready.settled = true;
    this.#ready.resolve();
    this.#announce(fault && new LatticeError(fault));
  }
}
