// The fields beside a figure that is being marked.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { cssColour, type Lettering } from '../../core/lettering.js';
import { type Colour, MARK_COLOURS, type Mark, type Marks } from '../../core/marks.js';
import type { Language } from '../../core/words.js';
import { Edit, MAX_LABEL } from '../../generated/exports.js';
import { button, icons } from '../../shell/controls.js';
import type { Figure } from '../../shell/figure.js';
import type { Markup } from '../../shell/shell.js';
import { shareWords } from './words.js';

const MOST_ROWS = 40;

export function swatches(
  language: Language,
  marks: Marks,
  chosen: Colour,
  onChoose: (colour: Colour) => void,
): TemplateResult {
  const text = shareWords[language].marking;
  const swatch = (colour: Colour) => {
    const name = text.colours[colour || 'usual'];
    return html`<button type="button" title=${name} aria-label=${name} aria-pressed=${colour === chosen}
      .style=${`--swatch: ${cssColour(marks.swatches[colour])}`} @click=${() => onChoose(colour)}></button>`;
  };
  // Unless a page has changed the accent, the usual colour is pink.
  const colours = MARK_COLOURS.filter((colour) => colour === chosen || marks.swatches[colour] !== marks.swatches['']);
  return html`<div class="swatches" role="group" aria-label=${text.colour}>${swatch('')}${colours.map(swatch)}</div>`;
}

/** Tells the author of the labels that found no room in a picture, if there are any. */
export function unplacedWarning(language: Language, lettering: Lettering | undefined): Markup {
  if (!lettering?.firstUnplaced) return nothing;
  const { noRoom } = shareWords[language].marking;
  return html`<p class="warning unplaced" role="status">${noRoom(lettering.firstUnplaced, lettering.unplacedCount - 1)}</p>`;
}

/** It reaches the marks that are out of sight, too. */
export function markList(
  language: Language,
  marks: Marks,
  onChoose: (index: number) => void,
  onRemove: (index: number) => void,
): Markup {
  const text = shareWords[language].marking;
  const item = ({ kind, numbers, label, colour }: Mark, index: number) => {
    const name = `${kind && text.tools[kind]} ${numbers} ${label}`.trim();
    return html`<li .style=${`--swatch: ${cssColour(marks.swatches[colour])}`}>
      ${button(name, () => onChoose(index), { pressed: index === marks.chosen })}
      ${button(text.removeThat(name), () => onRemove(index), { icon: icons.close })}
    </li>`;
  };
  return marks.marks.length > 0 ? html`<ul aria-label=${text.marks}>${marks.marks.map(item)}</ul>` : nothing;
}

/** A name and a colour for each row of the input. `refused` is the row whose name has lost a semicolon. */
export function rowStyles(
  language: Language,
  figure: Figure,
  refused: number | undefined,
  onRefuse: (row?: number) => void,
): TemplateResult {
  const text = shareWords[language].marking;
  const rows = figure.input.split('\n', MOST_ROWS + 1);
  const entries = (key: string) => figure.status.keys[key]?.split(';') ?? [];
  const setter = (key: string, row: number, how: Edit) => (event: Event) => {
    const field = event.target as HTMLInputElement;
    if (field.value.includes(';')) onRefuse(row);
    const values = entries(key);
    values[row] = field.value.replaceAll(';', '');
    figure.edit({ [key]: values.join(';').replace(/;+$/, '') || null }, how);
  };
  const line = (equation: string, row: number) => {
    const colour = entries('colours')[row]?.trim().replace('gray', 'grey') ?? '';
    const option = (value: Colour | 'none') =>
      html`<option value=${value} .selected=${live(value === colour)}>${text.colours[value || 'usual']}</option>`;
    return html`<span>${equation}</span>
      <div class="field"><input aria-label=${text.nameOf(equation)} placeholder=${text.name} autocapitalize="off" maxlength=${MAX_LABEL}
        .value=${live(entries('names')[row]?.trimStart() ?? '')} @input=${setter('names', row, Edit.byTyping)} @change=${() => figure.endEdit()} @focus=${() => onRefuse()} /></div>
      <div class="field"><select aria-label=${text.colourOf(equation)} @change=${setter('colours', row, Edit.byUser)}>
        ${(['', ...MARK_COLOURS, 'none'] as const).map(option)}
      </select></div>
      ${row === refused ? html`<p class="error" role="alert">${text.noSemicolon}</p>` : nothing}`;
  };
  return html`<fieldset class="row-styles"><legend>${text.rows}</legend>${rows.slice(0, MOST_ROWS).map(line)}</fieldset>
    ${rows.length > MOST_ROWS ? html`<p class="note">${text.moreRows(MOST_ROWS)}</p>` : nothing}`;
}
