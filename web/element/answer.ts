// The answer panel. It shows only a corner of a large answer; Copy and Download give all of it.
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordFault } from '../core/messages.js';
import { rowsOf } from '../core/session.js';
import { labProblems } from '../labs/index.js';
import type { Running } from './app.js';
import { button } from './controls.js';
import { PREVIEW } from './figure.js';
import { copyText, download } from './transfer.js';

export const isRevealed = ({ figure }: Running): boolean => figure.status.shown?.includes('answer') ?? true;

function setLayer({ figure }: Running, layer: string, shown: boolean): void {
  const { layers = [], shown: now = [] } = figure.status;
  figure.edit({ show: layers.filter((name) => (name === layer ? shown : now.includes(name))).join(',') });
}

function body(app: Running): TemplateResult {
  const { figure, text } = app;
  const { size, refusal, percent } = figure.status;
  if (!isRevealed(app)) return button(text.reveal, () => setLayer(app, 'answer', true), { class: 'reveal' });
  if (figure.working) return html`<progress max="100" value=${percent} aria-label=${text.solving}></progress>`;
  const columns = Number(size?.columns ?? 0);
  const cut = Number(size?.rows) > PREVIEW || columns > PREVIEW;
  const figures = /^\d/.test(figure.preview);
  const kind = figures
    ? size?.rows === '1' && figure.preview.length < 12
      ? 'one'
      : 'numbers'
    : columns > 40
      ? 'fine'
      : 'cells';
  return html`
    <pre class="${kind} ${figure.solved ? '' : 'stale'}" tabindex="0" role="group" aria-labelledby="answer">${figure.preview}</pre>
    ${refusal ? html`<p class="note">${wordFault(refusal, app.language)}</p>` : nothing}
    ${size && cut && !refusal ? html`<p class="note">${text.cut(size.rows, PREVIEW)}</p>` : nothing}`;
}

export function answerPanel(app: Running): TemplateResult {
  const { figure, text } = app;
  const disabled = !figure.solved || !!figure.status.refusal;
  const whole = () => figure.answer() ?? '';
  const full = app.controls === 'full';
  const asArray = () => copyText(app, JSON.stringify(rowsOf(whole())));
  const actions = html`
    ${full ? button(text.hide, () => setLayer(app, 'answer', false)) : nothing}
    ${button(text.copy, () => copyText(app, whole()), { disabled })}
    ${full && figure.lab && labProblems[figure.lab].judge === 'programmers' ? button(text.copyArray, asArray, { disabled }) : nothing}
    ${full ? button(text.download, () => download(new Blob([whole()], { type: 'text/plain' }), `${figure.lab}.txt`), { disabled }) : nothing}`;
  return html`<div class="panel answer">
    <div class="heading"><span id="answer" class="title">${text.answer}</span>${isRevealed(app) ? actions : nothing}</div>
    ${body(app)}
  </div>`;
}
