// The reader's work in the browser's storage, as docs/saved-work.md defines it. Where that is denied, it lasts as long as the page.
import type { Store, StoreKey } from '../../shell/store.js';

/** The number is the version of the saved form. */
export const PREFIX = 'lattice-lab:1:';

const PAUSE_MS = 300;

/** Even looking at the storage throws where it is denied, and writing does when it is full. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A phone may end a hidden page without another event. */
export function whenLeaving(act: () => void): void {
  addEventListener('pagehide', act);
  document.addEventListener('visibilitychange', () => document.hidden && act());
}

export class BrowserStore implements Store {
  /** Called when something could not be kept. */
  onLoss: (() => void) | undefined;
  readonly #values = new Map<StoreKey, string | undefined>();
  readonly #unwritten = new Set<StoreKey>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    whenLeaving(() => this.#write());
    // Another tab has saved a figure. Code is left alone, since it would change under the reader's hands.
    addEventListener('storage', () => {
      for (const key of this.#values.keys())
        if (key.endsWith('.figure') && !this.#unwritten.has(key)) this.#values.delete(key);
    });
  }

  get(key: StoreKey): string | undefined {
    if (!this.#values.has(key)) this.#values.set(key, attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined);
    return this.#values.get(key);
  }

  set(key: StoreKey, value: string): void {
    if (value === this.get(key)) return;
    this.#values.set(key, value);
    this.#unwritten.add(key);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), PAUSE_MS);
  }

  /** Only what has changed, so that two tabs on different labs do not undo each other. */
  #write(): void {
    for (const key of this.#unwritten) {
      const kept = attempt(() => {
        localStorage.setItem(PREFIX + key, this.#values.get(key) ?? '');
        return true;
      });
      if (!kept) this.onLoss?.();
    }
    this.#unwritten.clear();
  }
}
