// What the writer of a round trip's program and the reader of its console both know.

/** A run that takes this long is reported as slow at once, in case the host stops it before our own limit. */
export const SLOW_SECONDS = 3;

/** The first row that a round trip's program prints: its lab, its language, and digests of its code and its inputs. */
export const HEADING = /@lattice-lab:(\w+):(\w+):([\da-f]+):([\da-f]+);/g;

/** One input's result: its position, its kind, milliseconds, details, and a digest of all that and the heading. */
export const RECORD = /@(\d+:[a-z]:\d+:[^@:;]*):([\da-f]{1,4});/g;

/** These words open the comment above the class that is added to a program. */
export const ADDED_BY = 'Added by Lattice Lab';

export const isTripConsole = (text: string): boolean =>
  !text.includes(ADDED_BY) && (text.search(HEADING) >= 0 || text.search(RECORD) >= 0);
