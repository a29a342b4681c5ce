// What a check found, as the page shows it: for a pasted output, and for a program's counterexample.

import { html, nothing, type TemplateResult } from 'lit-html';
import { LAB_KEYS } from '../../../core/labs.js';
import type { Changes } from '../../../core/link.js';
import { grouped } from '../../../core/words.js';
import { button } from '../../../shell/controls.js';
import type { Figure } from '../../../shell/figure.js';
import type { Markup, Shell } from '../../../shell/shell.js';
import type { Findings } from '../../check/check.js';
import { excerpt } from '../../check/differences.js';
import { type Sentence, wordFindings } from '../../check/wording.js';
import { checkText } from './text.js';

/** A batch's other wrong rows are folded away, so that the explanation stays in sight. */
const ROWS_IN_SIGHT = 3;
const MOST_QUOTED = 90;

/** Puts the bytes of `bridge_wrong_cells` on the picture, until its input changes. Null takes them off. */
export function showWrongCells(figure: Figure, cells: Uint8Array | null): void {
  figure.engine.call('bridge_show_wrong_cells', figure.session.pointer, cells);
  figure.redraw();
}

/** An input on one line, cut short if it is long. */
export function viewInput(input: string): TemplateResult {
  const start = input.slice(0, MOST_QUOTED).trim().replaceAll('\n', '; ');
  return html`<code class="sample">${start}${input.trimEnd().length > MOST_QUOTED ? '…' : ''}</code>`;
}

/** A formula is not broken at its signs. */
const unbroken = (sentence: string) => sentence.replace(/ ([=%/−×]) /g, '\u00a0$1\u00a0');

function openStep({ figure }: Shell, { lab }: Findings, see: Changes): void {
  const unpicked = Object.fromEntries(LAB_KEYS[lab].picks.map((key) => [key, null]));
  figure.edit({ ...unpicked, ...see, view: null, mode: null });
}

function viewRows({ kind, differences: [first] }: Findings, { settings }: Shell): Markup {
  if (kind !== 'cells' || first?.expected === undefined || first.actual === undefined) return nothing;
  const { expected, yours } = checkText[settings.language];
  const row = (name: string, cells: string) => html`<dt>${name}</dt><dd>${excerpt(cells, first.column, 12)}</dd>`;
  return html`<dl class="both-rows">${row(expected, first.expected)}${row(yours, first.actual)}</dl>`;
}

interface FindingsOptions {
  /** Puts the findings' input on the figure, before one of its steps is opened. */
  showInput?(): void;
  /** Takes up the offer of an input that tells several causes apart. Without this, none is made. */
  tryInput?(input: string): void;
  /** The first sentence stands under a headline already. */
  headed?: boolean;
}

/** The explanation first, and then the rows that differ. */
export function viewFindings(shell: Shell, findings: Findings, options: FindingsOptions = {}): TemplateResult {
  const { showInput, tryInput, headed } = options;
  const { language } = shell.settings;
  const text = checkText[language];
  const sentences = wordFindings(findings, language).slice(headed ? 1 : 0);
  const those = (wanted: Sentence['role']) => sentences.filter(({ role }) => role === wanted);
  const open = (see: Changes) => {
    showInput?.();
    openStep(shell, findings, see);
  };
  const seeing = ({ see }: Sentence) => (see ? button(text.seeStep, () => open(see)) : nothing);
  const line = (kind: string) => (sentence: Sentence) => html`<p class=${kind}>${unbroken(sentence.text)}</p>`;

  const cause = (sentence: Sentence) =>
    html`<div class="card cause">${line('')(sentence)}<div class="chips">${seeing(sentence)}<code>${sentence.cause}</code></div></div>`;
  const offer = ({ text: words, input = '' }: Sentence) =>
    tryInput
      ? html`<div class="card"><p>${words}</p>${viewInput(input)}<div class="chips">${button(text.copyInput, () => tryInput(input))}</div></div>`
      : nothing;
  // One button is enough: a cause's if there is one, and otherwise that of the last, most particular, sentence.
  const why = those('why');
  const linked = findings.causes.length === 0 ? why.filter(({ see }) => see).slice(-1) : [];
  const differences = those('difference');
  const folded = differences.slice(ROWS_IN_SIGHT);
  const legend = [findings.missing + findings.extra > 0 && text.legend, findings.remark?.rows && text.boxLegend];

  return html`<div class="findings">${those('form').map(line(findings.correct ? 'note' : 'form'))}
    ${those('several').map(line(''))}${those('cause').map(cause)}${those('offer').map(offer)}
    ${
      why.length > 0
        ? html`<div class="card why">${why.map(line(''))}<div class="chips">${linked.map(seeing)}</div></div>`
        : nothing
    }
    ${differences.slice(0, ROWS_IN_SIGHT).map(line('error'))}
    ${folded.length > 0 ? html`<details><summary>${text.moreRows(grouped(folded.length))}</summary>${folded.map(line('error'))}</details>` : nothing}
    ${those('totals').length > 0 ? viewRows(findings, shell) : nothing}
    ${those('totals').map((totals) => html`<p class="note">${totals.text}. ${legend.filter(Boolean).join(' ')}</p>`)}</div>`;
}
