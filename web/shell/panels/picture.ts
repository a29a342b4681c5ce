// The canvas, what lies over it, and the picture in words.
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordFault } from '../../core/messages.js';
import { labs } from '../../labs/index.js';
import { keepAttributes } from '../controls.js';
import type { Change } from '../figure.js';
import type { Panel, Shell } from '../shell.js';
import { resetButton } from './bar.js';

export const legendOf = (legend: object): TemplateResult =>
  html`<span class="legend">${Object.entries(legend).map(([colour, entry]) => html`<span class=${colour}>${entry}</span>`)}</span>`;

export class Picture implements Panel {
  /** What is pointed at or picked. */
  #readout = '';
  #description = '';
  /** The prose around a link says what it shows, so no readout need cover the picture. */
  #setByLink = false;
  #announced: string | undefined;
  #labelWords = '';

  constructor(private readonly shell: Pick<Shell, 'figure' | 'settings' | 'canvasView' | 'box' | 'element'>) {}

  update({ state, source }: Change): void {
    const { figure, settings, canvasView, box } = this.shell;
    if (state) this.#setByLink = source === 'link';
    const { lab, facts, readout, pencil, grabs } = figure.status;
    const words = lab && labs[lab].words[settings.language];
    this.#description = (facts && words?.describe(facts, figure.revealed)) ?? '';
    this.#readout = (readout && words?.readouts[readout.say]?.(readout)) ?? '';
    this.#announce();
    this.#setLabelWords(words?.labels);
    keepAttributes(canvasView.element, {
      'aria-label': words?.name ?? 'Lattice Lab',
      class: `canvas-view ${box.takesOneFinger ? 'takes-one-finger' : ''} ${pencil ? 'pencil' : grabs ? 'grabs' : ''}`,
    });
  }

  view(inputInSight: boolean): TemplateResult {
    const { figure, canvasView, settings } = this.shell;
    const { text, language } = settings;
    const { lab, status, changedByReader, typing } = figure;
    const [fault] = figure.errors;
    // An error covers the picture if the input panel is out of sight, or if there is no picture.
    const blocking = fault && !typing && (!inputInSight || !status.facts);
    // A bare picture has no room for a readout under it, so the readout lies on the half that the pointer is not in.
    const chip =
      this.#readout &&
      settings.controls === 'none' &&
      !status.step &&
      (status.pointing || (changedByReader && !this.#setByLink));
    // An exercise and a walkthrough have Reset among their own buttons, where it covers no label.
    const resetsElsewhere = status.task || (status.step && settings.shows('steps'));
    return html`<div class="picture ${status.step ? 'of-step' : ''}" part="picture">
        ${canvasView.element}
        <div class="overlay">
          ${blocking ? html`<p class="error" role="alert">${wordFault(fault, language, !!lab && !!labs[lab].rows)}</p>` : nothing}
          ${blocking && !lab ? html`<pre tabindex="0">${figure.link().slice(0, 2000)}</pre>` : nothing}
          ${blocking && !status.facts && !changedByReader ? html`<slot></slot>` : nothing}
          ${figure.working ? html`<progress max="100" value=${status.percent} aria-label=${text.solving}></progress>` : nothing}
          ${chip ? html`<p class="chip ${canvasView.pointerAbove ? 'below' : ''}">${this.#readout}</p>` : nothing}
        </div>
        ${resetsElsewhere ? nothing : resetButton(this.shell)}
        <p id="description" class="unseen" aria-live="polite">${typing ? '' : this.#description} ${status.step ? '' : this.#readout}</p>
        <p id="keys" hidden>${text.hints.keys}</p>
      </div>`;
  }

  /** The line under the picture. While nothing is pointed at or picked, it has the legend or says what to touch. */
  readout(): TemplateResult {
    const { figure, settings } = this.shell;
    const { lab, facts, pencil, readout } = figure.status;
    const words = lab && facts && labs[lab].words[settings.language];
    const legend = !settings.mode && words?.legend;
    const hint = pencil && (!readout || readout.say === 'point') && words?.pencil?.hint;
    return html`<div class="readout"><p>${hint || this.#readout || (legend ? legendOf(legend) : words?.hint)}</p></div>`;
  }

  #setLabelWords(labels: object = {}): void {
    const words = Object.entries(labels).flat().join('|');
    if (words === this.#labelWords) return;
    this.#labelWords = words;
    const { figure } = this.shell;
    figure.engine.call('bridge_label_words', figure.session.pointer, words);
    figure.redraw();
  }

  #announce(): void {
    const { figure, element } = this.shell;
    const { readout } = figure.status;
    const values = JSON.stringify(readout);
    if (values === this.#announced) return;
    this.#announced = values;
    const detail = { ...readout, text: this.#readout };
    // A listener may change the figure, which must not happen in the middle of a redraw.
    queueMicrotask(() => element.dispatchEvent(new CustomEvent('point', { detail, bubbles: true })));
  }
}
