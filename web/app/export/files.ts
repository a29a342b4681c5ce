// A link to a picture file, a slice at a time, for the page and the CLI alike.
import type { Engine } from '../../core/engine.js';
import { type PictureOptions, pictureOf } from '../../core/picture.js';
import { Session } from '../../core/session.js';
import { encodeGif } from './gif.js';
import { encodePng } from './png.js';

export const FORMATS = ['png', 'svg', 'gif'] as const;
export type Format = (typeof FORMATS)[number];

/** Awaited between slices with the fraction done. It cancels the export by throwing. */
type Pause = (fraction: number) => void | Promise<void>;

export async function exportFile(
  engine: Engine,
  link: string,
  format: Format,
  options: PictureOptions,
  pause?: Pause,
): Promise<Blob> {
  const session = new Session(engine);
  try {
    session.open(link);
    while (session.work()) await pause?.(0);
    session.throwIfBad();
    if (format === 'svg') return new Blob([pictureOf(session, options, true)], { type: 'image/svg+xml' });
    const slices =
      format === 'png'
        ? encodePng(pictureOf(session, options), options.width, options.height)
        : encodeGif(session, options);
    for (;;) {
      const slice = slices.next();
      if (slice.done) return slice.value;
      await pause?.(slice.value);
    }
  } finally {
    session.free();
  }
}
