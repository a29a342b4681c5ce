// The custom element: its public properties and its life in a page. Each file in features/ does one of its jobs.
import { refreshScript } from '../core/deploy.js';
import { LINK_KEYS } from '../core/labs.js';
import { Attributes } from './features/attributes.js';
import { Events } from './features/events.js';
import { inheritFromHost } from './features/inherit.js';
import { Loading, loadFailure } from './features/loading.js';
import { listenForPrint } from './features/print.js';
import { listenForProse } from './features/prose.js';
import { storeOf } from './hooks.js';
import { type Loaded, lazy } from './lazy.js';
import type { Host } from './live-shell.js';
import { Settings } from './settings.js';

/** A server that imports this module has no HTMLElement. */
const Base = (globalThis.HTMLElement ?? class {}) as typeof HTMLElement;

export class LatticeLab extends Base {
  static readonly observedAttributes = [...LINK_KEYS, 'link', 'inherit', 'loading', 'standalone'];

  readonly #settings: Settings;
  readonly #attributes: Attributes;
  readonly #loading: Loading;
  readonly #events: Events;
  /** Removes the listeners on the host page. They are added afresh wherever the element is put. */
  #listeners: AbortController | undefined;

  constructor() {
    super();
    const figure = () => this.#loading.shell?.figure;
    const root = this.attachShadow({ mode: 'open' });
    const store = storeOf(this);
    const settings = new Settings(this, store, () => ({ ...figure()?.status.keys, lab: figure()?.status.lab }));
    const host: Host = { element: this, root, store, settings, onUpdate: () => this.#events.update() };
    this.#settings = settings;
    this.#attributes = new Attributes(this, figure, () => this.#events.renewReady());
    this.#loading = new Loading(host, this.#attributes, () => this.#events.renewReady());
    this.#events = new Events(this, this.#loading, this.#attributes);
  }

  get ready(): Promise<void> {
    return this.#events.ready;
  }

  get link(): string {
    return this.#attributes.link;
  }

  set link(link: string) {
    this.#attributes.link = String(link);
  }

  get answer(): string | null {
    this.#attributes.applyChanges();
    return this.#loading.shell?.figure.answer() ?? null;
  }

  async judge(request: Parameters<Loaded<'judge'>['judgeFor']>[1]): Promise<unknown> {
    const { link } = this;
    const { judgeFor } = await lazy.judge().catch((cause) => {
      refreshScript();
      throw loadFailure(cause);
    });
    return judgeFor(link, request, this.#settings.language);
  }

  connectedCallback(): void {
    // A page may have set the property before this class was defined.
    const early = Object.getOwnPropertyDescriptor(this, 'link');
    if (early && Reflect.deleteProperty(this, 'link')) this.link = early.value;
    this.#listenToPage();
    this.#loading.startWhenNear();
  }

  disconnectedCallback(): void {
    this.#listeners?.abort();
    // A move in the DOM is a removal and then an insertion, and the figure should keep running through it.
    setTimeout(() => this.isConnected || this.#loading.stop());
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'loading' && value === 'eager' && this.isConnected) this.#loading.start();
    if (name === 'standalone') this.#loading.shell?.update();
    if (name === 'inherit' && this.isConnected) this.#listenToPage();
    this.#attributes.changed(name, old, value);
  }

  #listenToPage(): void {
    this.#listeners?.abort();
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const loading = this.#loading;
    inheritFromHost(this, this.#settings, () => loading.redraw(), signal);
    listenForPrint(this.#settings, loading, signal);
    listenForProse(this, signal, async () => {
      await loading.start();
      if (!loading.shell) await this.ready;
      return loading.shell;
    });
  }
}
