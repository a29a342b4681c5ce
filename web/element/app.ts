// Everything inside one element: its figure, the reader's settings, and the redrawing of the DOM.
import { render } from 'lit-html';
import { faultIn, faultOf, refusal } from '../core/errors.js';
import { startFigure } from '../core/figure-binary.js';
import { wordFault } from '../core/messages.js';
import { type Language, languageOf } from '../core/words.js';
import { makeProbes, readProbes } from './colours.js';
import { Editor } from './editor.js';
import { Figure } from './figure.js';
import { layout, placeholder } from './layout.js';
import { adoptStyles, loadPart, type PartName, type Parts, parts } from './lazy.js';
import { Stage, type StageHost } from './stage.js';
import frameStyles from './styles/frame.css';
import panelStyles from './styles/panels.css';
import pictureStyles from './styles/picture.css';
import { shellText } from './text.js';

const NOTICE_MS = 1800;
const DARK = '(prefers-color-scheme: dark)';
const STILL = '(prefers-reduced-motion: reduce)';

/** An app whose figure has started, which is what the panels are given. */
export type Running = App & { figure: Figure };

/** What a panel may do besides drawing itself. */
export interface Feature {
  onKey?(event: KeyboardEvent): boolean;
  stop?(): void;
}

export class App implements StageHost {
  figure: Figure | undefined;
  failure: { cause: unknown } | undefined;
  readonly stage = new Stage(this);
  readonly probes = makeProbes(() => this.#restyle(true));
  readonly editor = new Editor();
  /** A brief message over the picture. */
  notice = '';
  /** Text that could not be put on the clipboard, shown for the reader to copy. */
  uncopied: string | undefined;
  fullscreen = false;
  #features = new Map<unknown, Feature>();
  #loading = new Set<PartName>();
  /** The revision at which a part could not be fetched. */
  #missed = -1;
  #listeners: AbortController | undefined;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #queued = false;
  #style = '';
  #colours: number[] = [];
  #box = { width: 0, height: 0 };

  constructor(
    readonly host: HTMLElement,
    readonly root: ShadowRoot,
    private readonly onUpdate: () => void,
  ) {
    adoptStyles(root, frameStyles + pictureStyles + panelStyles);
    root.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent));
  }

  /** A link's key, or else the attribute, so that setting `link` keeps the page's own choice. */
  #setting<Value extends string>(key: string, ...allowed: Value[]): Value | undefined {
    const asked = [this.figure?.status.keys[key], this.host.getAttribute(key)];
    return asked.find((value): value is Value => allowed.includes(value as Value));
  }

  get language(): Language {
    const tags = [this.figure?.status.keys.lang, this.host.getAttribute('lang'), ...navigator.languages];
    return tags.map(languageOf).find(Boolean) ?? 'en';
  }

  get theme(): 'light' | 'dark' {
    return this.#setting('theme', 'light', 'dark') ?? (matchMedia(DARK).matches ? 'dark' : 'light');
  }

  get controls(): 'full' | 'compact' | 'none' {
    return this.#setting('controls', 'full', 'compact', 'none') ?? 'compact';
  }

  get text(): (typeof shellText)[Language] {
    return shellText[this.language];
  }

  get greedy(): boolean {
    return this.fullscreen || this.host.hasAttribute('standalone');
  }

  get magnification(): number {
    const { width, height } = this.#box;
    return (this.fullscreen && width >= 900 && height >= 600) || (width >= 2400 && height >= 1300) ? 1.5 : 1;
  }

  /** Class names for the shape of the element's box. */
  get shape(): string {
    const { width, height } = this.#box;
    const full = this.controls === 'full';
    const wide = width >= (full ? 760 : 560) || (width > height * 1.25 && (!full || width >= 560));
    return `${wide ? 'wide' : 'narrow'} ${height < 380 ? 'short' : ''} ${width < 480 ? 'slim' : ''} ${this.magnification > 1 ? 'large' : ''}`;
  }

  get busy(): boolean {
    const { figure } = this;
    // A hidden page gets no frames, so motion there would never end.
    return (
      this.#queued ||
      this.#loading.size > 0 ||
      !figure ||
      figure.working ||
      figure.typing ||
      (figure.moving && !document.hidden)
    );
  }

  /** Returns nothing if the element has left the page meanwhile. */
  async start(): Promise<Figure | undefined> {
    this.failure = undefined;
    const engine = await startFigure({ canvas: this.stage.canvas, onFrame: (drawn) => this.#onFrame(drawn) });
    if (!this.host.isConnected) return undefined;
    this.figure = new Figure(engine, () => this.update());
    this.#style = '';
    this.#listen();
    return this.figure;
  }

  stop(): void {
    this.#listeners?.abort();
    this.fullscreen = false;
    for (const feature of this.#features.values()) feature.stop?.();
    this.#features.clear();
    this.figure?.close();
    this.figure = undefined;
    this.render();
    // These outlive the figure, and through their old parents' listeners would keep its instance alive.
    for (const part of [this.stage.element, this.editor.area, this.probes]) part.remove();
  }

  fail(cause: unknown): void {
    this.failure = { cause };
    this.render();
    this.onUpdate();
  }

  /** A panel's own state, made when first asked for. */
  feature<Kind extends object>(Kind: new (app: Running) => Kind): Kind {
    if (!this.#features.has(Kind)) this.#features.set(Kind, new Kind(this as Running));
    return this.#features.get(Kind) as Kind;
  }

  /**
   * A lazily loaded part, or nothing while it loads. If it cannot be fetched the figure works on without it:
   * `abandon` stops the asking, and otherwise the next change tries again.
   */
  part<Name extends PartName>(name: Name, abandon?: () => void): Parts[Name] {
    if (parts[name] || this.#loading.has(name) || this.failure || this.#missed === this.figure?.revision)
      return parts[name];
    this.#loading.add(name);
    const onFailure = (cause: unknown) => {
      if (name === 'full') return this.fail(cause);
      if (abandon) abandon();
      else this.#missed = this.figure?.revision ?? 0;
      const error = refusal('load-failed');
      this.tell(wordFault(faultIn(error), this.language), 3);
      this.host.dispatchEvent(new CustomEvent('error', { detail: error }));
    };
    loadPart(name)
      .catch(onFailure)
      .then(() => {
        this.#loading.delete(name);
        this.update();
      });
    return undefined;
  }

  /** Redraws the DOM, and then the picture, before the browser next paints. */
  update(): void {
    if (this.#queued) return;
    this.#queued = true;
    this.onUpdate();
    queueMicrotask(() => {
      this.render();
      this.#restyle();
      if (this.figure) this.stage.measure();
      if (document.hidden) this.figure?.engine.call('window_frame');
      this.#queued = false;
      this.onUpdate();
    });
  }

  render(): void {
    if (this.figure) this.#measureBox();
    const focused = this.root.activeElement;
    render(this.figure ? layout(this as Running) : placeholder(this), this.root);
    if (this.figure) this.editor.sync(this as Running);
    // A button that removes itself must not drop the keyboard out of the figure.
    if (focused && !focused.isConnected) this.stage.element.focus({ preventScroll: true });
  }

  onInput(): void {
    this.onUpdate();
  }

  hint(about: 'wheel' | 'touch' | 'keys'): void {
    this.tell(this.text.hints[about], about === 'keys' ? 3 : 1);
  }

  tell(notice: string, patience = 1): void {
    const show = (text: string) => {
      this.notice = text;
      this.render();
    };
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(show, NOTICE_MS * patience, '');
    if (notice !== this.notice) show(notice);
  }

  /** Where the browser allows no full screen, as on an iPhone, the figure covers the window instead. */
  toggleFullscreen(): void {
    this.fullscreen = !this.fullscreen;
    if (this.fullscreen)
      this.root
        .querySelector('.app')
        ?.requestFullscreen?.()
        .catch(() => {});
    else if (this.root.fullscreenElement) document.exitFullscreen();
    this.stage.element.focus({ preventScroll: true });
    this.update();
  }

  #measureBox(): void {
    const { clientWidth, clientHeight } = this.host;
    this.#box = this.fullscreen
      ? { width: innerWidth, height: innerHeight }
      : { width: clientWidth, height: clientHeight };
  }

  #restyle(coloursChanged = false): void {
    if (!this.figure) return;
    if (coloursChanged || !this.#style) this.#colours = readProbes(this.probes);
    const style = [this.theme === 'dark', !matchMedia(STILL).matches, ...this.#colours];
    if (String(style) === this.#style) return;
    const first = !this.#style;
    this.#style = String(style);
    const [paper = -1, text = -1, ink = -1, accent = -1, star = -1] = this.#colours;
    this.figure.engine.call(
      'bridge_style',
      this.figure.session.pointer,
      !!style[0],
      !!style[1],
      paper,
      text,
      ink,
      accent,
      star,
    );
    if (first) this.stage.measure(true);
    else this.figure.redraw();
  }

  #onFrame(drawn: boolean): void {
    if (!this.figure) return;
    this.figure.read();
    if (!drawn) this.figure.refuse(faultOf('out-of-memory'));
    if (this.#queued) this.render();
    else this.update();
  }

  #listen(): void {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const update = () => this.update();
    const sizes = new ResizeObserver(() => {
      // A figure that was hidden could not read its colours.
      this.#restyle(true);
      this.stage.measure();
      // Laying out again from inside the observer would make it report a loop.
      requestAnimationFrame(update);
    });
    sizes.observe(this.host);
    sizes.observe(this.stage.element);
    signal.addEventListener('abort', () => sizes.disconnect());
    for (const query of [DARK, STILL]) matchMedia(query).addEventListener('change', update, { signal });
    const watchDensity = () => {
      update();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
        signal,
        once: true,
      });
    };
    watchDensity();
    const onFullscreen = () => {
      this.fullscreen = this.root.fullscreenElement !== null;
      update();
    };
    this.root.addEventListener('fullscreenchange', onFullscreen, { signal });
  }

  #onKey(event: KeyboardEvent): void {
    const { figure } = this;
    if (!figure) return;
    const field = (event.target as HTMLElement).matches('textarea, input:not([type=range], [type=checkbox]), select');
    const key = event.key.toLowerCase();
    const own = !field || event.target === this.editor.area;
    let handled = true;
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y') && own)
      figure.act('travel', key === 'y' || event.shiftKey ? 1 : -1);
    else if (key === 'escape' && this.fullscreen) this.toggleFullscreen();
    else if (key === 'pagedown' && this.greedy && !field && !figure.status.step) figure.edit({ step: '1' });
    else handled = !field && [...this.#features.values()].some((feature) => feature.onKey?.(event));
    if (handled) event.preventDefault();
    // From outside, a key typed in a field here looks typed on the page, and would set off the page's shortcuts.
    if (handled || (field && key.length === 1)) event.stopPropagation();
  }
}
