// What index.html, embed.html and offline.html all do with their one element.
import { type Residence, residences } from '../element/residences.js';
import '../element/index.js';
import type { LatticeLabElement } from '../element/index.js';

export const element = document.querySelector('lattice-lab') as LatticeLabElement;
export const framed = window.parent !== window;

/** The page around the figure follows its language and theme. */
export function reside({ store, start }: Partial<Residence> = {}): void {
  residences.set(element, {
    store,
    start(shell) {
      const { documentElement } = document;
      const update = () => {
        const { language, theme } = shell.settings;
        if (documentElement.lang !== language) documentElement.lang = language;
        if (documentElement.dataset.theme !== theme) documentElement.dataset.theme = theme;
      };
      shell.mount({ update });
      start?.(shell);
    },
  });
  element.toggleAttribute('standalone', !framed);
  element.link = location.hash;
}
