// The answer panel. It shows only a corner of a large answer; Copy and Download give all of it.
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordFault } from '../../core/messages.js';
import { labs } from '../../labs/index.js';
import { button } from '../controls.js';
import { EXCERPT_SIZE } from '../figure-state.js';
import type { Markup, Shell } from '../shell.js';

function body({ figure, settings: { text, language } }: Pick<Shell, 'figure' | 'settings'>): TemplateResult {
  const { lab, size, refusal, percent } = figure.status;
  if (!figure.revealed) return button(text.reveal, () => figure.reveal(true), { class: 'reveal' });
  if (figure.working) return html`<progress max="100" value=${percent} aria-label=${text.solving}></progress>`;
  const cut = Number(size?.rows) > EXCERPT_SIZE || Number(size?.columns) > EXCERPT_SIZE;
  const width = figure.excerpt.indexOf('\n');
  const lone = width === figure.excerpt.length - 1 && width < 11;
  const kind = lab && labs[lab].answer === 'numbers' ? (lone ? 'one' : 'numbers') : width > 40 ? 'fine' : 'cells';
  return html`
    <div class="corner" .style=${`--rows: ${size?.rows ?? 1}; --columns: ${width}`}><pre class="${kind} ${figure.solved ? '' : 'stale'}" tabindex="0" role="group" aria-labelledby="answer">${figure.excerpt}</pre></div>
    ${refusal ? html`<p class="note">${wordFault(refusal, language)}</p>` : nothing}
    ${size && cut && !refusal ? html`<p class="note">${text.cut(size.rows, EXCERPT_SIZE)}</p>` : nothing}`;
}

/** `more` gives further actions, which are disabled while there is no whole answer. */
export function answerPanel(
  shell: Pick<Shell, 'figure' | 'settings' | 'notices'>,
  more?: (disabled: boolean) => Markup,
): TemplateResult {
  const { figure, notices } = shell;
  const { text } = shell.settings;
  const disabled = !figure.solved || !!figure.status.refusal;
  const actions = html`${button(text.copy, () => notices.copy(figure.answer() ?? ''), { disabled })}${more?.(disabled)}`;
  return html`<div class="panel answer" part="answer">
    <div class="heading"><span id="answer" class="title">${text.answer}</span>${figure.revealed ? actions : nothing}</div>
    ${body(shell)}
  </div>`;
}
