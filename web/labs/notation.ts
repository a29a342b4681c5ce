// Notation that is the same in both languages, and that any lab or screen may use.

/** Replaces each hyphen with a true minus sign. */
export const withMinusSigns = (text: string): string => text.replaceAll('-', '−');

/** Writes a point as (3, −4). */
export const point = ({ x, y }: { x: string; y: string }): string => withMinusSigns(`(${x}, ${y})`);
