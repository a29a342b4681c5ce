// Apart from the rest, so that a page can tell without loading it.

/** The first row that a round trip's program prints: its lab, its language, and digests of its code and its inputs. */
export const HEADING = /@lattice-lab:(\w+):(\w+):([\da-f]+):([\da-f]+);/g;

/** One input's result: its position, its kind, milliseconds, details, and a digest of all that and the heading. */
export const RECORD = /@(\d+:[a-z]:\d+:[^@:;]*):([\da-f]{1,4});/g;

/** In the comment that opens what is added to a program. */
export const SEAM = 'Added by Lattice Lab';

export const isTripConsole = (text: string): boolean =>
  !text.includes(SEAM) && (text.search(HEADING) >= 0 || text.search(RECORD) >= 0);
