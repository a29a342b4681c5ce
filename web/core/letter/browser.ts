// Has the browser draw, on a picture's pixels, the labels that the core has no outlines for.
import { cssColour, fontOf, type Letter } from '../lettering.js';

export function newContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser gave no canvas to draw text on');
  return context;
}

export const letter: Letter = ({ pixels, width, scale }, { labels }) => {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  const context = newContext(width, image.height);
  context.putImageData(image, 0, 0);
  context.scale(scale, scale);
  context.textAlign = 'center';
  for (const { text, x, y, size, room, colour } of labels) {
    context.font = fontOf(size);
    context.fillStyle = cssColour(colour);
    context.fillText(text, x, y, room);
  }
  pixels.set(context.getImageData(0, 0, width, image.height).data);
  return pixels;
};
