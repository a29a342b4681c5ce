// Keeps the page responsive during a search, and limits how long each stage may take.
export const now = (): number => performance.now() / 1000;

const SLICE_SECONDS = 0.03;
let rested = 0;

/** Lets the event loop run, if it has been a while. Rejects if the signal has been aborted. */
export async function yieldToEventLoop(signal: AbortSignal): Promise<void> {
  if (now() - rested > SLICE_SECONDS) {
    await new Promise((resolve) => setTimeout(resolve));
    rested = now();
  }
  signal.throwIfAborted();
}

/** Runs may go on while any one allowance has both runs and seconds left. */
export type Allowance = { runs: number; seconds: number };

export class Budget {
  spent = 0;
  readonly #began = now();

  constructor(private readonly allowances: Allowance[]) {}

  /** The longest that the next run may take; 0 if there may be none. */
  get secondsLeft(): number {
    const open = this.allowances.filter(({ runs }) => this.spent < runs);
    return Math.max(0, ...open.map(({ seconds }) => this.#began + seconds - now()));
  }
}
