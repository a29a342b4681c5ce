// A link to a picture file, a slice at a time, for the page and the CLI alike.
import type { Engine } from '../../core/engine.js';
import { Session } from '../../core/session.js';
import { encodeGif } from './gif.js';
import { encodePng } from './png.js';
import { type SheetOptions, sheetPixels, sheetSvg } from './sheet.js';

export const FORMATS = ['png', 'svg', 'gif'] as const;
export type Format = (typeof FORMATS)[number];

/** Awaited between slices with the fraction done. It cancels the export by throwing. */
type Pause = (fraction: number) => void | Promise<void>;

interface ExportOptions extends SheetOptions {
  /** The words that the lab writes on its picture. Without them it writes only numbers. */
  labels?: object | undefined;
}

export async function exportFile(
  engine: Engine,
  link: string,
  format: Format,
  options: ExportOptions,
  pause?: Pause,
): Promise<Blob> {
  const session = new Session(engine);
  try {
    session.open(link);
    while (session.work()) await pause?.(0);
    session.throwIfBad();
    engine.call(
      'bridge_label_words',
      session.pointer,
      Object.entries(options.labels ?? {})
        .flat()
        .join('|'),
    );
    if (format === 'svg') return new Blob([sheetSvg(session, options)], { type: 'image/svg+xml' });
    const slices = format === 'png' ? encodePng(sheetPixels(session, options)) : encodeGif(session, options);
    for (;;) {
      const slice = slices.next();
      if (slice.done) return slice.value;
      await pause?.(slice.value);
    }
  } finally {
    session.free();
  }
}
