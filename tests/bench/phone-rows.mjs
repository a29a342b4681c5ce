// What moves on the slow phone: a pinch of the carpet, the carpet growing, and a square being turned.
import { agree } from './measure.mjs';
import { besideCopy, gesture, touch } from './phone.mjs';

/** @typedef {import('./phone.mjs').Watched} Watched */

const SIDE = 2187;

/** Two fingers spread to three times their distance. */
const PINCH = gesture((part) => [-50, 50].map((start) => ({ x: 195 + start * 3 ** part, y: 422 })));

/** The closer views are about a cell that no large hole is near, since holes are quick to draw. @param {number} span */
function viewOf(span) {
  const corner = span < SIDE ? 2016 - span / 2 : 0;
  return [corner, corner, corner + span, corner + span];
}

/** The picture fills the screen. The zooms run from the whole carpet to past where `*` and then coordinates appear. */
export const pinching = () =>
  besideCopy(
    'Pinching the carpet',
    'embed.html',
    [SIDE, 180, 60, 24, 8].map((span) => ({
      name: `from ${span} cells across`,
      link: `lab=carpet&controls=none&side=${SIDE}&view=${viewOf(span)}`,
      move: (page) => touch(page, PINCH),
    })),
  );

/** Runs in the page. Presses a button, and waits until the figure is at rest. @param {HTMLElement} button */
async function press(button) {
  const watched = /** @type {Watched} */ (/** @type {any} */ (globalThis).watched);
  const element = /** @type {any} */ (document.querySelector('lattice-lab'));
  await new Promise(requestAnimationFrame);
  const [start, before] = [performance.now(), watched.redraws];
  button.click();
  await element.ready;
  // The last frame has been painted only once the next begins.
  await new Promise(requestAnimationFrame);
  return { time: performance.now() - start, redraws: watched.redraws - before, link: element.link };
}

/** The growth lasts for a fixed time, so a slower frame shows as fewer frames. */
export const growing = () =>
  besideCopy(
    'The carpet growing in Explore',
    '',
    [3, 9, 27, 729].map((side) => ({
      name: `from ${side} to ${side * 3}`,
      link: `lab=carpet&side=${side}`,
      async move(page) {
        const { time, redraws, link } = await page.getByRole('button', { name: 'Larger' }).evaluate(press);
        agree('the side after the growth', redraws > 1 && link.includes(`side=${side * 3}`));
        return time / redraws;
      },
    })),
  );

/** Runs in the page. Finds the tilted square by its colour. It is the highest thing of that colour in the picture. */
function findSquare() {
  const { canvas } = /** @type {Watched} */ (/** @type {any} */ (globalThis).watched);
  const { width, height } = canvas;
  // Reading the canvas itself could change how the browser presents it.
  const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d'));
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  const orange = 0xff008ae0;
  const top = pixels.indexOf(orange);
  let bottom = top;
  while (pixels.subarray(bottom + 1, bottom + 8 * width).includes(orange)) bottom = pixels.indexOf(orange, bottom + 1);
  const box = canvas.getBoundingClientRect();
  /** @param {number} at */
  const placeOf = (at) => ({
    x: box.left + (at % width) / devicePixelRatio,
    y: box.top + at / width / devicePixelRatio,
  });
  return { top: placeOf(top), bottom: placeOf(bottom) };
}

/** A finger takes the square's top corner a third of the way round its middle. */
export const turning = () =>
  besideCopy(
    'Turning a square in Explore',
    '',
    ['4x4', '12x9', '24x24', '100000x100000'].map((grid) => ({
      name: `a grid of ${grid.replace('x', ' × ')}`,
      link: `lab=squares&grid=${grid}`,
      async move(page) {
        const { top, bottom } = await page.evaluate(findSquare);
        const [right, down] = [(top.x - bottom.x) / 2, (top.y - bottom.y) / 2];
        const turn = gesture((part) => {
          const [cos, sin] = [Math.cos((part * 2 * Math.PI) / 3), Math.sin((part * 2 * Math.PI) / 3)];
          return [{ x: top.x + right * (cos - 1) - down * sin, y: top.y + right * sin + down * (cos - 1) }];
        });
        const time = await touch(page, turn);
        const link = await page.locator('lattice-lab').evaluate((element) => /** @type {any} */ (element).link);
        agree('what a drag of the corner moves', link.includes('square=') && !link.includes('view='));
        return time;
      },
    })),
  );
