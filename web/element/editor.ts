// The input: one textarea, with a gutter that is drawn only for the lines in view.

import { html, nothing, type TemplateResult } from 'lit-html';
import { decodeFile } from '../core/decode.js';
import { faultOf } from '../core/errors.js';
import { wordFault } from '../core/messages.js';
import type { Report } from '../core/status.js';
import { Edit } from '../generated/exports.js';
import { labTexts } from '../labs/index.js';
import type { Running } from './app.js';
import { keepAttributes } from './controls.js';
import { MAX_PAGE_INPUT } from './figure.js';

/** Pixels, as .editor in styles/panels.css. */
const LINE_HEIGHT = 26;
const MOST_MESSAGES = 3;

/** A browser lays out every line of a textarea. Past any judge's input that takes seconds, so only the start is shown. */
const MOST_LINES = 60_000;
const FIRST_LINES = 10_000;

/** The first row of the input that stands on a line, if any does. */
function rowOn(line: number, { runs }: Report, rows: number): number | undefined {
  let index = runs.findIndex(([, first]) => first >= line);
  if (runs[index]?.[1] !== line) index = (index < 0 ? runs.length : index) - 1;
  const run = runs[index];
  const row = run && run[0] + line - run[1];
  return row && row < (runs[index + 1]?.[0] ?? rows + 1) ? row : undefined;
}

export async function openFile(app: Running, file: File | undefined): Promise<void> {
  if (!file) return;
  // UTF-16 is twice as long as the text that it holds.
  if (file.size > 2 * MAX_PAGE_INPUT + 2) app.tell(wordFault(faultOf('input-too-long-for-page'), app.language), 4);
  else app.figure?.enter(decodeFile(new Uint8Array(await file.arrayBuffer())), Edit.byPasting);
}

export class Editor {
  readonly area = document.createElement('textarea');
  #app: Running | undefined;
  #shown = '';
  /** The end of the input, when it is too long for the textarea. */
  #unshown = '';
  #pasted = '';

