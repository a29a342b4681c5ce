// An animated GIF: the figure building up or, if the link is at a step, that step's chapter.
import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import type { Session } from '../../core/session.js';
import { stopsOf } from '../../core/steps.js';
import { Edit } from '../../generated/exports.js';
import { type Caption, heightOf, type SheetOptions, sheetPixels } from './sheet.js';

interface Frame {
  step?: string;
  stage?: number;
  phase?: number;
  milliseconds: number;
}

const MOST_STEPS = 24;
const MOTION = [0, 0.1, 0.26, 0.5, 0.74, 0.9];

function plan(session: Session): Frame[] {
  const { step, stages = 1 } = session.status();
  const chapter = session.chapters().find(({ name }) => name === step?.chapter);
  if (!chapter) {
    const milliseconds = Math.max(250, Math.min(800, 6000 / stages));
    return Array.from({ length: stages }, (_, i) => ({ stage: i + 1, milliseconds }));
  }
  return stopsOf(chapter, BigInt(chapter.length) <= MOST_STEPS).flatMap((k) => [
    ...MOTION.map((phase) => ({ step: `${chapter.name}.${k}`, phase, milliseconds: 80 })),
    { step: `${chapter.name}.${k}`, milliseconds: 1000 },
  ]);
}

const same = (a: Uint8Array, b: Uint8Array) => a.every((byte, i) => byte === b[i]);

/**
 * Gives each pixel its nearest colour of the palette. The library's `applyPalette` gives similar colours the index of
 * whichever it meets first, so one grey pixel of a line's edge would turn a whole pale fill grey.
 */
export function indicesOf(pixels: Uint8Array, palette: number[][]): Uint8Array {
  const colours = new Uint32Array(pixels.buffer);
  const indices = new Uint8Array(colours.length);
  const known = new Map<number | undefined, number>();
  for (let at = 0, index = 0; at < colours.length; at++) {
    if (colours[at] !== colours[at - 1]) {
      index = known.get(colours[at]) ?? nearestColorIndex(palette, pixels.subarray(at * 4, at * 4 + 3));
      known.set(colours[at], index);
    }
    indices[at] = index;
  }
  return indices;
}

/** Yields the fraction done after each frame. */
export function* encodeGif(session: Session, options: SheetOptions): Generator<number, Blob> {
  const frames = plan(session);
  const { width, scale = 1 } = options;
  const captions = new Map<string | undefined, Caption | undefined>();
  for (const { step } of frames) {
    if (captions.has(step)) continue;
    if (step) session.edit({ step }, Edit.byProgram);
    captions.set(step, options.caption?.(session, width / scale));
  }
  const height = options.height + Math.max(0, ...[...captions.values()].map((caption) => heightOf(caption, scale)));
  const gif = GIFEncoder();
  const write = ({ pixels, delay }: { pixels: Uint8Array; delay: number }) => {
    const palette = quantize(pixels, 256);
    gif.writeFrame(indicesOf(pixels, palette), width, height, { palette, delay });
  };
  let held: { pixels: Uint8Array; delay: number } | undefined;
  for (const [index, { step, stage, phase, milliseconds }] of frames.entries()) {
    if (step) session.edit({ step }, Edit.byProgram);
    const caption = captions.get(step);
    const { pixels } = sheetPixels(
      session,
      { ...options, steps: undefined, stage, phase, caption: () => caption },
      height,
    );
    const delay = milliseconds + (phase === undefined ? (caption?.readingTime ?? 0) : 0);
    // A step that has no motion gives the same frame again, which only lengthens the last.
    if (held && same(held.pixels, pixels)) {
      held.delay += delay;
    } else {
      if (held) write(held);
      held = { pixels, delay };
    }
    yield index / frames.length;
  }
  if (held) write({ ...held, delay: held.delay + 2000 });
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
