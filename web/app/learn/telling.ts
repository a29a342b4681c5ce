// What stands under the picture: a step's sentence, its question or its algebra, or the end of a route.
import { html, nothing, type TemplateResult } from 'lit-html';
import { hasExercise, hasJudge, LAB_KEYS } from '../../core/labs.js';
import { removing } from '../../core/link.js';
import { grouped } from '../../core/words.js';
import type { Question } from '../../labs/lab.js';
import { button } from '../../shell/controls.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { formula } from './formula.js';
import { piecesOf, SHORT_CODE, withSpacing } from './notation.js';
import type { Stepper } from './stepper.js';
import { learnWords } from './words.js';

type TellingShell = Pick<Shell, 'figure' | 'settings'>;

const typeset = (sentence: string) =>
  piecesOf(sentence).map(({ kind, text }) => {
    if (kind === 'code') return html`<code class=${text.length < SHORT_CODE ? 'short' : ''}>${text}</code>`;
    return kind === 'term' ? html`<b>${text}</b>` : text;
  });

export function sentenceOf({ figure, settings }: TellingShell, stepper: Stepper): string {
  const { step } = figure.status;
  if (!step) return '';
  return stepper.algebra.at(-1)?.says ?? stepper.lesson?.words[settings.language].steps[step.say]?.(step) ?? '';
}

const offer = (sentence: string, ...buttons: Markup[]) => html`<p>${sentence}</p><div class="choices">${buttons}</div>`;

function question({ text, choices }: Question, stepper: Stepper): TemplateResult {
  const buttons = choices.map((choice, index) => button(withSpacing(choice), () => stepper.answer(index)));
  return html`<p class="asked">${typeset(text)}</p><div class="choices">${buttons}</div>`;
}

function skipNote({ figure, settings }: TellingShell, stepper: Stepper): Markup {
  const text = learnWords[settings.language];
  const { skipped } = stepper.visit;
  if (!skipped) return nothing;
  const own = stepper.lesson?.words[settings.language].skippedBefore?.[figure.status.step?.say ?? ''];
  // A chapter may have one step for each thing counted, so a hidden answer hides the number too.
  const note = figure.revealed ? (own ?? text.skipped)(grouped(skipped.count)) : text.skippedSome;
  return html`<p class="skip-note">${note} ${button(text.showSkipped, () => stepper.showSkipped())}</p>`;
}

/** A route ends with the exercise and then Debug, as far as the lab has them. */
function routeEnd({ figure, settings }: TellingShell, stepper: Stepper, showCode?: () => void): TemplateResult {
  const { lab } = figure;
  const text = learnWords[settings.language];
  const leave = removing(['mode', 'step', 'view', ...(lab ? LAB_KEYS[lab].picks : [])]);
  const exercise = button(text.tryExercise, () => figure.edit({ ...leave, task: 'answer' }), { class: 'primary' });
  const debug = button(text.toDebug, () => figure.edit({ mode: 'debug', step: null }));
  const { route, lesson } = stepper;
  return offer(
    route ? (lesson?.words[settings.language].routeEnds?.[route.name] ?? text.routeEnd) : text.finished,
    showCode ? button(text.readProgram, showCode) : nothing,
    hasExercise(lab) ? exercise : nothing,
    hasJudge(lab) ? debug : nothing,
  );
}

/** `showCode` is given while the code is out of sight. */
export function telling(shell: TellingShell, stepper: Stepper, showCode?: () => void): Markup {
  const { figure, settings } = shell;
  const text = learnWords[settings.language];
  const values = figure.status.step;
  const { step, visit } = stepper;
  if (figure.working) return nothing;
  if (!values && !figure.solved)
    return offer(
      text.unsolved,
      button(text.toExplore, () => figure.edit({ mode: null, step: null })),
    );
  if (!values || !step) return html`${skipNote(shell, stepper)}${routeEnd(shell, stepper, showCode)}`;
  if (step.givesAnswer && !figure.revealed)
    return offer(
      text.held,
      button(settings.text.reveal, () => figure.reveal(true)),
    );
  if (stepper.question) return html`${skipNote(shell, stepper)}${question(stepper.question, stepper)}`;
  const answered = visit.wasRight !== undefined;
  const verdict = !answered
    ? nothing
    : html`<b class="guess ${visit.wasRight ? 'right' : 'wrong'}">${visit.wasRight ? text.right : text.wrong}</b> `;
  return html`${answered ? nothing : skipNote(shell, stepper)}
    <p>${verdict}${typeset(sentenceOf(shell, stepper))} <span class="remark">${typeset(step.remark?.(values, settings.language) ?? '')}</span></p>
    ${step.formula && formula(step.formula(values))}
    ${step.algebra ? html`<div class="algebra">${stepper.algebra.map((line) => formula(line.formula))}</div>` : nothing}`;
}
