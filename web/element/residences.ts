// What the site's own pages add to their element. No other page can reach this.
import type { Store } from './settings.js';
import type { Shell } from './shell.js';

export interface Residence {
  store?: Store;
  /** Called each time that the figure has started and opened its link. */
  start(shell: Shell): void;
}

export const residences = new WeakMap<HTMLElement, Residence>();
