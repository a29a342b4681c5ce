// A pinch of the carpet on a slow phone's whole screen, beside the same pixels copied to a canvas.
import { UNLIMITED, withSite } from './browser.mjs';
import { agree, lowerQuartile } from './measure.mjs';

/** @typedef {import('@playwright/test').Page} Page */

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const ROUNDS = 6;
const SIDE = 2187;

/** Half a second, in which the picture grows threefold. */
export const PINCH = { frames: 30, from: 100, to: 300 };

/** Cells across the screen at the start: from the whole carpet, past where `*` and then coordinates appear. */
export const SPANS = [SIDE, 180, 60, 24, 8];

/** The closer views are about a cell that no large hole is near, since holes are quick to draw. @param {number} span */
export function linkTo(span) {
  const corner = span < SIDE ? 2016 - span / 2 : 0;
  return `lab=carpet&controls=none&side=${SIDE}&view=${[corner, corner, corner + span, corner + span]}`;
}

/** Runs in the page. @param {string} link */
export async function showCarpet(link) {
  await customElements.whenDefined('lattice-lab');
  const element = /** @type {any} */ (document.querySelector('lattice-lab'));
  element.style.cssText = 'position: fixed; inset: 0; width: 100vw; height: 100vh';
  element.link = link;
  await element.ready;
  Object.assign(globalThis, { canvas: element.shadowRoot.querySelector('canvas') });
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
  canvas.addEventListener('pointermove', ({ isPrimary }) => isPrimary && requestAnimationFrame(present));
  Object.assign(globalThis, { canvas });
}

/**
 * Runs in the page. Spreads two fingers, one move of each a frame, and lifts them.
 * @param {typeof PINCH} pinch
 * @returns {Promise<{ time: number, redraws: number, size: string }>} the time from touch to rest, over `frames`
 */
export async function spread({ frames, from, to }) {
  const canvas = /** @type {HTMLCanvasElement} */ (/** @type {any} */ (globalThis).canvas);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  let redraws = 0;
  context.putImageData = (/** @type {ImageData} */ image) => {
    redraws++;
    Reflect.apply(CanvasRenderingContext2D.prototype.putImageData, context, [image, 0, 0]);
  };
  /** @param {string} type @param {number} apart */
  const touch = (type, apart) => {
    for (const side of [-1, 1]) {
      const finger = { clientX: 195 + (side * apart) / 2, clientY: 422, pointerId: 3 + side, isPrimary: side < 0 };
      canvas.dispatchEvent(new PointerEvent(type, { ...finger, pointerType: 'touch', bubbles: true, composed: true }));
    }
    return new Promise(requestAnimationFrame);
  };
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  await touch('pointerdown', from);
  for (let done = 1; done <= frames; done++) await touch('pointermove', from * (to / from) ** (done / frames));
  await touch('pointerup', to);
  // The last frame has been painted only once the next begins.
  await new Promise(requestAnimationFrame);
  return { time: (performance.now() - start) / frames, redraws, size: `${canvas.width} × ${canvas.height}` };
}

/** @param {import('@playwright/test').Browser} browser @param {string} site */
export async function openPhones(browser, site) {
  const [ours, baseline] = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
  await ours.goto(`${site}/embed.html#${linkTo(60)}`);
  await ours.evaluate(showCarpet, linkTo(60));
  await baseline.evaluate(
    showCopy,
    await ours.locator('canvas').evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL()),
  );
  return { ours, baseline };
}

/** @returns {Promise<import('./measure.mjs').Row[]>} */
export const pinching = () =>
  withSite(async (browser, site) => {
    const pages = await openPhones(browser, site);
    const sessions = await Promise.all(Object.values(pages).map((page) => page.context().newCDPSession(page)));
    /** Slowing a page keeps a core busy, so only the one that is being timed is slowed. @param {number} side */
    const slow = async (side) => {
      for (const [index, session] of sessions.entries())
        await session.send('Emulation.setCPUThrottlingRate', { rate: index === side ? 4 : 1 });
    };
    const zooms = SPANS.map((span) => ({ span, ours: /** @type {number[]} */ ([]) }));
    const copies = [];
    for (let round = 1; round <= ROUNDS; round++) {
      await slow(1);
      const copy = await pages.baseline.evaluate(spread, PINCH);
      await slow(0);
      for (const { span, ours } of zooms) {
        await pages.ours.evaluate(showCarpet, linkTo(span));
        const { time, redraws, size } = await pages.ours.evaluate(spread, PINCH);
        agree('the frames of a pinch', Math.min(redraws, copy.redraws) >= PINCH.frames && size === copy.size);
        if (round > ROUNDS / 3) ours.push(time);
      }
      if (round > ROUNDS / 3) copies.push(copy.time);
    }
    const worst = zooms.reduce((a, b) => (lowerQuartile(a.ours) > lowerQuartile(b.ours) ? a : b));
    const work = `Pinching the carpet, pixel ratio 3, a quarter of the CPU, worst zoom (from ${worst.span} cells across)`;
    const against = 'The same screen, copied and presented';
    return [{ work, against, ours: lowerQuartile(worst.ours), baseline: lowerQuartile(copies), most: 2 }];
  }, UNLIMITED);
