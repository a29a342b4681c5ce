// A running figure with its panels, and the loop that redraws them.
import { render } from 'lit-html';
import { refusal } from '../core/errors.js';
import { Box } from './box.js';
import type { CanvasEngine } from './canvas-engine.js';
import { CanvasView } from './canvas-view.js';
import { Colours, REDUCED_MOTION } from './colours.js';
import { Figure } from './figure.js';
import { listenForKeys } from './keys.js';
import { lazy } from './lazy.js';
import { Loads } from './loads.js';
import { Notices } from './notices.js';
import { Frame } from './panels/frame.js';
import { Labels } from './panels/labels.js';
import { DARK } from './settings.js';
import type { Panel, Shell, Walkthrough } from './shell.js';

/** What the element gives its figure. */
export interface Host extends Pick<Shell, 'element' | 'root' | 'store' | 'settings'> {
  /** Called whenever the link or `busy` may have changed. */
  onUpdate(): void;
}

export class LiveShell implements Shell {
  readonly element;
  readonly root;
  readonly store;
  readonly settings;
  readonly figure;
  readonly box;
  readonly canvasView;
  readonly loads;
  readonly notices;
  closeDialog: (() => void) | undefined;
  customWalkthrough: Walkthrough | undefined;
  /** Each panel, and whether it has had its first update. */
  readonly #panels = new Map<Panel, boolean>();
  readonly #listeners = new AbortController();
  readonly #onUpdate;
  readonly #colours;
  readonly #frame;
  #labels: Panel | undefined;
  #queued = false;
  #outdated = false;
  #pressing = false;

  constructor(host: Host, canvasEngine: CanvasEngine) {
    const { canvas } = canvasEngine;
    const { element, root, settings, onUpdate } = host;
    const { signal } = this.#listeners;
    const update = () => this.update();
    this.element = element;
    this.root = root;
    this.store = host.store;
    this.settings = settings;
    this.#onUpdate = onUpdate;
    this.figure = new Figure(canvasEngine.engine, update);
    canvasEngine.onFrame = (drawn) => this.#afterFrame(drawn);
    const refuseFullscreen = () => this.notices.tell(settings.text.noFullscreen, 3);
    this.box = new Box(element, root, settings, update, refuseFullscreen, signal);
    this.loads = new Loads(update, () => this.#reportFailedLoad());
    this.notices = this.mount(new Notices(root, settings, update));
    this.#colours = this.mount(new Colours(this.figure, settings));
    const hint = (about: 'wheel' | 'touch' | 'keys') =>
      this.notices.tell(settings.text.hints[about], about === 'keys' ? 3 : 1);
    this.canvasView = this.mount(
      new CanvasView(canvas, { figure: this.figure, box: this.box, hint, onInput: onUpdate }),
    );
    this.#frame = this.mount(new Frame(this, this.#colours.probes));
    this.#watchPage(signal);
    listenForKeys(this, this.#panels, signal);
  }

  get busy(): boolean {
    return this.#queued || this.loads.busy || this.figure.busy || [...this.#panels.keys()].some(({ busy }) => busy);
  }

  /** Set when code that the figure cannot be shown without has failed to load. */
  get failure(): { cause: unknown } | undefined {
    return this.#frame.failure;
  }

  mount<Kind extends Panel>(panel: Kind): Kind {
    this.#panels.set(panel, false);
    return panel;
  }

  destroy(): void {
    this.#listeners.abort();
    for (const panel of this.#panels.keys()) panel.destroy?.();
    this.figure.destroy();
  }

  update(): void {
    this.#outdated = true;
    if (this.#queued) return;
    this.#queued = true;
    this.#onUpdate();
    queueMicrotask(() => {
      try {
        this.#redrawUntilCurrent();
      } finally {
        this.#queued = false;
      }
      this.#onUpdate();
    });
  }

  /** Finishes solving and draws before it returns, since a page that is being printed runs no more tasks. */
  drawNow(): void {
    this.figure.change((session) => {
      while (session.work());
    });
    this.box.measure();
    this.#redrawUntilCurrent();
    this.figure.engine.call('window_frame');
  }

  #redrawUntilCurrent(): void {
    while (this.#outdated && !this.#listeners.signal.aborted) this.#redraw();
  }

  #afterFrame(drawn: boolean): void {
    if (this.figure.afterFrame(drawn)) this.update();
    else this.#onUpdate();
    for (const panel of this.#panels.keys()) panel.afterFrame?.();
  }

  #redraw(): void {
    this.#outdated = false;
    const change = this.figure.takeChange();
    if (this.#mayShowErrors) this.loads.want(lazy.inputErrors);
    if (this.figure.status.lettering) this.#labels ??= this.mount(new Labels(this));
    for (const [panel, started] of this.#panels) {
      this.#panels.set(panel, true);
      panel.update?.(started ? change : { state: true, model: true, replaced: false, source: 'link' });
    }
    // If a panel has edited the figure, the earlier panels are out of date, and the loop goes round again first.
    if (this.#outdated || this.#pressing) return;
    const focused = this.root.activeElement;
    render(this.#frame.view(), this.root);
    // When a button removes itself, the keyboard's focus stays in the figure.
    if (focused && !focused.isConnected) this.root.querySelector<HTMLElement>('.app')?.focus({ preventScroll: true });
    for (const panel of this.#panels.keys()) panel.measure?.();
    // A hidden page gets no animation frames.
    if (document.hidden) this.figure.engine.call('window_frame');
  }

  /** The sentences are also fetched for a reader who is about to type, so that the first error need not wait. */
  get #mayShowErrors(): boolean {
    const { errors, report, status } = this.figure;
    if (errors.length > 0 || status.refusal || this.settings.mode) return true;
    return this.settings.shows('input') && (report.notes.length > 0 || this.root.activeElement?.id === 'input');
  }

  #reportFailedLoad(): void {
    if (!this.failure) this.element.dispatchEvent(new CustomEvent('error', { detail: refusal('load-failed') }));
  }

  #watchPage(signal: AbortSignal): void {
    const update = () => this.update();
    const sizes = new ResizeObserver(() => {
      // A figure that was hidden could not read its colours.
      this.#colours.reread();
      this.canvasView.measure();
      // Laying out again from inside the observer would make it report a loop.
      requestAnimationFrame(() => {
        this.box.measure();
        update();
      });
    });
    sizes.observe(this.element);
    sizes.observe(this.canvasView.element);
    signal.addEventListener('abort', () => sizes.disconnect());
    for (const query of [DARK, REDUCED_MOTION]) matchMedia(query).addEventListener('change', update, { signal });
    const watchDensity = () => {
      update();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
        signal,
        once: true,
      });
    };
    watchDensity();

    // Pressing a control ends the typing in a field, and a message that then appeared would move the control from
    // under the pointer. So nothing moves until the press is over.
    const press = (pressing: boolean) => {
      if (this.#pressing && !pressing) update();
      this.#pressing = pressing;
    };
    this.root.addEventListener(
      'mousedown',
      ({ target }) => press(!!(target as Element).closest('button, a, summary')),
      { signal },
    );
    for (const type of ['mouseup', 'dragend', 'contextmenu', 'keydown'])
      addEventListener(type, () => press(false), { signal, capture: true });
  }
}
