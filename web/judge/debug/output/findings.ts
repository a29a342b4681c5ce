// What a check found, as the page shows it: for a pasted output, and for a program's counterexample.

import { html, nothing, type TemplateResult } from 'lit-html';
import { LAB_KEYS } from '../../../core/labs.js';
import { type Changes, removing } from '../../../core/link.js';
import { grouped, type Language } from '../../../core/words.js';
import { button } from '../../../shell/controls.js';
import type { Figure } from '../../../shell/figure.js';
import type { Markup, Shell } from '../../../shell/shell.js';
import type { Findings } from '../../check/check.js';
import { excerpt, type Sentence, wordFindings } from '../../check/wording.js';
import { debugWords } from '../words.js';

/** A batch's other wrong rows are folded away, so that the explanation stays in sight. */
const ROWS_IN_SIGHT = 3;
const MOST_QUOTED = 90;

/** Puts the bytes of `bridge_wrong_cells` on the picture, until its input changes. Null takes them off. */
export function showWrongCells(figure: Figure, cells: Uint8Array | null): void {
  figure.engine.call('bridge_show_highlights', figure.session.pointer, cells);
  figure.redraw();
}

/** An input on one line, cut short if it is long. */
export function viewInput(input: string): TemplateResult {
  const start = input.slice(0, MOST_QUOTED).trim().replaceAll('\n', '; ');
  return html`<code class="sample">${start}${input.trimEnd().length > MOST_QUOTED ? '…' : ''}</code>`;
}

/** A formula is not broken at its signs. */
const unbroken = (sentence: string) => sentence.replace(/ ([=%/−×]) /g, '\u00a0$1\u00a0');

function openStep(figure: Figure, { lab }: Findings, see: Changes): void {
  figure.edit({ ...removing(LAB_KEYS[lab].picks), ...see, view: null, mode: null });
}

function viewRows({ kind, differences: [first] }: Findings, language: Language): Markup {
  if (kind !== 'cells' || first?.expected === undefined || first.actual === undefined) return nothing;
  const { expected, yours } = debugWords[language].output;
  const row = (name: string, cells: string) => html`<dt>${name}</dt><dd>${excerpt(cells, first.column, 12)}</dd>`;
  return html`<dl class="both-rows">${row(expected, first.expected)}${row(yours, first.actual)}</dl>`;
}

interface FindingsOptions {
  /** Puts the findings' input on the figure, before one of its steps is opened. */
  showInput?(): void;
  /** Called with the input that tells several causes apart. Without it, that input is not offered. */
  tryInput?(input: string): void;
  /** The first sentence is left out, because the headline has shown it. */
  headed?: boolean;
}

/** The explanation first, and then the rows that differ. */
export function viewFindings(
  shell: Pick<Shell, 'figure' | 'settings'>,
  findings: Findings,
  options: FindingsOptions = {},
): TemplateResult {
  const { showInput, tryInput, headed } = options;
  const { language } = shell.settings;
  const text = debugWords[language].output;
  const sentences = wordFindings(findings, language).slice(headed ? 1 : 0);
  const those = (wanted: Sentence['role']) => sentences.filter(({ role }) => role === wanted);
  const open = (see: Changes) => {
    showInput?.();
    openStep(shell.figure, findings, see);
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
    ${those('totals').length > 0 ? viewRows(findings, language) : nothing}
    ${those('totals').map((totals) => html`<p class="note">${totals.text}. ${legend.filter(Boolean).join(' ')}</p>`)}</div>`;
}
