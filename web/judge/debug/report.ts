// A verdict in detail: the two inputs side by side, why they differ, what was wrong with the output, and the speed.
import { html, nothing, type TemplateResult } from 'lit-html';
import { download } from '../../app/export/download.js';
import type { LabName } from '../../core/labs.js';
import { type Language, visible } from '../../core/words.js';
import { button } from '../../shell/controls.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { labWords } from '../labs/index.js';
import { type Example, type Failure, type Judgement, type Speed, wordJudgement } from '../search/index.js';
import { formatSeconds, wordSummary } from '../search/wording.js';
import type { CounterexampleView } from './counterexample.js';
import { viewFindings } from './output/findings.js';
import { debugWords } from './words.js';

type Needs = Pick<Shell, 'figure' | 'notices' | 'settings'>;

const ROWS_IN_CARD = 6;
const MOST_ROWS = 40;
const MOST_COLUMNS = 160;

/** The start of a text, with nothing in it that cannot be seen. */
function excerpt(text: string): string {
  const rows = text.replace(/\r?\n$/, '').split(/\r?\n/, MOST_ROWS + 1);
  const cut = (row: string) =>
    visible(row.slice(0, MOST_COLUMNS).replaceAll('\t', '    ')) + (row.length > MOST_COLUMNS ? '…' : '');
  return rows.map((row, index) => (index < MOST_ROWS ? cut(row) : '…')).join('\n');
}

const quoted = (summary: string, text: string | undefined, open = false): Markup =>
  text?.trim()
    ? html`<details ?open=${open}><summary>${summary}</summary><pre tabindex="0">${excerpt(text)}</pre></details>`
    : nothing;

/**
 * An input's rows. Those that the `other` input lacks matter most, so they are stressed and are the last to be left
 * out.
 */
function rowsOf(lab: LabName, example: Example, other: Example | undefined, language: Language): TemplateResult {
  if (example.large) return html`<span>${wordSummary(lab, example, language)}</span>`;
  const common = new Set((other ?? example).rows.map(String));
  const rows = example.rows.map((row) => ({ words: labWords(lab, language).row(row), own: !common.has(String(row)) }));
  const kept = [...rows].sort((a, b) => Number(b.own) - Number(a.own)).slice(0, ROWS_IN_CARD);
  const left = rows.length - kept.length;
  return html`${rows.filter((row) => kept.includes(row)).map(({ words, own }) => html`<span class=${own ? 'own' : ''}>${words}</span>`)}
    ${left > 0 ? html`<span class="note">${debugWords[language].moreRows(left)}</span>` : nothing}`;
}

function inputs(
  shell: Needs,
  counterexampleView: CounterexampleView,
  { lab, passes }: Judgement,
  failure: Failure,
): TemplateResult {
  const { settings, notices } = shell;
  const text = debugWords[settings.language];
  const card = (example: Example, other: Example | undefined, kind: 'fails' | 'passes') =>
    html`<button type="button" class="example ${kind}" title=${text.showOnPicture} aria-pressed=${counterexampleView.isShown(example)} @click=${() => counterexampleView.show(example)}>
      <b>${text[kind]}</b>${rowsOf(lab, example, other, settings.language)}
    </button>`;
  return html`<div class="pair">${card(failure, passes, 'fails')}${passes ? card(passes, failure, 'passes') : nothing}</div>
    <div class="links">
      ${failure.large ? button(text.saveInput, () => download(failure.input, `${lab}-input.txt`), { class: 'inline' }) : nothing}
      ${button(text.copyInput, () => notices.copy(failure.input), { class: 'inline' })}
    </div>`;
}

function results({ expected, actual, findings }: Failure, language: Language): TemplateResult {
  const text = debugWords[language];
  const side = (name: string, result: string) =>
    html`<div><p class="note">${name}</p><pre tabindex="0">${excerpt(result) || text.nothing}</pre></div>`;
  return html`<details ?open=${!!findings && !findings.compared}>
    <summary>${text.results}</summary>
    <div class="pair">${side(text.expected, expected)}${side(text.actual, actual)}</div>
  </details>`;
}

/** Bars for the program's time and the model solution's. A run that was stopped is drawn at its time limit. */
function timeBars({ seconds, modelSeconds }: Speed, allowed: number | undefined, language: Language): Markup {
  const words = debugWords[language].speed;
  const own = seconds ?? allowed;
  if (own === undefined || modelSeconds === undefined) return nothing;
  const bar = (name: string, time: number, more = '') =>
    html`<span>${name}</span><i .style=${`width: ${(100 * time) / Math.max(own, modelSeconds, 1e-3)}%`}></i>
      <span>${more}${words.seconds(formatSeconds(time))}</span>`;
  return html`<div class="race" aria-hidden="true">${bar(words.own, own, seconds === undefined ? '> ' : '')}${bar(words.model, modelSeconds)}</div>`;
}

export function viewReport(
  shell: Needs,
  counterexampleView: CounterexampleView,
  judgement: Judgement,
  actions: Markup,
): TemplateResult {
  const { language } = shell.settings;
  const text = debugWords[language];
  const { failure, speed, log, places } = judgement;
  const words = wordJudgement(judgement, language);
  const reasons = [...words.traits, words.contrast].filter(Boolean);
  const why =
    reasons.length === 0
      ? nothing
      : html`<div class="card reasons">
    <b>${text.why}</b>${reasons.map((reason) => html`<p>${reason}</p>`)}
  </div>`;
  const found = failure?.findings
    ? viewFindings(shell, failure.findings, { showInput: () => counterexampleView.show(failure) })
    : nothing;
  // A known cause has the fix, so it comes first.
  return html`${failure ? inputs(shell, counterexampleView, judgement, failure) : nothing}
    ${failure?.findings?.causes.length ? [found, why] : [why, found]}
    ${speed && words.speed ? html`<div class="card">${timeBars(speed, failure?.allowedSeconds, language)}<p class="note">${words.speed}</p></div>` : nothing}
    ${actions}
    <div>
      ${failure ? results(failure, language) : nothing}
      ${quoted(text.errors, failure?.run.errors, places.length === 0)}
      ${quoted(text.log, log, true)}
    </div>`;
}
