// Gives the picture its theme, and the colours that a host page sets through CSS custom properties.
import type { Figure } from './figure.js';
import { prefers, type Settings } from './settings.js';

const NAMES = ['paper', 'text', 'ink', 'accent', 'star'];
export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** A CSS colour as 0xRRGGBB, or -1 if its alpha is at most `faintest`. */
export function toRgb(colour: string, faintest = 0): number {
  let channels = /^rgba?\((.*)\)/.exec(colour)?.[1]?.split(',').map(Number);
  if (!channels) {
    // A canvas converts any other colour space.
    const context = document.createElement('canvas').getContext('2d');
    if (!colour || !context) return -1;
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    channels = [...context.getImageData(0, 0, 1, 1).data].map((byte, index) => (index < 3 ? byte : byte / 255));
  }
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels;
  return alpha <= faintest ? -1 : (red << 16) | (green << 8) | blue;
}

export class Colours {
  /** One hidden element for each custom property, coloured by it. A change starts a transition, which fires an event. */
  readonly probes = document.createElement('div');
  #custom: number[] | undefined;
  #applied = '';

  constructor(
    private readonly figure: Figure,
    private readonly settings: Settings,
  ) {
    this.probes.className = 'probes';
    for (const name of NAMES)
      this.probes.appendChild(document.createElement('i')).style.color = `var(--lattice-${name}, transparent)`;
    this.probes.addEventListener('transitionend', (event) => {
      event.stopPropagation();
      this.reread();
    });
  }

  reread(): void {
    this.#custom = undefined;
    this.measure();
  }

  measure(): void {
    if (!this.probes.isConnected) return;
    this.#custom ??= [...this.probes.children].map((probe) => toRgb(getComputedStyle(probe).color));
    const [paper = -1, text = -1, ink = -1, accent = -1, star = -1] = this.#custom;
    const { theme, printing } = this.settings;
    const style = [theme === 'dark', !printing && !prefers(REDUCED_MOTION), paper, text, ink, accent, star] as const;
    if (String(style) === this.#applied) return;
    this.#applied = String(style);
    this.figure.engine.call('bridge_style', this.figure.session.pointer, ...style);
    this.figure.redraw();
  }
}
