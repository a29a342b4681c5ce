// Times moving pictures on a slow phone, beside the same screen's pixels copied to a canvas in each frame.
import { UNLIMITED, withSite } from './browser.mjs';
import { agree, lowerQuartile } from './measure.mjs';

/**
 * @typedef {import('@playwright/test').Page} Page
 * @typedef {{ x: number, y: number }} Finger is a place on the screen, in CSS pixels
 * @typedef {{ canvas: HTMLCanvasElement, redraws: number }} Watched
 *
 * @typedef {object} Case is one of the figures that a row is tried on
 * @property {string} name
 * @property {string} link
 * @property {(page: Page) => Promise<number>} move moves the figure, and gives the mean time of a frame
 */

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const ROUNDS = 6;

/** A gesture has this many moves, which take half a second on a screen of 60 Hz. */
const MOVES = 30;

/** Lists where the fingers are in each frame. @param {(part: number) => Finger[]} at takes a part from 0 to 1 */
export const gesture = (at) => Array.from({ length: MOVES + 1 }, (_, done) => at(done / MOVES));

/** Runs in the page. Sets `watched` to the figure's canvas, or else the page's own, and counts its redraws. */
function watchCanvas() {
  const root = document.querySelector('lattice-lab')?.shadowRoot ?? document;
  const canvas = /** @type {HTMLCanvasElement} */ (root.querySelector('canvas'));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const watched = { canvas, redraws: 0 };
  context.putImageData = (/** @type {ImageData} */ image) => {
    watched.redraws++;
    Reflect.apply(CanvasRenderingContext2D.prototype.putImageData, context, [image, 0, 0]);
  };
  Object.assign(globalThis, { watched });
}

/** Runs in the page. @param {string} link */
async function showFigure(link) {
  await customElements.whenDefined('lattice-lab');
  const element = /** @type {any} */ (document.querySelector('lattice-lab'));
  element.link = link;
  await element.ready;
}

/** Runs in the page. Each move asks for a frame, which copies a finished picture and presents it. @param {string} url */
async function showCopy(url) {
  const picture = await createImageBitmap(await (await fetch(url)).blob());
  const { width, height } = picture;
  const source = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d'));
  source.drawImage(picture, 0, 0);
  const [pixels, image] = [source.getImageData(0, 0, width, height).data, new ImageData(width, height)];
  document.head.innerHTML = '<meta name="viewport" content="width=device-width">';
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width, height }));
  canvas.style.cssText = `position: fixed; inset: 0; width: ${width / 3}px; height: ${height / 3}px`;
  const present = () => {
    image.data.set(pixels);
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  };
  canvas.addEventListener('pointermove', () => requestAnimationFrame(present));
}

/** Runs in the page. Puts the fingers down, moves each once a frame, and lifts them. @param {Finger[][]} frames */
async function play([first = [], ...moves]) {
  const watched = /** @type {Watched} */ (/** @type {any} */ (globalThis).watched);
  const { canvas } = watched;
  /** @param {string} type @param {Finger[]} fingers */
  const send = (type, fingers) => {
    for (const [index, { x, y }] of fingers.entries()) {
      const finger = { clientX: x, clientY: y, pointerId: 2 + index, isPrimary: index === 0, pointerType: 'touch' };
      canvas.dispatchEvent(new PointerEvent(type, { ...finger, bubbles: true, composed: true }));
    }
    return new Promise(requestAnimationFrame);
  };
  await new Promise(requestAnimationFrame);
  const [start, before] = [performance.now(), watched.redraws];
  await send('pointerdown', first);
  for (const fingers of moves) await send('pointermove', fingers);
  await send('pointerup', moves.at(-1) ?? first);
  // The last frame has been painted only once the next begins.
  await new Promise(requestAnimationFrame);
  const time = (performance.now() - start) / moves.length;
  return { time, redraws: watched.redraws - before, density: canvas.width / canvas.clientWidth };
}

/**
 * Makes a gesture, and checks that every move was drawn and that the picture ends at the screen's full density.
 * @param {Page} page @param {Finger[][]} frames
 * @returns {Promise<number>} the time from touch to rest, over the number of moves
 */
export async function touch(page, frames) {
  const { time, redraws, density } = await page.evaluate(play, frames);
  agree('the frames of a gesture', redraws >= MOVES && density === PHONE.deviceScaleFactor);
  return time;
}

/** @param {Page} page @param {() => Promise<number>} measure */
async function slowed(page, measure) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const time = await measure();
  // Slowing a page keeps a core busy, so only the one that is being timed is slowed.
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return time;
}

/**
 * Gives the row of the slowest case.
 * @param {string} work @param {string} file is the page of the site to open @param {Case[]} cases
 * @returns {Promise<import('./measure.mjs').Row[]>}
 */
export const besideCopy = (work, file, cases) =>
  withSite(async (browser, site) => {
    const [ours, baseline] = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
    const firstLink = cases[0]?.link ?? '';
    await ours.goto(`${site}/${file}#${firstLink}`);
    await ours.evaluate(showFigure, firstLink);
    await baseline.evaluate(showCopy, `data:image/png;base64,${(await ours.screenshot()).toString('base64')}`);
    for (const page of [ours, baseline]) await page.evaluate(watchCanvas);

    const stroke = gesture((part) => [{ x: 100 + 100 * part, y: 400 }]);
    const tried = cases.map((one) => ({ ...one, times: /** @type {number[]} */ ([]) }));
    const copies = [];
    for (let round = 1; round <= ROUNDS; round++) {
      const copy = await slowed(baseline, () => touch(baseline, stroke));
      for (const { link, move, times } of tried) {
        await ours.evaluate(showFigure, link);
        const time = await slowed(ours, () => move(ours));
        if (round > ROUNDS / 3) times.push(time);
      }
      if (round > ROUNDS / 3) copies.push(copy);
    }
    const slowest = tried.reduce((a, b) => (lowerQuartile(a.times) > lowerQuartile(b.times) ? a : b));
    return [
      {
        work: `${work}, pixel ratio 3, a quarter of the CPU, slowest case (${slowest.name})`,
        against: 'The same screen, copied and presented',
        ours: lowerQuartile(slowest.times),
        baseline: lowerQuartile(copies),
        most: 2,
      },
    ];
  }, UNLIMITED);
