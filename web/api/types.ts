import type { Raw } from '../core/raw.js';
import type { LabName } from '../generated/names.js';

export type { LabName, Raw };

/** A number must be a safe integer. A string is digits with an optional sign. */
export type Integer = number | bigint | string;

export interface Warning {
  code: string;
  /** For `same-line`, the two rows; for something skipped, its line of the text. From 1. */
  lines: number[];
}

export interface Plot {
  /** x, y pairs: top row first, left to right. */
  stars: BigInt64Array;
  /** The smallest box that holds every star, or null if there is none. */
  box: { left: bigint; top: bigint; width: bigint; height: bigint } | null;
  warnings: Warning[];
  /** The judge's array of strings. Throws if it would pass the text limit. */
  rows(): string[];
}

export interface PictureSize {
  width: number;
  height: number;
  /** Pixels to a CSS pixel, from 0.5 to 8. By default 1, and more for a picture of 1600 × 1200 or larger. */
  scale?: number;
}

export interface Picture {
  width: number;
  height: number;
  /** RGBA, top row first. */
  data: Uint8ClampedArray;
  /** How many of the marks' labels found no room at this size, and so are not in the picture. */
  unplacedLabels: number;
}

export interface Difference {
  /** From 1. */
  line: number;
  column: number;
  /** That row of each side, or null if it has no such row. */
  expected: string | null;
  actual: string | null;
}

export interface Verdict {
  correct: boolean;
  difference: Difference | null;
  /** The known mistakes that would print this very output. */
  causes: string[];
  /** Present if the output is wrong as a whole, as a list is for BOJ, or the console of another input. */
  reason?: string;
}

/** Every method throws a `LatticeError` on bad input. Results stay valid after later calls. */
export interface LatticeLab {
  /** The judge's text for a carpet of this side. */
  renderCarpet(side: Integer): string;
  /** The stars of lines given as [A, B, C] of Ax + By + C = 0, or as text in any accepted form. */
  plotLines(lines: string | readonly (readonly Integer[])[]): Plot;
  /** The squares of odd area on a grid of m × n cells. */
  countOddSquares(m: Integer, n: Integer): bigint;
  /** A lab's input text to its output text. */
  solve(lab: LabName, input: string, options?: SolveOptions): string;
  /** The picture that a link shows. In Node it throws for a character that only a browser can draw, such as an emoji. */
  draw(link: string, size: PictureSize): Picture;
  /** Compares a program's output with the answer. */
  check(lab: LabName, input: string, output: string): Verdict;
  /** The wasm's own exports, for callers who want no wrapper. */
  readonly raw: Raw;
}

/** The link keys that change a lab's question. */
export interface SolveOptions {
  /** Carpet: from 3 to 9. */
  base?: Integer;
  /** Carpet: the side of the centred gap. */
  hole?: Integer;
  /** Carpet: first row, last row, first column, last column, from 0. */
  window?: string | readonly Integer[];
  /** Carpet: two characters, ink and then hole. */
  chars?: string;
  /** Squares. */
  area?: 'odd' | 'even' | 'all';
}
