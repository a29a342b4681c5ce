// The room that the figure has: the element's box, or the whole screen.
import { isOn, type Settings } from './settings.js';

export const isFramed = (): boolean => window.parent !== window;

export class Box {
  fullscreen = false;
  #width = 0;
  #height = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    private readonly settings: Settings,
    private readonly onChange: () => void,
    private readonly onRefusal: () => void,
    signal: AbortSignal,
  ) {
    this.measure();
    root.addEventListener('fullscreenchange', () => this.#setFullscreen(root.fullscreenElement !== null), { signal });
  }

  /** The figure has the page to itself, so it takes the plain wheel and all the keys. */
  get fillsPage(): boolean {
    return this.fullscreen || isOn(this.element, 'standalone');
  }

  /** One finger pans the picture. On a narrow Debug screen it must scroll the report around the picture instead. */
  get takesOneFinger(): boolean {
    return this.fullscreen || (this.fillsPage && (this.wide || this.settings.mode !== 'debug'));
  }

  /** How much larger than usual text and labels are. */
  get magnification(): number {
    const [width, height] = this.fullscreen ? [900, 600] : [2400, 1300];
    return this.#width >= width && this.#height >= height ? 1.5 : 1;
  }

  /** Panels stand side by side. */
  get wide(): boolean {
    const full = this.settings.controls === 'full';
    return this.#width >= (full ? 760 : 560) || (this.#width > this.#height * 1.25 && (!full || this.#width >= 560));
  }

  get short(): boolean {
    return this.#height < 380;
  }

  get classes(): string {
    const { fullscreen } = this;
    const shapes = {
      short: this.short,
      slim: this.#width < 480,
      large: this.magnification > 1,
      fullscreen,
      embedded: !this.fillsPage,
    };
    return [this.wide ? 'wide' : 'narrow', ...Object.entries(shapes).flatMap(([name, is]) => (is ? name : []))].join(
      ' ',
    );
  }

  measure(): void {
    this.#width = this.fullscreen ? innerWidth : this.element.clientWidth;
    this.#height = this.fullscreen ? innerHeight : this.element.clientHeight;
  }

  async toggleFullscreen(): Promise<void> {
    const app = this.#app;
    const entering = !this.fullscreen;
    app?.focus({ preventScroll: true });
    this.#setFullscreen(entering);
    try {
      if (entering) await app?.requestFullscreen();
      else if (this.root.fullscreenElement) document.exitFullscreen();
    } catch {
      if (app?.isConnected && this.fullscreen) this.#coverWindow(app);
    }
  }

  get #app(): HTMLElement | null {
    return this.root.querySelector('.app');
  }

  /**
   * Stands in for full screen where the browser allows none, as on an iPhone. A popover is used because it escapes an
   * ancestor's transform. Inside an iframe it could cover only that frame, so there the request is refused.
   */
  async #coverWindow(app: HTMLElement): Promise<void> {
    app.setAttribute('popover', 'manual');
    app.showPopover?.();
    await new Promise(requestAnimationFrame);
    const { top, height } = app.getBoundingClientRect();
    if (!isFramed() && Math.abs(top) < 2 && Math.abs(height - innerHeight) < innerHeight / 4) return;
    this.#setFullscreen(false);
    this.onRefusal();
  }

  #setFullscreen(fullscreen: boolean): void {
    this.fullscreen = fullscreen;
    if (!fullscreen) this.#app?.removeAttribute('popover');
    this.measure();
    this.onChange();
  }
}
