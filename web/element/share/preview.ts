// The embed itself, to try before it is pasted.
import { html, type TemplateResult } from 'lit-html';
import { keyIn } from '../../export/layout.js';
import { embedHeight } from '../../export/snippets.js';
import { button, keepAttributes } from '../controls.js';
import type { Shell } from '../shell.js';
import { InnerFigure } from './inner.js';
import { shareText } from './text.js';

export class Preview {
  readonly #figure;
  readonly #caption = Object.assign(document.createElement('span'), { slot: 'caption' });
  #touched = false;

  constructor(private readonly shell: Shell) {
    this.#figure = new InnerFigure(shell, '.share', ({ figure }) => {
      if (figure.touched !== this.#touched) shell.update();
      this.#touched = figure.touched;
    });
  }

  get element(): HTMLElement {
    return this.#figure.element;
  }

  show(link: string, caption: string): void {
    const { element } = this.#figure;
    const height = embedHeight(link, caption);
    // The element's own height goes by the attribute.
    const parts = keyIn(link, 'parts');
    if (parts) keepAttributes(element, { parts });
    else element.removeAttribute('parts');
    this.#figure.show(link);
    element.style.height = height ? `${height}px` : '';
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
    if (!caption) this.#caption.remove();
    else if (!this.#caption.parentNode) element.append(this.#caption);
  }

  /** What the author does in it is a reader's doing, and is not shared unless they then ask for that. */
  view(keepable: boolean): TemplateResult {
    const text = shareText[this.shell.settings.language];
    return keepable && this.#touched
      ? button(text.keepPreview, () => this.#figure.handOver())
      : html`<span class="note">${text.tryIt}</span>`;
  }
}