  constructor() {
    const { area } = this;
    Object.assign(area, { id: 'input', wrap: 'off', spellcheck: false, autocapitalize: 'off', autocomplete: 'off' });
    area.setAttribute('autocorrect', 'off');
    area.setAttribute('aria-describedby', 'messages');
    area.addEventListener('paste', (event) => this.#onPaste(event));
    area.addEventListener('beforeinput', () => this.#beforeEdit());
    area.addEventListener('input', (event) => this.#onInput(event as InputEvent));
    area.addEventListener('blur', () => queueMicrotask(() => this.#app?.figure?.settle()));
    area.addEventListener('scroll', () => this.#app?.render());
    area.addEventListener('click', () => this.#pickRow());
    area.addEventListener('keyup', ({ key }) => /^Arrow(Up|Down)$/.test(key) && this.#pickRow());
    area.addEventListener('keydown', (event) => {
      const { figure } = this.#app ?? {};
      if (event.key !== 'Enter' || event.isComposing || !figure?.lab || labTexts[figure.lab].rows) return;
      event.preventDefault();
      figure.settle();
    });
  }

  /** Puts the figure's input in the textarea, unless it came from there. */
  sync(app: Running): void {
    const { figure } = app;
    this.#app = app;
    if (figure.input !== this.#shown) {
      const lines = figure.input.split(/\r\n?|\n/);
      this.#unshown = lines.length > MOST_LINES ? `\n${lines.splice(FIRST_LINES).join('\n')}` : '';
      this.area.value = lines.join('\n');
    }
    this.#shown = figure.input;
    keepAttributes(this.area, {
      placeholder: figure.lab ? labTexts[figure.lab].placeholder : '',
      'aria-invalid': String(!figure.typing && figure.report.errors.length > 0),
    });
  }

  view(app: Running): TemplateResult {
    const { figure, language } = app;
    const errors = figure.typing ? [] : figure.errors;
    const notes = figure.typing || errors.length > 0 ? [] : figure.report.notes;
    const messages = [...errors, ...notes];
    const rows = figure.lab && labTexts[figure.lab].rows;
    return html`
      <div class="editor ${rows ? 'rows' : ''}" .style=${`--lines: ${figure.input.slice(0, 2000).split('\n').length}`}>${rows ? this.#gutter(app) : nothing}${this.area}</div>
      <div id="messages" role="status">
        ${this.#unshown ? html`<p class="note">${app.text.unshown}</p>` : nothing}
        ${messages.slice(0, MOST_MESSAGES).map((fault) => html`<p class=${errors.length > 0 ? 'error' : 'note'}>${wordFault(fault, language, errors.length > 0 && !!rows)}</p>`)}
        ${messages.length > MOST_MESSAGES ? html`<p class="note">${app.text.more(messages.length - MOST_MESSAGES)}</p>` : nothing}
      </div>`;
  }

  #gutter({ figure }: Running): TemplateResult {
    const { status, report } = figure;
    const rows = figure.lab && labTexts[figure.lab].rows;
    const { scrollTop } = this.area;
    const first = Math.floor(scrollTop / LINE_HEIGHT) + 1;
    const count = Number(status.facts?.rows ?? 0);
    const bad = new Set(figure.typing ? [] : report.errors.map(({ line }) => line));
    const lines = Array.from({ length: 24 }, (_, i) => first + i).map((line) => {
      const row = rowOn(line, report, count);
      const colour = rows?.coloured && row && !bad.has(line) && status.series[(row - 1) % status.series.length];
      const style = colour ? `--swatch: #${colour.toString(16).padStart(6, '0')}` : '';
      const picked = rows && row && count > 1 && String(row) === (status.keys[rows.key] ?? rows.usual);
      return html`<div class="${bad.has(line) ? 'bad' : ''} ${picked ? 'picked' : ''}" .style=${style}>${bad.has(line) ? '!' : row}</div>`;
    });
    return html`<div class="gutter" aria-hidden="true" .style=${`top: ${-(scrollTop % LINE_HEIGHT)}px`}>${lines}</div>`;
  }

  /** Replacing all that is shown replaces the whole input. */
  #beforeEdit(): void {
    const { selectionStart, selectionEnd, value } = this.area;
    if (selectionEnd - selectionStart === value.length) this.#unshown = '';
  }

  #onPaste(event: ClipboardEvent): void {
    const { selectionStart, selectionEnd, value } = this.area;
    this.#pasted = event.clipboardData?.getData('text') ?? '';
    if (this.#pasted.length < MOST_LINES) return;
    // The browser would lay all of it out before the input event.
    event.preventDefault();
    this.#beforeEdit();
    this.#shown = '';
    this.#enter(value.slice(0, selectionStart) + this.#pasted + value.slice(selectionEnd) + this.#unshown, true);
  }

  #onInput({ inputType, data }: InputEvent): void {
    this.#shown = this.area.value + this.#unshown;
    // A phone's keyboard pastes by inserting.
    this.#enter(this.#shown, /^insertFrom(Paste|Drop)/.test(inputType ?? '') || /[[{].*[\]}]/s.test(data ?? ''));
  }

  #enter(text: string, pasting: boolean): void {
    const figure = this.#app?.figure;
    if (!figure?.lab) return;
    const pasted = this.#pasted;
    this.#pasted = '';
    figure.enter(text, pasting ? Edit.byPasting : Edit.byTyping);
    // A whole test case pasted among the old rows is meant to replace them.
    if (pasting && pasted && pasted !== text && /^(mixed-forms|two-lists)$/.test(figure.errors[0]?.code ?? '')) {
      figure.act('travel', -1);
      figure.enter(pasted, Edit.byPasting);
    }
    // A size is whole at every keystroke, so its picture need not wait.
    if (!labTexts[figure.lab].rows && figure.solved) figure.settle();
  }

  #pickRow(): void {
    const figure = this.#app?.figure;
    const rows = figure?.lab && labTexts[figure.lab].rows;
    if (!figure?.solved || !rows || figure.status.step) return;
    const line = this.area.value.slice(0, this.area.selectionStart).split('\n').length;
    const row = rowOn(line, figure.report, Number(figure.status.facts?.rows));
    if (row && String(row) !== (figure.status.keys[rows.key] ?? rows.usual))
      figure.edit({ ...rows.clears, [rows.key]: String(row) });
  }
}
