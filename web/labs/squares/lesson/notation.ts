// Notation that the lesson's sentences use in both languages.
import { grouped } from '../../../core/words.js';

/** Writes "12 × 9", with no line break inside it. */
export const gridSize = (v: { m: string; n: string }) => `${grouped(v.m)}\u00a0×\u00a0${grouped(v.n)}`;

/** The number of tilted squares in the i-th box: i of them, and their mirror images. */
export const mirrored = (v: { i: string }) => 2n * BigInt(v.i);

/** Writes "3 × 1,200". */
export const product = (one: string, other: string) => `${grouped(one)} × ${grouped(other)}`;
