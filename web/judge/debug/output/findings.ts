// The pieces of an explanation that a pasted output and a program's counterexample share.

import { html, nothing, type TemplateResult } from 'lit-html';
import { LAB_KEYS, type LabName } from '../../../core/labs.js';
import { removing } from '../../../core/link.js';
import type { Language } from '../../../core/words.js';
import { button } from '../../../shell/controls.js';
import type { Figure } from '../../../shell/figure.js';
import type { Markup } from '../../../shell/shell.js';
import type { Sentence } from '../../check/wording.js';
import { debugWords } from '../words.js';

const MOST_QUOTED = 90;

/** Puts the bytes of `bridge_wrong_cells` on the picture, until its input changes. Null takes them off. */
export function showWrongCells(figure: Figure, cells: Uint8Array | null): void {
  figure.engine.call('bridge_show_highlights', figure.session.pointer, cells);
  figure.redraw();
}

/** Keeps the formulas in a sentence from breaking across lines at their signs. */
export const withWholeFormulas = (sentence: string): string => sentence.replace(/ ([=%/−×]) /g, '\u00a0$1\u00a0');

/** An input on one line, cut short if it is long. */
export function viewInput(input: string): TemplateResult {
  const start = input.slice(0, MOST_QUOTED).trim().replaceAll('\n', ' ↵ ');
  return html`<code class="sample">${start}${input.trimEnd().length > MOST_QUOTED ? '…' : ''}</code>`;
}

/** Opens the step of the walkthrough that a sentence points to. `showInput` first puts its input on the figure. */
export function lessonButton(
  figure: Figure,
  lab: LabName,
  sentence: Sentence | undefined,
  language: Language,
  showInput?: () => void,
): Markup {
  if (!sentence?.see) return nothing;
  return button(debugWords[language].seeStep, () => {
    showInput?.();
    figure.edit({ ...removing(LAB_KEYS[lab].picks), ...sentence.see, view: null, mode: null });
  });
}
