// A textarea. It is the whole field for an input of one value, and stands in for CodeMirror in a first picture.
import { html, nothing, render } from 'lit-html';
import { keepAttributes } from '../controls.js';
import { FIELD_ATTRIBUTES, type Field, type FieldEvents, type FieldState, isPaste } from './field.js';

/** A browser lays out every line of a textarea, so a longer text is shown cut to this length, and read-only. */
export const MOST_PLAIN = 20_000;

const GUTTER_LINES = 24;

export class PlainField implements Field {
  readonly element = document.createElement('div');
  readonly area = document.createElement('textarea');
  composing = false;
  #state: FieldState | undefined;
  #shown = '';

  constructor(events: FieldEvents) {
    const { area } = this;
    this.element.className = 'plain-field';
    keepAttributes(area, { ...FIELD_ATTRIBUTES, wrap: 'off' });
    const paste = (event: Event, text: string) => {
      event.preventDefault();
      if (!area.readOnly) events.pasted(text, area.selectionStart, area.selectionEnd);
    };
    area.addEventListener('paste', (event) => paste(event, event.clipboardData?.getData('text') ?? ''));
    let whole = false;
    area.addEventListener('beforeinput', (event) => {
      whole = area.selectionEnd - area.selectionStart === area.value.length;
      if (isPaste(event.data ?? '', event.isComposing)) paste(event, event.data ?? '');
      else if (!this.#state?.gutter && /^insert(LineBreak|Paragraph)/.test(event.inputType)) {
        event.preventDefault();
        events.left();
      }
    });
    area.addEventListener('input', (event) => {
      this.#shown = area.value;
      events.typed(area.value, (event as InputEvent).inputType === 'insertLineBreak', whole);
    });
    for (const type of ['compositionstart', 'compositionend'])
      area.addEventListener(type, () => {
        this.composing = type === 'compositionstart';
      });
    area.addEventListener('click', () => events.moved(area.value.slice(0, area.selectionStart).split('\n').length));
    area.addEventListener('blur', () => events.left());
    area.addEventListener('scroll', () => this.element.classList.toggle('scrolled', area.scrollTop > 0));
  }

  focus(): void {
    this.area.focus();
  }

  show(state: FieldState): void {
    const { area } = this;
    const { text, cursor, gutter } = state;
    this.#state = state;
    if (text !== this.#shown) {
      area.value = text.slice(0, MOST_PLAIN);
      area.readOnly = text.length > MOST_PLAIN;
    }
    this.#shown = text;
    if (cursor !== undefined) area.setSelectionRange(cursor, cursor);
    keepAttributes(area, { placeholder: state.placeholder, 'aria-invalid': String(state.invalid) });
    const rows = gutter && area.value.split('\n', GUTTER_LINES).map((_, i) => gutter(i + 1));
    const cells = rows?.map(
      ({ label, kind, colour }) => html`<div class="row ${kind}" .style=${`--swatch: ${colour}`}>${label}</div>`,
    );
    render(html`${cells ? html`<div class="gutter" aria-hidden="true">${cells}</div>` : nothing}${area}`, this.element);
  }
}
