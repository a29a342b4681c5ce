// The labels that the core has no outlines for, such as Korean ones (src/draw/lettering.c).
import type { Pointer } from '../generated/exports.js';
import type { Engine } from './engine.js';

/** In the picture's CSS pixels. */
export interface Lettering {
  width: number;
  height: number;
  /** Each is centred on `x`, with its baseline at `y`, and may be as wide as `room`. */
  labels: { text: string; x: number; y: number; size: number; room: number; colour: number }[];
  /** How many of the marks' labels found no room, in any font, and the first of them. */
  unplacedCount: number;
  firstUnplaced?: string;
}

/** A picture that the core has drawn without those labels, at `scale` pixels to the CSS pixel. */
interface Unlettered {
  engine: Engine;
  pixels: Uint8Array<ArrayBuffer>;
  width: number;
  scale: number;
  redraw(): Uint8Array<ArrayBuffer>;
}

/** Gives the picture with its labels. The folder `letter/` has one for browsers and one for Node. */
export type Letter = (picture: Unlettered, lettering: Lettering) => Uint8Array<ArrayBuffer>;

/** Of the picture that the session last drew. */
export const letteringOf = (engine: Engine, session: Pointer<'ll_session'>): Lettering =>
  engine.askJson('bridge_lettering', session);

export const fontOf = (size: number): string => `500 ${size}px Inter, system-ui, sans-serif`;

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
