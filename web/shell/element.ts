// The custom element: its attributes, properties and events, and when its figure starts and stops.

import { nothing, render } from 'lit-html';
import { restartDownload } from '../core/binary.js';
import { OutdatedScript, refreshScript } from '../core/deploy.js';
import { faultOf, LatticeError } from '../core/errors.js';
import { LAB_KEYS, LINK_KEYS } from '../core/labs.js';
import { type Changes, linkIn, withKeys } from '../core/link.js';
import { wordFault } from '../core/messages.js';
import { languageOf } from '../core/words.js';
import { App, type Host } from './app.js';
import { fetchAhead, startCanvasEngine } from './canvas-engine.js';
import { hooks, ownPageOf } from './hooks.js';
import { inheritedBy, watchHost } from './inherit.js';
import { type Loaded, lazy } from './lazy.js';
import { loadError, loading, reloaderFor } from './load-errors.js';
import { type LoadProblem, STALL_MS } from './loads.js';
import { placeholder } from './panels/placeholder.js';
import { listenForProse } from './prose.js';
import { DARK, isOn, Settings, type Store } from './settings.js';
import type { Markup } from './shell.js';
import { adoptStyles } from './styles/adopt.js';
import frameStyles from './styles/frame.css';
import panelStyles from './styles/panels.css';
import pictureStyles from './styles/picture.css';
import { type Waiting, waiting } from './waiting.js';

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

/** How near the viewport a figure starts, in pixels. */
const NEAR = 300;

let anyStarted = false;

function readyForPrint(): void {
  if (anyStarted && waiting.size > 0)
    lazy
      .author()
      .then(({ prepareForPrint }) => prepareForPrint((host, canvasEngine) => new App(host, canvasEngine)))
      .catch(() => {});
}

export class LatticeLab extends Base {
  static readonly observedAttributes = [...LINK_KEYS, 'link', 'inherit', 'loading', 'standalone'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #host = this.#makeHost();
  /** Ends the listening to the host page, which starts afresh wherever the element is put. */
  #stay: AbortController | undefined;
  #waiting: Waiting | undefined;
  #app: App | undefined;
  /** Why the figure has not started. */
  #problem: LoadProblem | undefined;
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
    return this.#app?.figure.link() ?? this.#pendingLink();
  }

  set link(link: string) {
    this.#renew();
    this.#changes = this.#authored = undefined;
    this.#link = linkIn(String(link));
    this.#app?.figure.open(this.#link);
  }

  get answer(): string | null {
    this.#applyChanges();
    return this.#app?.figure.answer() ?? null;
  }

