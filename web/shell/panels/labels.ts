// Shows, over the canvas, the labels that the core has no outlines for.
import { render, svg } from 'lit-html';
import { cssColour, fontOf, letteringOf } from '../../core/lettering.js';
import type { Panel, Shell } from '../shell.js';

export class Labels implements Panel {
  readonly #layer = document.createElementNS('http://www.w3.org/2000/svg', 'svg');

  constructor(private readonly shell: Pick<Shell, 'figure' | 'canvasView'>) {
    this.#layer.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;pointer-events:none';
    this.#layer.setAttribute('class', 'labels');
    shell.canvasView.element.append(this.#layer);
    this.afterFrame();
  }

  afterFrame(): void {
    const { engine, session, status } = this.shell.figure;
    const lettering = status.lettering ? letteringOf(engine, session.pointer) : undefined;
    if (lettering) this.#layer.setAttribute('viewBox', `0 0 ${lettering.width} ${lettering.height}`);
    const texts = lettering?.labels.map(
      ({ text, x, y, size, colour }) =>
        svg`<text x=${x} y=${y} text-anchor="middle" fill=${cssColour(colour)} .style=${`font:${fontOf(size)};letter-spacing:0`}>${text}</text>`,
    );
    render(texts, this.#layer);
  }
}
