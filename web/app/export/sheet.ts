// What one exported image holds: the figure, or a few of its steps side by side, each above its caption.
import { cssColour, type Lettering, letteringOf } from '../../core/lettering.js';
import { Marker } from '../../core/marks.js';
import { type PictureOptions, pictureOf } from '../../core/picture.js';
import type { Session } from '../../core/session.js';
import { Edit } from '../../generated/exports.js';

/** Words to stand under a picture, laid out in its CSS pixels. */
export interface Caption {
  height: number;
  /** An animation waits this many milliseconds for the words to be read. */
  readingTime: number;
  svg(): string;
  /** Gives RGBA pixels, `across` by `down`, at `scale` of them to the CSS pixel. */
  pixels(across: number, down: number, scale: number): Uint8ClampedArray;
}

export interface SheetOptions extends PictureOptions {
  /** The steps to show side by side, in place of the link's own. They share the width. */
  steps?: string[] | undefined;
  /** Gives the caption of the session's present step. Captions add to the height. */
  caption?(session: Session, width: number): Caption | undefined;
  /** Is called for each picture in which a mark's label found no room. */
  onUnplaced?: ((lettering: Lettering) => void) | undefined;
}

export interface Image {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** Two pictures stand this many CSS pixels apart. */
const GUTTER = 12;

/** One picture and its caption. Its corner is in device pixels. */
interface Panel {
  picture: Uint8Array;
  caption: Caption | undefined;
  left: number;
  top: number;
}

/** The device pixels that a caption takes. */
export const heightOf = (caption: Caption | undefined, scale = 1): number => Math.ceil((caption?.height ?? 0) * scale);

function layOut(session: Session, options: SheetOptions, svg: boolean) {
  const { steps = [undefined], scale = 1 } = options;
  const columns = steps.length === 4 ? 2 : steps.length;
  const gutter = Math.round(GUTTER * scale);
  const width = Math.floor((options.width + gutter) / columns) - gutter;
  const size = {
    width,
    height: columns > 1 ? Math.min(options.height, Math.round(width * (columns > 2 ? 1.1 : 0.85))) : options.height,
  };
  const { paper, marks } = new Marker(session.engine, session.pointer).read();
  const panels: Panel[] = [];
  let [top, height] = [0, 0];
  for (const [index, step] of steps.entries()) {
    if (step) session.edit({ step }, Edit.byProgram);
    if (index > 0 && index % columns === 0) top = height + gutter;
    const picture = pictureOf(session, { ...options, ...size }, svg);
    const lettering = marks.length > 0 ? letteringOf(session.engine, session.pointer) : undefined;
    if (lettering?.unplacedCount) options.onUnplaced?.(lettering);
    const caption = options.caption?.(session, width / scale);
    panels.push({ picture, caption, left: (index % columns) * (width + gutter), top });
    height = Math.max(height, top + size.height + heightOf(caption, scale));
  }
  return { panels, size, height, scale, paper };
}

/** `leastHeight` lets all the frames of an animation have one size. */
export function sheetPixels(session: Session, options: SheetOptions, leastHeight = 0): Image {
  const { panels, size, scale, paper, ...sheet } = layOut(session, options, false);
  const [width, height] = [options.width, Math.max(sheet.height, leastHeight)];
  const pixels = new Uint8Array(width * height * 4);
  const [blank = 0] = new Uint32Array(Uint8Array.of(paper >> 16, paper >> 8, paper, 255).buffer);
  new Uint32Array(pixels.buffer).fill(blank);
  const paste = (block: Uint8Array | Uint8ClampedArray, left: number, top: number) => {
    const stride = size.width * 4;
    for (let row = 0; row * stride < block.length; row++)
      pixels.set(block.subarray(row * stride, (row + 1) * stride), ((top + row) * width + left) * 4);
  };
  for (const { picture, caption, left, top } of panels) {
    paste(picture, left, top);
    if (caption) paste(caption.pixels(size.width, heightOf(caption, scale), scale), left, top + size.height);
  }
  return { pixels, width, height };
}

export function sheetSvg(session: Session, options: SheetOptions): string {
  const { panels, size, height, scale, paper } = layOut(session, options, true);
  // Each picture numbers its clip paths from 0. A label's text cannot match, because its < is escaped.
  const pictures = panels.map(({ picture }, index) =>
    new TextDecoder()
      .decode(picture)
      .replace(/<clipPath id="|<path clip-path="url\(#/g, index ? `$&step${index}-` : '$&'),
  );
  if (panels.length === 1 && !panels[0]?.caption) return pictures.join('');
  const groups = panels.map(({ caption, left, top }, index) => {
    const words = caption ? `<g transform="translate(0 ${size.height}) scale(${scale})">${caption.svg()}</g>\n` : '';
    return `<g transform="translate(${left} ${top})">\n${pictures[index]}${words}</g>\n`;
  });
  const sides = `width="${options.width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${sides} viewBox="0 0 ${options.width} ${height}">
<rect ${sides} fill="${cssColour(paper)}"/>\n${groups.join('')}</svg>\n`;
}
