// The input and its messages. The figure owns the text; a field only shows it and reports what the reader does.
import { html, nothing, type TemplateResult } from 'lit-html';
import { faultOf } from '../../core/errors.js';
import { cssColour } from '../../core/lettering.js';
import { wordFault } from '../../core/messages.js';
import type { Fault, Report } from '../../core/status.js';
import { Edit } from '../../generated/exports.js';
import { labs } from '../../labs/index.js';
import type { Field, FieldEvents, GutterRow } from '../editor/field.js';
import { planPaste } from '../editor/paste.js';
import { MOST_PLAIN, PlainField } from '../editor/plain.js';
import { type Change, MAX_PAGE_INPUT } from '../figure.js';
import { readFile } from '../files.js';
import { lazy, type Made } from '../lazy.js';
import type { Markup, Panel, Shell } from '../shell.js';

const MOST_MESSAGES = 3;

/** The first row of the input that stands on a line, if any does. */
function rowOn(line: number, { runs }: Report, rows: number): number | undefined {
  let index = runs.findIndex(([, first]) => first >= line);
  if (runs[index]?.[1] !== line) index = (index < 0 ? runs.length : index) - 1;
  const run = runs[index];
  const row = run && run[0] + line - run[1];
  return row && row < (runs[index + 1]?.[0] ?? rows + 1) ? row : undefined;
}

interface InputExtras {
  /** `actions` go in the heading, and `beside` next to the field. */
  actions?: Markup;
  beside?: Markup;
  /** Whether a fault is shown beside some other field. */
  elsewhere?(fault: Fault): boolean;
}

export class Input implements Panel, FieldEvents {
  /** Sees each paste first, and returns true to keep it out of the input. */
  intercept: ((pasted: string) => boolean) | undefined;
  readonly #plain = new PlainField(this);
  #rich: Made<'editor', 'RowsField'> | undefined;
  #field: Field = this.#plain;
  #readerCameNear = false;
  /** The textarea's selection, kept until CodeMirror has replaced it. */
  #handover: [anchor: number, head: number] | undefined;
  #cursor: number | undefined;
  /** Notes on what the last paste left out. They are shown while `text` is still the input. */
  #paste = { text: '', notes: [] as Fault[] };
  /** All that the field's look depends on, besides the input. */
  #shownKey = '';

