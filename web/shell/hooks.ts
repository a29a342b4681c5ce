// What our own pages, and Share's preview, add to an element. A host's page has no use for this.
import type { Store } from './settings.js';
import type { Shell } from './shell.js';

export interface Hooks {
  store?: Store;
  /** Called each time that the figure has started and opened its link. */
  start(shell: Shell): void;
}

export const hooks = new WeakMap<HTMLElement, Hooks>();

/** Which of our own pages the element stands on, if any. The build writes this attribute into each. */
export function ownPageOf(element: HTMLElement): 'site' | 'embed' | undefined {
  const page = element.getAttribute('lattice-lab-page');
  return page === 'site' || page === 'embed' ? page : undefined;
}
