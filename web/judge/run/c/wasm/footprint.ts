// The judge counts a page of memory only once it is written, so a large array that is hardly used costs little.
const LINUX_PAGE = 2 ** 12;

/** The pages of a program's globals and heap that it has written. The stack lies below them, and is not counted. */
export class Footprint {
  readonly #cleared = new Uint8Array(2 ** 32 / LINUX_PAGE);
  readonly #heapStart: number;

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly globalsStart: number,
  ) {
    this.#heapStart = memory.buffer.byteLength;
  }

  /** Zeros that have been written look like a page that has not, so the program's `memset` reports them. */
  clear(start: number, count: number): void {
    this.#cleared.fill(1, Math.floor(start / LINUX_PAGE), Math.ceil((start + count) / LINUX_PAGE));
  }

  #written(from: number, to: number): number {
    const words = new Int32Array(this.memory.buffer);
    let pages = 0;
    for (let page = from / LINUX_PAGE; page < to / LINUX_PAGE; page++) {
      let seen = this.#cleared[page];
      for (let at = (page * LINUX_PAGE) / 4, end = at + LINUX_PAGE / 4; !seen && at < end; at++) seen = words[at];
      if (seen) pages++;
    }
    return pages * LINUX_PAGE;
  }

  /** Linux takes a large block back when it is freed, and so up to half of a growing vector's pages would not count. */
  exceeds(limit: number): 'yes' | 'maybe' | 'no' {
    const end = this.memory.buffer.byteLength;
    if (end - this.globalsStart <= limit) return 'no';
    const globals = this.#written(this.globalsStart, this.#heapStart);
    const heap = this.#written(this.#heapStart, end);
    return globals + heap / 2 > limit ? 'yes' : globals + heap > limit ? 'maybe' : 'no';
  }
}
