// `ll.draw`: the picture that a link shows, as pixels.
import type { Engine } from '../core/engine.js';
import { letteringOf } from '../core/lettering.js';
import { pictureOf } from '../core/picture.js';
import { Session } from '../core/session.js';
import { needText } from './solve.js';
import type { Picture, PictureSize } from './types.js';

export function draw(engine: Engine, link: string, size: PictureSize): Picture {
  needText(link);
  const { width, height, scale } = size ?? {};
  return Session.with(engine, link, null, (session) => {
    const { buffer } = pictureOf(session, { width, height, scale });
    const unplacedLabels = session.status().keys.marks ? letteringOf(engine, session.pointer).unplacedCount : 0;
    return { width, height, data: new Uint8ClampedArray(buffer), unplacedLabels };
  });
}
