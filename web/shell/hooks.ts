// What our own pages, and Share's preview, add to an element. None of this is public.
import { pageWide } from '../core/page-wide.js';
import type { Shell } from './shell.js';
import type { Store } from './store.js';

export interface Hooks {
  store?: Store;
  /** Called each time that the figure has started and opened its link. */
  start(shell: Shell): void;
}

export type PageElement = HTMLElement & { link: string; readonly ready: Promise<void> };

export const hooks = pageWide('hooks', new WeakMap<HTMLElement, Hooks>());

/** The site sets its hooks after the element has been made, so the store is looked up at each use. */
export function storeOf(element: HTMLElement): Store {
  const own: Store = new Map();
  const current = () => hooks.get(element)?.store ?? own;
  return {
    get: (key) => current().get(key),
    set: (key, value) => current().set(key, value),
    delete: (key) => current().delete(key),
    keys: () => current().keys(),
    get state() {
      return current().state;
    },
  };
}

/** Which of our own pages the element stands on, if any. The build writes this attribute into each. */
export function ownPageOf(element: HTMLElement): 'site' | 'embed' | undefined {
  const page = element.getAttribute('lattice-lab-page');
  return page === 'site' || page === 'embed' ? page : undefined;
}
