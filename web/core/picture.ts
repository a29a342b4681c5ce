// A session's picture, for export.
import { letter } from 'lattice-lab:letter';
import { MAX_PICTURE } from '../generated/exports.js';
import { refusal } from './errors.js';
import { letteringOf } from './lettering.js';
import type { Session } from './session.js';

export interface PictureOptions {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel, which sets the size of labels and strokes. */
  scale?: number;
  stage?: number;
  phase?: number;
}

/** RGBA pixels, or an SVG document. */
export function pictureOf(session: Session, options: PictureOptions, svg = false): Uint8Array<ArrayBuffer> {
  const { engine, pointer } = session;
  const { width, height, scale, stage = 0, phase = 1 } = options;
  const whole = [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_PICTURE);
  // Labels grow with a large picture, in whole steps, so that it looks like a small one, only sharper.
  const ratio = scale ?? Math.max(1, Math.floor(Math.min(width / 800, height / 600)));
  const fits = whole && ratio >= 0.5 && ratio <= 8;
  const draw = () => {
    const bytes = fits && engine.askBytes('bridge_picture', pointer, width, height, ratio, stage, phase, svg);
    if (!bytes) throw refusal('bad-size', { a: String(MAX_PICTURE) });
    return bytes;
  };
  const pixels = draw();
  const lettering = !svg && session.status().lettering && letteringOf(engine, pointer);
  if (!lettering || lettering.labels.length === 0) return pixels;
  return letter({ engine, pixels, width, scale: ratio, redraw: draw }, lettering);
}
