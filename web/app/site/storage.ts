// The reader's work in the browser's storage, as docs/saved-work.md defines it. What cannot be written there lasts as
// long as the page, and is tried again.
import type { Store, StoreKey } from '../../shell/store.js';
import { expendableFor, isEntryKey, isOfferedKey } from '../history/entries.js';

/** The number is the version of the saved form. */
export const PREFIX = 'lattice-lab:2:';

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

/** The stored keys that start with `prefix`, without it. */
export const storedKeys = (prefix: string): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );

const isOfTab = (key: StoreKey) => key.startsWith('tab.');

const read = (key: StoreKey) => attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;

const remove = (key: StoreKey) => attempt(() => localStorage.removeItem(PREFIX + key));

/** Returns whether the value was kept. */
const write = (key: StoreKey, value: string) =>
  attempt(() => {
    localStorage.setItem(PREFIX + key, value);
    return true;
  }) ?? false;

export class BrowserStore implements Store {
  state: 'saving' | 'failing' = 'saving';
  /** Called when writes begin to fail. */
  onFailure: (() => void) | undefined;
  /** A setting is read once, so that another tab does not change it under the reader's hands. Entries are shared. */
  readonly #settings = new Map<StoreKey, string | undefined>();
  readonly #unwritten = new Map<StoreKey, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    whenLeaving(() => this.flush());
    // Another window, or the page that reloads this one, may read the storage before this one is hidden.
    for (const type of ['blur', 'beforeunload']) addEventListener(type, () => this.flush());
  }

  get(key: StoreKey): string | undefined {
    if (isOfTab(key)) return attempt(() => sessionStorage.getItem(PREFIX + key)) ?? undefined;
    if (isEntryKey(key)) return this.#unwritten.get(key) ?? read(key);
    if (!this.#settings.has(key)) this.#settings.set(key, read(key));
    return this.#settings.get(key);
  }

  keys(): Iterable<StoreKey> {
    return new Set([...(storedKeys(PREFIX) as StoreKey[]), ...this.#unwritten.keys()]);
  }

  set(key: StoreKey, value: string): void {
    if (isOfTab(key)) return void attempt(() => sessionStorage.setItem(PREFIX + key, value));
    if (!isEntryKey(key)) this.#settings.set(key, value);
    if (value === (this.#unwritten.get(key) ?? read(key))) return;
    this.#unwritten.set(key, value);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  delete(key: StoreKey): void {
    this.#settings.delete(key);
    this.#unwritten.delete(key);
    remove(key);
  }

  /**
   * Writes what has changed, and returns whether all that the reader entered or chose is now stored. What is not is
   * tried again after `pause`, which doubles each time.
   */
  flush(pause = 1000): boolean {
    clearTimeout(this.#timer);
    for (const [key, value] of [...this.#unwritten])
      if (write(key, value) || this.#writeOverOldest(key, value)) this.#unwritten.delete(key);
    if (this.#unwritten.size > 0) this.#timer = setTimeout(() => this.flush(pause * 2), pause);
    const failed = [...this.#unwritten.keys()].some((key) => key !== 'lab' && !isOfferedKey(key));
    if (failed && this.state === 'saving') this.onFailure?.();
    this.state = failed ? 'failing' : 'saving';
    return !failed;
  }

  /** Deletes entries, oldest first, until the value fits. If it never does, they are all put back. */
  #writeOverOldest(key: StoreKey, value: string): boolean {
    const removed = new Map<StoreKey, string>();
    for (const oldest of expendableFor(this, key)) {
      const old = read(oldest);
      if (old === undefined) continue;
      removed.set(oldest, old);
      remove(oldest);
      if (write(key, value)) return true;
    }
    for (const [oldest, old] of removed)
      if (!write(oldest, old) && !this.#unwritten.has(oldest)) this.#unwritten.set(oldest, old);
    return false;
  }
}
