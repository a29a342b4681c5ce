// The embed itself, to try before it is pasted.

import { html, type TemplateResult } from 'lit-html';
import { difference, keyIn } from '../../core/link.js';
import { button, keepAttributes } from '../../shell/controls.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { embedHeight } from '../export/snippets.js';
import type { Form } from './form.js';
import { InnerFigure } from './inner-figure.js';
import { unplacedWarning } from './marking-fields.js';

export class Preview {
  readonly #figure: InnerFigure;
  readonly #caption = Object.assign(document.createElement('span'), { slot: 'caption' });
  /** The figure's link, once it has been changed here. */
  #changed: string | undefined;
  /** What the warning about labels with no room was last made from. */
  #unplaced = '';

  constructor(private readonly shell: Pick<Shell, 'figure' | 'settings' | 'update'>) {
    this.#figure = new InnerFigure(shell, '.share', ({ figure }) => {
      const changed = figure.changedByReader ? figure.link() : undefined;
      const { lettering } = this.#figure;
      const unplaced = lettering?.firstUnplaced ? `${lettering.unplacedCount} ${lettering.firstUnplaced}` : '';
      if (changed !== this.#changed || unplaced !== this.#unplaced) shell.update();
      [this.#changed, this.#unplaced] = [changed, unplaced];
    });
  }

  get element(): HTMLElement {
    return this.#figure.element;
  }

  warning(): Markup {
    return unplacedWarning(this.shell.settings.language, this.#figure.lettering);
  }

  show(link: string, caption: string): void {
    const { element } = this.#figure;
    const height = embedHeight(link, caption);
    // The element's styles take its height from this attribute, and cannot see the link.
    const parts = keyIn(link, 'parts');
    if (parts) keepAttributes(element, { parts });
    else element.removeAttribute('parts');
    this.#figure.show(link);
    // The preview of a locked exercise is inert, or it would give hints and the solution without a record.
    element.inert = !!this.shell.figure.status.task?.locked;
    element.style.height = height ? `${height}px` : '';
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
    if (!caption) this.#caption.remove();
    else if (!this.#caption.parentNode) element.append(this.#caption);
  }

  /** A link for the prose that shows what the preview does, whichever other link a reader has pressed before it. */
  change(): string {
    const figure = this.#figure.shell?.figure;
    const before = figure?.resetLink;
    if (!figure || before === undefined || figure.errors.length > 0) return '';
    const keys = difference(before, figure.link());
    return keys && `reset&${keys}`;
  }

  /** Changes made in the preview are shared only if the author presses the button that this shows. */
  view({ text, exercise }: Form): TemplateResult {
    return this.#changed && !exercise
      ? button(text.keepPreview, () => this.#figure.handOver())
      : html`<span class="note">${this.element.inert ? text.notHere : text.tryIt}</span>`;
  }
}