  async judge(request: Parameters<Loaded<'judge'>['judgeFor']>[1]): Promise<unknown> {
    const { link } = this;
    const { judgeFor } = await lazy.judge().catch((cause) => {
      refreshScript();
      throw Object.assign(new LatticeError(faultOf('load-failed')), { cause });
    });
    return judgeFor(link, request, this.#host.settings.language);
  }

  connectedCallback(): void {
    // A page may have set the property before this class was defined.
    const early = Object.getOwnPropertyDescriptor(this, 'link');
    if (early && Reflect.deleteProperty(this, 'link')) this.link = early.value;
    this.#listen();
    if (this.#app || this.#watcher) return;
    adoptStyles(this.#root, frameStyles + pictureStyles + panelStyles);
    this.#showPlaceholder();
    if (this.getAttribute('loading') === 'eager') {
      this.#start();
      return;
    }
    this.#watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
      { rootMargin: `${NEAR}px` },
    );
    this.#watcher.observe(this);
    if (!anyStarted) queueMicrotask(() => this.#fetchIfNear());
    this.#waiting = { host: this.#host, link: () => this.link };
    waiting.add(this.#waiting);
    readyForPrint();
  }

  disconnectedCallback(): void {
    this.#stay?.abort();
    // A move in the DOM is a removal followed by an insertion, and must cost nothing.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#stopWatching();
      if (!this.#app) return;
      this.#link = this.link;
      this.#authored = this.#app.figure.touched ? this.#app.figure.authored : undefined;
      this.#app.destroy();
      this.#app = undefined;
      this.#revision = 0;
      this.#showPlaceholder();
      this.#renew();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'loading' && value === 'eager' && this.isConnected) this.#start();
    if (name === 'standalone') this.#app?.update();
    if (name === 'inherit' && this.isConnected) this.#listen();
    if (name === 'link') {
      // At the start, the other attributes add to it in whatever order they are written.
      const changes = this.#app ? undefined : this.#changes;
      this.link = value ?? '';
      this.#changes = changes;
    }
    if (!LINK_KEYS.includes(name) || (old === value && !this.#app)) return;
    this.#renew();
    if (!this.#changes) queueMicrotask(() => this.#applyChanges());
    this.#changes = { ...this.#changes, [name]: name === 'lang' ? (languageOf(value) ?? null) : value };
  }

  #pendingLink(): string {
    return this.#changes ? withKeys(this.#link ?? '', this.#changes) : (this.#link ?? '');
  }

  #makeHost(): Host {
    const own: Store = new Map();
    // The site moves in after its element has begun to start.
    const kept = () => hooks.get(this)?.store ?? own;
    const store: Store = { get: (key) => kept().get(key), set: (key, value) => kept().set(key, value) };
    const settings = new Settings(this, store, () => this.#app?.figure.status.keys ?? {});
    return { element: this, root: this.#root, store, settings, onUpdate: () => this.#onUpdate() };
  }

  #listen(): void {
    this.#stay?.abort();
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const { settings } = this.#host;
    const inherits = isOn(this, 'inherit');
    const inherit = () => {
      const now = inherits ? inheritedBy(this) : {};
      if (JSON.stringify(now) === JSON.stringify(settings.inherited)) return;
      settings.inherited = now;
      if (this.#app) this.#app.update();
      else this.#showPlaceholder();
    };
    inherit();
    if (inherits) watchHost(this, inherit, signal);
    if (inherits) matchMedia(DARK).addEventListener('change', inherit, { signal });
    listenForProse(this, signal, async () => {
      await this.#start();
      if (!this.#app) await this.ready;
      return this.#app;
    });
    const print = ({ type }: Event) => {
      settings.printing = type === 'beforeprint';
      if (settings.printing && this.#waiting?.spare) this.#start();
      this.#app?.flush();
    };
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, print, { signal });
  }

  #showPlaceholder(): void {
    render(placeholder(this.#host.settings, this.#progress()), this.#root);
  }

  #progress(): Markup {
    const { settings } = this.#host;
    const problem = this.#problem;
    if (!problem) return this.#starting ? loading(settings) : nothing;
    const reload = reloaderFor(this);
    if (problem.kind === 'stalled') return loadError(settings, reload ?? restartDownload, settings.text.stalled);
    if (problem.cause instanceof OutdatedScript) return loadError(settings, reload, settings.text.outdated);
    return loadError(settings, reload ?? (() => this.#start()), wordFault(faultOf('load-failed'), settings.language));
  }

  get #failure(): { cause: unknown } | undefined {
    return this.#problem?.kind === 'failed' ? { cause: this.#problem.cause } : undefined;
  }

  #applyChanges(): void {
    const changes = this.#changes;
    if (!changes || !this.#app) return;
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
    if (this.#link !== undefined || this.#app?.figure.touched || !(changed || 'lab' in changes)) return {};
    const kept = LINK_KEYS.filter(
      (key) => this.hasAttribute(key) && key !== 'lang' && !inputs.some(({ input }) => input === key),
    );
    return {
      ...(changed && { lab: changed.lab }),
      ...Object.fromEntries(kept.map((key) => [key, this.getAttribute(key)])),
    };
  }

  /** The observer reports only after a frame has been painted, and the network need not wait for that. */
  #fetchIfNear(): void {
    const { top, bottom, width } = this.getBoundingClientRect();
    if (window.parent === window && width > 0 && top < innerHeight + NEAR && bottom > -NEAR) fetchAhead();
  }

  #stopWatching(): void {
    this.#watcher?.disconnect();
    if (this.#waiting) waiting.delete(this.#waiting);
    this.#watcher = this.#waiting = undefined;
  }

  async #start(): Promise<void> {
    const spare = this.#waiting?.spare;
    this.#stopWatching();
    if (this.#starting || this.#app) return;
    this.#starting = true;
    this.#renew();
    this.#problem = undefined;
    this.#showPlaceholder();
    const stall = setTimeout(() => {
      this.#problem = { kind: 'stalled' };
      this.#showPlaceholder();
    }, STALL_MS);
    try {
      const [canvasEngine] = spare ? [spare] : await Promise.all([startCanvasEngine(), this.#joinOwnPage()]);
      this.#problem = undefined;
      if (!this.isConnected) return;
      this.#app = new App(this.#host, canvasEngine);
      const { figure } = this.#app;
      figure.open(this.#pendingLink());
      this.#changes = undefined;
      if (this.#authored !== undefined) [figure.authored, figure.touched] = [this.#authored, true];
      hooks.get(this)?.start(this.#app);
      this.#revision = figure.revision;
      anyStarted = true;
      readyForPrint();
    } catch (cause) {
      this.#problem = { kind: 'failed', cause };
      this.#showPlaceholder();
      this.#onUpdate();
    } finally {
      clearTimeout(stall);
      this.#starting = false;
    }
  }

  async #joinOwnPage(): Promise<void> {
    const page = ownPageOf(this);
    if (page && !hooks.has(this)) (await lazy[page]()).serve(this);
  }

  #renew(): void {
    if (this.#ready.settled) this.#ready = new Promised();
    // After a failed load, nothing else would settle the new promise.
    if ((this.#failure || this.#app?.failure) && !this.#starting) queueMicrotask(() => this.#onUpdate());
  }

  #announce(error: LatticeError | undefined): void {
    const isNew = error && error.message !== this.#error;
    this.#error = error?.message ?? '';
    if (isNew) this.dispatchEvent(new CustomEvent('error', { detail: error }));
  }

  #onUpdate(): void {
    const failure = this.#failure ?? this.#app?.failure;
    if (failure) {
      const error = Object.assign(new LatticeError(faultOf('load-failed')), failure);
      this.#ready.settled = true;
      // A page that never looks at `ready` should not get an unhandled rejection.
      this.#ready.promise.catch(() => {});
      this.#ready.reject(error);
      this.#announce(error);
      return;
    }
    if (!this.#app) return;
    const { figure, busy } = this.#app;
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
