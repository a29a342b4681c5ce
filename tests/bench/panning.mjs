// What runs inside the pages of the panning row. Each function is sent there alone, so they share only `figure`.

/**
 * @typedef {{ width: number, height: number, view: number[], lines: import('./inputs.mjs').Line[] }} Figure
 * @typedef {{ surface: Element, view: () => number[], redraws: number }} Shown
 */

/** @param {Figure} figure */
export async function showInElement({ width, height, view, lines }) {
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
 * Plain lines, with the labels, highlighting and dragging that would slow JSXGraph down turned off.
 * @param {Figure & { renderer: string }} figure
 */
export function showInJsxGraph({ width, height, view: [left, bottom, right, top], lines, renderer }) {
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
 * Drags the figure to the right, one pointer move a frame.
 * @param {{ frames: number, pixels: number }} drag
 * @returns {Promise<{ time: number, middle: number, redraws: number }>} the mean time from one frame to the next
 */
export async function dragAcross({ frames, pixels }) {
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
