// Panning 1,000 lines, beside JSXGraph. A function that runs in a page is sent there alone, and shares only `figure`.
import { join } from 'node:path';
import { root } from '../../tools/setup/shell.mjs';
import { UNLIMITED, withSite } from './browser.mjs';
import { randomLines } from './inputs.mjs';
import { agree, lowerQuartile } from './measure.mjs';

const JSXGRAPH = join(root, 'node_modules/jsxgraph/distrib/jsxgraphcore.js');
const ROUNDS = 18;

/** 40 pixels to a unit, in which nearly every random line crosses the whole frame. */
const FIGURE = { width: 1280, height: 720, view: [-16, -9, 16, 9], lines: randomLines(1000) };

/** A drag of one unit. */
const DRAG = { frames: 10, pixels: 40 };

/**
 * @typedef {{ width: number, height: number, view: number[], lines: import('./inputs.mjs').Line[] }} Figure
 * @typedef {{ surface: Element, view: () => number[], redraws: number }} Shown
 */

/** Runs in the page. @param {Figure} figure */
async function showInElement({ width, height, view, lines }) {
  await customElements.whenDefined('lattice-lab');
  const element = /** @type {any} */ (document.querySelector('lattice-lab'));
  element.style.cssText = `position: fixed; inset: 0; width: ${width}px; height: ${height}px`;
  element.link = `lab=lines&controls=none&view=${view}&lines=${lines.join(';')}`;
  await element.ready;
  const surface = element.shadowRoot.querySelector('.canvas-view');
  /** @type {Shown} */
  const figure = {
    surface,
    redraws: 0,
    view: () => /view=([^&]*)/.exec(element.link)?.[1]?.split(',').map(Number) ?? [],
  };
  const context = surface.querySelector('canvas').getContext('2d');
  const put = context.putImageData.bind(context);
  context.putImageData = (/** @type {ImageData} */ image) => {
    // A frame of another size would not be the same work.
    if (Math.abs(image.width - width) <= 2 && Math.abs(image.height - height) <= 2) figure.redraws++;
    put(image, 0, 0);
  };
  Object.assign(globalThis, { figure });
}

/**
 * Runs in the page. Draws plain lines, with the labels, highlighting and dragging that would slow JSXGraph down turned off.
 * @param {Figure & { renderer: string }} figure
 */
function showInJsxGraph({ width, height, view: [left, bottom, right, top], lines, renderer }) {
  const surface = document.body.appendChild(document.createElement('div'));
  surface.id = 'board';
  surface.style.cssText = `position: fixed; inset: 0; width: ${width}px; height: ${height}px`;
  const board = /** @type {any} */ (globalThis).JXG.JSXGraph.initBoard('board', {
    renderer,
    boundingbox: [left, top, right, bottom],
    axis: true,
    pan: { enabled: true, needShift: false },
    maxFrameRate: Number.POSITIVE_INFINITY,
    showCopyright: false,
    showNavigation: false,
    showInfobox: false,
  });
  board.suspendUpdate();
  const style = { strokeWidth: 1, strokeOpacity: 0.19, fixed: true, highlight: false, withLabel: false };
  for (const [a, b, c] of lines) board.create('line', [c, a, b], style);
  board.unsuspendUpdate();
  /** @type {Shown} */
  const figure = { surface, redraws: 0, view: () => board.getBoundingBox() };
  board.on('boundingbox', () => figure.redraws++);
  Object.assign(globalThis, { figure });
}

/**
 * Runs in the page. Drags the figure to the right, one pointer move a frame.
 * @param {{ frames: number, pixels: number }} drag
 * @returns {Promise<{ time: number, middle: number, redraws: number }>} the mean time from one frame to the next
 */
async function dragAcross({ frames, pixels }) {
  const figure = /** @type {Shown} */ (/** @type {any} */ (globalThis).figure);
  const frame = () => new Promise(requestAnimationFrame);
  /** @param {string} type @param {number} moved */
  const point = (type, moved) => {
    const buttons = type === 'pointerup' ? 0 : 1;
    const place = { clientX: 100 + moved, clientY: 100, pointerId: 1, pointerType: 'mouse', isPrimary: true };
    figure.surface.dispatchEvent(new PointerEvent(type, { ...place, buttons, bubbles: true, composed: true }));
  };
  point('pointerdown', 0);
  await frame();
  const [start, before] = [performance.now(), figure.redraws];
  for (let done = 1; done <= frames; done++) {
    point('pointermove', (pixels * done) / frames);
    await frame();
  }
  // The last frame has been painted only once the next begins.
  await frame();
  const [time, redraws] = [(performance.now() - start) / frames, figure.redraws - before];
  point('pointerup', pixels);
  await frame();
  const [left = Number.NaN, , right = Number.NaN] = figure.view();
  return { time, redraws, middle: (left + right) / 2 };
}

/**
 * @param {import('@playwright/test').Browser} browser @param {string} site
 * @returns {Promise<Record<string, import('@playwright/test').Page>>}
 */
async function openPages(browser, site) {
  const open = () => browser.newPage({ viewport: { width: FIGURE.width, height: FIGURE.height } });
  const pages = { ours: await open(), svg: await open(), canvas: await open() };
  await pages.ours.goto(`${site}/embed.html#lab=lines&controls=none`);
  await pages.ours.evaluate(showInElement, FIGURE);
  for (const renderer of /** @type {const} */ (['svg', 'canvas'])) {
    await pages[renderer].addScriptTag({ path: JSXGRAPH });
    await pages[renderer].evaluate(showInJsxGraph, { ...FIGURE, renderer });
  }
  return pages;
}

/** @param {Record<string, import('@playwright/test').Page>} pages @returns {Promise<number[]>} each page's frame time */
async function raceDrags(pages) {
  const runners = Object.entries(pages).map(([name, page]) => ({ name, page, times: /** @type {number[]} */ ([]) }));
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { name, page, times } of runners) {
      const { time, middle, redraws } = await page.evaluate(dragAcross, DRAG);
      // A link rounds its view outwards, to whole units.
      agree(`where the drag ends (${name})`, Math.abs(middle + round) <= 0.5 && redraws >= DRAG.frames);
      if (round > ROUNDS / 3) times.push(time);
    }
  }
  return runners.map(({ times }) => lowerQuartile(times));
}

/** @returns {Promise<import('./measure.mjs').Row[]>} */
export const panning = () =>
  withSite(async (browser, site) => {
    const [ours = 0, svg = 0, canvas = 0] = await raceDrags(await openPages(browser, site));
    const work = `Panning 1,000 lines, 1280 × 720, a frame in Chromium ${browser.version().split('.')[0]}`;
    const against = `JSXGraph's faster renderer (${svg < canvas ? 'SVG' : 'canvas'})`;
    return [{ work, against, ours, baseline: Math.min(svg, canvas), least: 15 }];
  }, UNLIMITED);
