// Starts the figure when the element comes near the viewport, shows a placeholder until then, and stops it again.
import { nothing, render } from 'lit-html';
import { loadBinary, restartDownload } from '../../core/binary.js';
import { OutdatedScript } from '../../core/deploy.js';
import { faultOf, type LatticeError, refusal } from '../../core/errors.js';
import { wordFault } from '../../core/messages.js';
import { isFramed } from '../box.js';
import { startCanvasEngine } from '../canvas-engine.js';
import { hooks, ownPageOf, type PageElement } from '../hooks.js';
import { lazy } from '../lazy.js';
import { type Host, LiveShell } from '../live-shell.js';
import { loadError, loading, reloaderFor } from '../load-errors.js';
import { type LoadProblem, STALL_MS } from '../loads.js';
import { placeholder } from '../panels/placeholder.js';
import type { Markup } from '../shell.js';
import { adoptStyles } from '../styles/adopt.js';
import frameStyles from '../styles/frame.css';
import panelStyles from '../styles/panels.css';
import pictureStyles from '../styles/picture.css';
import type { Attributes } from './attributes.js';
import { prepareForPrint, waiting } from './print.js';

/** A figure starts when it is this many pixels from the viewport. */
const NEAR = 300;

let anyStarted = false;

export const loadFailure = (cause: unknown): LatticeError => Object.assign(refusal('load-failed'), { cause });

export class Loading {
  #shell: LiveShell | undefined;
  #watcher: IntersectionObserver | undefined;
  #starting = false;
  /** Why the figure has not started. */
  #problem: LoadProblem | undefined;

  /** `onChange` is called when the figure begins to start, and when it has stopped. */
  constructor(
    private readonly host: Host,
    private readonly attributes: Pick<Attributes, 'link' | 'openIn' | 'keepFrom'>,
    private readonly onChange: () => void,
  ) {}

  /** The running figure with its panels, if there is one. */
  get shell(): LiveShell | undefined {
    return this.#shell;
  }

  get starting(): boolean {
    return this.#starting;
  }

  /** Set when the wasm, or other code that the figure cannot be shown without, has failed to load. */
  get failure(): { cause: unknown } | undefined {
    return this.#problem?.kind === 'failed' ? this.#problem : this.#shell?.failure;
  }

  /** The figure is waiting, and has been given an engine, so `start` would finish before it returns. */
  get canStartAtOnce(): boolean {
    return !!waiting.get(this.host)?.engine;
  }

  startWhenNear(): void {
    const { element, root } = this.host;
    if (this.#shell || this.#watcher) return;
    adoptStyles(root, frameStyles + pictureStyles + panelStyles);
    this.redraw();
    if (element.getAttribute('loading') === 'eager') {
      this.start();
      return;
    }
    this.#watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
      { rootMargin: `${NEAR}px` },
    );
    this.#watcher.observe(element);
    waiting.set(this.host, { link: () => this.attributes.link });
    if (anyStarted) prepareForPrint();
    else queueMicrotask(() => this.#fetchIfNear());
  }

  async start(): Promise<void> {
    const { host } = this;
    const prepared = waiting.get(host)?.engine;
    this.#stopWatching();
    if (this.#starting || this.#shell) return;
    this.#starting = true;
    this.onChange();
    this.#showPlaceholder(undefined);
    const stall = setTimeout(() => this.#showPlaceholder({ kind: 'stalled' }), STALL_MS);
    try {
      const [engine] = prepared ? [prepared] : await Promise.all([startCanvasEngine(), this.#joinOwnPage()]);
      this.#problem = undefined;
      if (!host.element.isConnected) return;
      this.#shell = new LiveShell(host, engine);
      this.attributes.openIn(this.#shell.figure);
      hooks.get(host.element)?.start(this.#shell);
      anyStarted = true;
      prepareForPrint();
    } catch (cause) {
      this.#showPlaceholder({ kind: 'failed', cause });
    } finally {
      // This update comes while `starting` is still set, so that the page gets no `change` event for the first link.
      host.onUpdate();
      clearTimeout(stall);
      this.#starting = false;
    }
  }

  stop(): void {
    this.#stopWatching();
    if (!this.#shell) return;
    this.attributes.keepFrom(this.#shell.figure);
    this.#shell.destroy();
    this.#shell = undefined;
    this.redraw();
    this.onChange();
  }

  /** Redraws the figure, or the placeholder while there is no figure. */
  redraw(): void {
    if (this.#shell) this.#shell.update();
    else this.#showPlaceholder(this.#problem);
  }

  #showPlaceholder(problem: LoadProblem | undefined): void {
    this.#problem = problem;
    render(placeholder(this.host.settings, this.#progress()), this.host.root);
  }

  #progress(): Markup {
    const { element, settings } = this.host;
    const problem = this.#problem;
    if (!problem) return this.#starting ? loading(settings) : nothing;
    const reload = reloaderFor(element);
    if (problem.kind === 'stalled') return loadError(settings, reload ?? restartDownload, settings.text.stalled);
    if (problem.cause instanceof OutdatedScript) return loadError(settings, reload, settings.text.outdated);
    return loadError(settings, reload ?? (() => this.start()), wordFault(faultOf('load-failed'), settings.language));
  }

  /**
   * The observer reports only after a frame has been painted, and the download need not wait for that. If it fails,
   * `start` tries again and reports that.
   */
  #fetchIfNear(): void {
    const { top, bottom, width } = this.host.element.getBoundingClientRect();
    if (!isFramed() && width > 0 && top < innerHeight + NEAR && bottom > -NEAR) loadBinary().catch(() => {});
  }

  #stopWatching(): void {
    this.#watcher?.disconnect();
    this.#watcher = undefined;
    waiting.delete(this.host);
  }

  /** On index.html and embed.html, loads the code that ties the element to that page. */
  async #joinOwnPage(): Promise<void> {
    const { element } = this.host;
    const page = ownPageOf(element);
    if (page && !hooks.has(element)) (await lazy[page]()).serve(element as PageElement);
  }
}
