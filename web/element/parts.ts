// The parts that load when they are first needed. Each is fetched once for all the figures on a page.

/** A part is known by its loader, so that must be one lasting function. */
export type Loader<Part> = () => Promise<Part>;

const loaded = new Map<Loader<unknown>, unknown>();

export class Parts {
  readonly #loading = new Set<Loader<unknown>>();
  readonly #failures = new Map<Loader<unknown>, unknown>();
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

  failure(load: Loader<unknown>): { cause: unknown } | undefined {
    return this.#failures.has(load) ? { cause: this.#failures.get(load) } : undefined;
  }

  retry(): void {
    this.#failures.clear();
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
    this.onChange();
  }
}
