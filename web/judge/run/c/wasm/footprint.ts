// Estimates the memory that the judge would count for a run. It counts a page only once the page is written, so a large
// array that is hardly used costs little.
const LINUX_PAGE = 2 ** 12;
const PAGE_WORDS = LINUX_PAGE / 4;

/** What holds pointers may be this many times as large on the judge. A `string` takes 32 bytes there, and 12 here. */
const MOST_GROWTH = 3;

/** The stack grows down from 256 MiB and seldom gets this far, so a smaller number, but for 0, is not a pointer. */
const LOWEST_ADDRESS = 2 ** 24;

/** Pointers that are many enough to matter show within this many words of a page's start. */
const WORDS_SEARCHED = 64;

/** Most runs are far from the limit, which one page in this many shows. It is a prime, so as to miss no pattern. */
const SAMPLE_STRIDE = 251;

/** The memory holds the stack, then the globals, and then the heap. */
export class Footprint {
  readonly #cleared = new Uint8Array(2 ** 32 / LINUX_PAGE);
  readonly #heapStart: number;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.#heapStart = memory.buffer.byteLength;
  }

  /** Zeros that have been written look like a page that has not, so the program's `memset` reports them. */
  clear(start: number, count: number): void {
    this.#cleared.fill(1, Math.floor(start / LINUX_PAGE), Math.ceil((start + count) / LINUX_PAGE));
  }

  /** The fewest and the most bytes that the judge could count, going by one page in `stride`. */
  #range(stride: number): { least: number; most: number } {
    const words = new Uint32Array(this.memory.buffer);
    const mayBePointer = (word: number) => word === 0 || (word >= LOWEST_ADDRESS && word < words.byteLength);
    const range = { least: 0, most: 0 };
    for (let page = 0; page * LINUX_PAGE < words.byteLength; page += stride) {
      const first = page * PAGE_WORDS;
      let seen = this.#cleared[page];
      for (let at = first; !seen && at < first + PAGE_WORDS; at++) seen = words[at];
      if (!seen) continue;
      const bytes = stride * LINUX_PAGE;
      const mayHoldPointers = words.subarray(first, first + WORDS_SEARCHED).some(mayBePointer);
      // Linux takes a large block back when it is freed, so up to half of a growing vector's pages would not count.
      range.least += page * LINUX_PAGE < this.#heapStart ? bytes : bytes / 2;
      range.most += mayHoldPointers ? MOST_GROWTH * bytes : bytes;
    }
    return range;
  }

  exceeds(limit: number): 'yes' | 'maybe' | 'no' {
    if (this.#range(SAMPLE_STRIDE).most < limit / 2) return 'no';
    const { least, most } = this.#range(1);
    return least > limit ? 'yes' : most > limit ? 'maybe' : 'no';
  }
}
