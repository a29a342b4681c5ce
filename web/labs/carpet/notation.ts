// Notation that the carpet's sentences use in both languages.

/** The digits that put a cell in a hole: "1" in base 3, and a range such as "1–3" for a wider hole. */
export const holeDigits = (v: { low: string; high: string }): string =>
  v.low === v.high ? v.low : `${v.low}–${v.high}`;

/** Whether a cell's digits are short enough for a sentence. Longer ones are shown only in the picture. */
export const digitsFit = (v: { rowDigits: string }): boolean => v.rowDigits.length <= 7;
