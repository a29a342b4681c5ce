// What an embed's link shows, and the height that suits that.
import { keyIn } from '../../core/link.js';

const ARTICLE_WIDTH = 697;

export const showsPicture = (link: string): boolean => keyIn(link, 'parts')?.includes('picture') ?? true;

/** The room for rulers and labels around a clip, and the least that is worth a picture. */
const MARGIN = 80;
const LEAST = 160;

/** Shrinks a picture's size to the shape of its clip. A step, an exercise or a view may show more than the clip. */
export function fittedToClip(link: string, width: number, height: number): [width: number, height: number] {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = keyIn(link, 'clip')?.split(',').map(Number) ?? [];
  const shape = Math.abs((y2 - y1) / (x2 - x1));
  if (!shape || ['step', 'task', 'view'].some((key) => keyIn(link, key))) return [width, height];
  const fit = (room: number, needed: number) => Math.round(Math.min(room, Math.max(needed + MARGIN, LEAST)));
  return [fit(width, (height - MARGIN) / shape + MARGIN), fit(height, (width - MARGIN) * shape)];
}

/** The height for an embed. It never depends on the present height, so an iframe that follows it cannot loop. */
export function heightFor(link: string, width = ARTICLE_WIDTH): number {
  const parts = keyIn(link, 'parts');
  const controls = parts === 'picture' ? 'none' : parts ? 'compact' : keyIn(link, 'controls');
  const picture = Math.round(Math.min(Math.max(width * 0.66, 240), 480));
  if (!showsPicture(link)) return parts?.includes('code') ? 480 : 240;
  if (controls === 'none') return fittedToClip(link, width, picture)[1];
  return controls === 'full' ? 720 : width < 560 ? 560 : picture + 60;
}
