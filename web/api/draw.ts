// `ll.draw`: the picture that a link shows, as pixels.
import { letter } from '../app/export/lettering.js';
import type { Engine } from '../core/engine.js';
import { refusal } from '../core/errors.js';
import { letteringOf } from '../core/lettering.js';
import { pictureOf } from '../core/picture.js';
import { Session } from '../core/session.js';
import { needText } from './solve.js';
import type { Picture, PictureSize } from './types.js';

/** Only a browser's canvas can draw a label that the core has no outlines for, and a picture without it would be wrong. */
const letterOrRefuse: typeof letter = (pixels, width, scale, lettering) => {
  const [first] = lettering.labels;
  if (!first) return;
  if (typeof OffscreenCanvas === 'undefined') throw refusal('needs-browser', { text: first.text });
  letter(pixels, width, scale, lettering);
};

export function draw(engine: Engine, link: string, size: PictureSize): Picture {
  needText(link);
  const { width, height, scale } = size ?? {};
  return Session.with(engine, link, null, (session) => {
    const { buffer } = pictureOf(session, { width, height, scale, letter: letterOrRefuse });
    const unplacedLabels = session.status().keys.marks ? letteringOf(engine, session.pointer).unplacedCount : 0;
    return { width, height, data: new Uint8ClampedArray(buffer), unplacedLabels };
  });
}
