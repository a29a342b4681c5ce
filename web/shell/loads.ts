// Keeps track of the code that a figure has asked for. Each module is fetched once for all the figures on a page.
import { refreshScript } from '../core/deploy.js';

/** What is loaded is known by its loader, so that must be one lasting function. */
export type Loader<Value> = () => Promise<Value>;

/** After this long a load is said to have stalled. It goes on, since the connection may only be slow. */
export const STALL_MS = 10_000;

/** Why something has not come. */
export type LoadProblem = { kind: 'stalled' } | { kind: 'failed'; cause: unknown };

const loaded = new WeakMap<Loader<unknown>, unknown>();

export class Loads {
  readonly #loading = new Set<Loader<unknown>>();
  readonly #problems = new Map<Loader<unknown>, LoadProblem>();

  constructor(
    private readonly onChange: () => void,
    private readonly onFailure: () => void,
  ) {}

  get busy(): boolean {
    return this.#loading.size > 0;
  }

  get latestProblem(): LoadProblem | undefined {
    return [...this.#problems.values()].at(-1);
  }

  /** The module, or nothing until it has come. A browser remembers a failed import, so that is not tried again. */
  want<Value>(load: Loader<Value>): Value | undefined {
    if (!loaded.has(load) && !this.#loading.has(load) && !this.#problems.has(load)) this.#load(load);
    return loaded.get(load) as Value | undefined;
  }

  problem(load: Loader<unknown>): LoadProblem | undefined {
    return this.#problems.get(load);
  }

  async #load(load: Loader<unknown>): Promise<void> {
    this.#loading.add(load);
    const timer = setTimeout(() => {
      this.#problems.set(load, { kind: 'stalled' });
      this.onChange();
    }, STALL_MS);
    try {
      loaded.set(load, await load());
      this.#problems.delete(load);
    } catch (cause) {
      // A deploy may have deleted the chunk, and then only the new script knows the new one.
      refreshScript();
      this.#problems.set(load, { kind: 'failed', cause });
      this.onFailure();
    }
    clearTimeout(timer);
    this.#loading.delete(load);
    this.onChange();
  }
}
