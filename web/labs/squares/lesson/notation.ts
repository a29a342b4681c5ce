// Notation that the lesson's sentences use in both languages.
import { times } from '../../notation.js';

/** Writes "12 × 9", with no line break inside it. */
export const gridSize = (v: { m: string; n: string }) => times(v.m, v.n);

/** The number of tilted squares in the i-th box: i of them, and their mirror images. */
export const mirrored = (v: { i: string }) => 2n * BigInt(v.i);