  constructor(private readonly shell: Pick<Shell, 'figure' | 'settings' | 'notices' | 'loads' | 'root' | 'update'>) {
    for (const type of ['focus', 'pointerenter', 'scroll', 'compositionend'])
      this.#plain.area.addEventListener(type, () => {
        this.#readerCameNear = true;
        shell.update();
      });
  }

  get #rows() {
    const { lab } = this.shell.figure;
    return lab && labs[lab].rows;
  }

  update({ model }: Change): void {
    const { figure, settings } = this.shell;
    const { lab, status, report, typing, input } = figure;
    const rows = this.#rows;
    const field = this.#chooseField();
    const shownKey = [typing, settings.theme, status.series, rows && status.keys[rows.key], this.#cursor].join();
    if (!lab || (!model && field === this.#field && shownKey === this.#shownKey)) return;
    field.show({
      text: input,
      cursor: this.#cursor,
      placeholder: labs[lab].placeholder,
      invalid: !typing && report.errors.length > 0,
      gutter: rows && ((line) => this.#gutterRow(line)),
      skipped: report.skipped,
    });
    [this.#field, this.#shownKey, this.#cursor] = [field, shownKey, undefined];
  }

  view({ actions, beside, elsewhere }: InputExtras = {}): TemplateResult {
    const { figure, settings } = this.shell;
    const { language, text } = settings;
    const { lab, typing, input } = figure;
    const errors = typing ? [] : figure.errors.filter((fault) => !elsewhere?.(fault));
    const notes = [...(input === this.#paste.text ? this.#paste.notes : []), ...figure.report.notes];
    const messages = typing || figure.errors.length > 0 ? errors : notes;
    const kind = errors.length > 0 ? 'error' : 'note';
    return html`<div part="input" class="panel input ${this.#rows ? '' : 'single'}">
      <div class="heading"><span id="input-title" class="title">${lab && labs[lab].words[language].input}</span>${actions}</div>
      <div class="entry">
        <div class="editor ${this.#rows ? 'rows' : ''} ${errors.length > 0 ? 'invalid' : ''}" .style=${`--lines: ${input.slice(0, 2000).split('\n').length}`}>${this.#field.element}</div>
        ${beside}
      </div>
      <div id="messages" role="status">
        ${messages.slice(0, MOST_MESSAGES).map((fault) => html`<p class=${kind}>${wordFault(fault, language, kind === 'error' && !!this.#rows)}</p>`)}
        ${messages.length > MOST_MESSAGES ? html`<p class="note">${text.more(messages.length - MOST_MESSAGES)}</p>` : nothing}
      </div>
    </div>`;
  }

  measure(): void {
    if (this.#handover) this.#rich?.focus(...this.#handover);
    this.#handover = undefined;
  }

  destroy(): void {
    this.#rich?.destroy();
  }

  clear(): void {
    this.shell.figure.replace('', Edit.byUser);
    this.shell.notices.tell('');
    this.#field.focus();
  }

  async openFile(file: File): Promise<void> {
    const { notices, settings, figure } = this.shell;
    // UTF-16 is twice as long as the text that it holds.
    if (file.size > 2 * MAX_PAGE_INPUT + 2)
      notices.tell(wordFault(faultOf('input-too-long-for-page'), settings.language), 4);
    else this.pasted(await readFile(file), 0, figure.input.length);
  }

  typed(text: string, ends: boolean, whole: boolean): void {
    const { figure } = this.shell;
    if (ends) figure.endEdit();
    figure.type(text, whole || text === '');
    // An input of one value is complete after every keystroke, so its picture need not wait.
    if (!this.#rows && figure.solved) figure.pauseTyping();
  }

  pasted(clipboard: string, from: number, to: number): void {
    const { figure, notices, settings } = this.shell;
    const lines = (text: string) => text.replace(/\r\n?/g, '\n');
    const [old, pasted] = [lines(figure.input), lines(clipboard)];
    const [before, after] = [old.slice(0, from), old.slice(to)];
    if (!figure.lab || this.intercept?.(pasted)) return;
    if (!this.#rows || pasted.length > MAX_PAGE_INPUT) {
      if (before || after) figure.enter(before + pasted + after, Edit.byUser);
      else figure.replace(pasted);
      this.#cursor = figure.input.length - after.length;
      return;
    }
    const { text, cursor, whole, notes } = planPaste(figure.engine, figure.lab, before, pasted, after);
    this.#cursor = cursor;
    this.#paste = { text, notes };
    if (whole) figure.replace(text, Edit.byUser);
    else figure.enter(text, Edit.byUser);
    if (whole && (before + after).trim()) notices.tell(settings.text.replaced, 3);
  }

  moved(line?: number): void {
    const { figure } = this.shell;
    const rows = this.#rows;
    figure.endEdit();
    if (!line || !figure.solved || !rows || figure.status.step) return;
    const row = rowOn(line, figure.report, Number(figure.status.facts?.rows));
    if (row && String(row) !== (figure.status.keys[rows.key] ?? rows.usual))
      figure.edit({ ...rows.clears, [rows.key]: String(row) });
  }

  /** A redraw that moves the field also blurs it, so the focus is looked at afterwards. */
  left(): void {
    queueMicrotask(() =>
      this.shell.root.activeElement?.id === 'input' && this.#rows ? undefined : this.shell.figure.endEdit(),
    );
  }

  /** CodeMirror is fetched for a screen that shows the input, for a long input, or once the reader points at the field. */
  #chooseField(): Field {
    const { shell } = this;
    const { figure, settings } = shell;
    if (!this.#rows || settings.controls === 'none') return this.#plain;
    const needed =
      this.#readerCameNear || (settings.mode && settings.mode !== 'learn') || figure.input.length > MOST_PLAIN;
    const editor = needed && !this.#plain.composing && shell.loads.want(lazy.editor);
    if (editor && !this.#rich) {
      const { area } = this.#plain;
      if (shell.root.activeElement === area) this.#handover = [area.selectionStart, area.selectionEnd];
      this.#rich = new editor.RowsField(shell.root, this);
    }
    return this.#rich ?? this.#plain;
  }

  #gutterRow(line: number): GutterRow {
    const { status, report, typing } = this.shell.figure;
    const rows = this.#rows;
    const count = Number(status.facts?.rows ?? 0);
    const row = rowOn(line, report, count);
    if (!typing && report.errors.some((fault) => fault.line === line))
      return { label: '!', kind: 'bad', colour: 'none' };
    const colour = rows?.coloured && row && status.series[(row - 1) % status.series.length];
    const picked = rows && count > 1 && String(row) === (status.keys[rows.key] ?? rows.usual);
    return {
      label: row && count > 1 ? String(row) : '',
      kind: picked ? 'picked' : '',
      colour: colour ? cssColour(colour) : 'none',
    };
  }
}
