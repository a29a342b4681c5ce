// The parts that load when they are first needed. Each is fetched once for all the figures on a page.

/** A part is known by its loader, so that must be one lasting function. */
export type Loader<Part> = () => Promise<Part>;

const loaded = new WeakMap<Loader<unknown>, unknown>();

export class Parts {
  readonly #loading = new Set<Loader<unknown>>();
  readonly #failures = new Map<Loader<unknown>, unknown>();
  readonly #acts = new Map<Loader<unknown>, () => void>();
  #failed = 0;

  constructor(
    private readonly onChange: () => void,
    private readonly onFailure: () => void,
  ) {}

  get busy(): boolean {
    return this.#loading.size > 0;
  }

  /** A number that grows with each failure, or 0 while no part waits for `retry`. */
  get latestFailure(): number {
    return this.#failures.size > 0 ? this.#failed : 0;
  }

  /** The part, or nothing until it has loaded, which this starts. One that has failed waits for `retry`. */
  want<Part>(load: Loader<Part>): Part | undefined {
    if (!loaded.has(load) && !this.#loading.has(load) && !this.#failures.has(load)) this.#load(load);
    return loaded.get(load) as Part | undefined;
  }

  /** Acts once the part has come, which may take a `retry`. A later act replaces one that is still waiting. */
  use<Part>(load: Loader<Part>, act: (part: Part) => void): void {
    this.#failures.delete(load);
    const attempt = () => {
      const part = this.want(load);
      if (part && this.#acts.delete(load)) act(part);
    };
    this.#acts.set(load, attempt);
    attempt();
  }

  failure(load: Loader<unknown>): { cause: unknown } | undefined {
    return this.#failures.has(load) ? { cause: this.#failures.get(load) } : undefined;
  }

  retry(): void {
    this.#failures.clear();
    for (const attempt of this.#acts.values()) attempt();
    this.onChange();
  }

  async #load(load: Loader<unknown>): Promise<void> {
    this.#loading.add(load);
    try {
      loaded.set(load, await load());
    } catch (cause) {
      this.#failures.set(load, cause);
      this.#failed++;
      this.onFailure();
    }
    this.#loading.delete(load);
    this.#acts.get(load)?.();
    this.onChange();
  }
}
