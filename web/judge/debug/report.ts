// What stands under a verdict: the results, and the contents of its one disclosure.
import { html, nothing, type TemplateResult } from 'lit-html';
import { download } from '../../app/export/download.js';
import type { Language } from '../../core/words.js';
import { button } from '../../shell/controls.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { explain, type Judgement, type WordedPlace, wordJudgement } from '../search/index.js';
import { formatSeconds, wordSummary } from '../search/wording.js';
import { judgeOf } from '../sites/index.js';
import { judgeWords } from '../words.js';
import type { CounterexampleView } from './counterexample.js';
import type { Attempt } from './judging.js';
import { lessonButton } from './output/findings.js';
import { viewPrinted, viewResults } from './results.js';
import { shareAttempt } from './sharing.js';
import { debugWords } from './words.js';

/** The program's time on its slowest input, as a bar between the model solution's and the limit. */
function viewTimes({ lab, speed }: Judgement, language: Language): Markup {
  if (speed?.seconds === undefined) return nothing;
  const { seconds, modelSeconds, limitSeconds, close, on } = speed;
  const words = debugWords[language].speed;
  const bar = (name: string, time: number, shown = formatSeconds(time)) =>
    html`<span>${name}</span><i .style=${`width: ${(100 * time) / Math.max(seconds, modelSeconds ?? 0, limitSeconds)}%`}></i>
      <span>${words.seconds(shown)}</span>`;
  return html`<p class="note">${words.slowest(wordSummary(lab, on, language))}</p>
    <div class="times">
      ${bar(words.own, seconds)}${modelSeconds === undefined ? nothing : bar(words.model, modelSeconds)}
      ${bar(words.limit, limitSeconds, String(limitSeconds))}
    </div>
    ${close ? html`<p>${judgeWords[language].speed.close}</p>` : nothing}`;
}

/** The prints of a `solution`, which are no part of its result. */
const printsOf = ({ lab, failure, result = failure }: Judgement): string | undefined =>
  judgeOf(lab).calling === 'solution' ? result?.run.output : undefined;

/** After Run this is a console, with all that the program printed. After Judge it has only what the verdict rests on. */
export function viewReport({ action, language: code }: Attempt, judgement: Judgement, language: Language): Markup {
  const text = debugWords[language];
  const { verdict, failure, result = failure, log, places } = judgement;
  const afterRun = action === 'run';
  if (verdict === 'compile-error') return places.length === 0 ? viewPrinted(text.log, log) : nothing;
  if (!result) {
    const passed = wordJudgement(judgement, language).passed.map((kind) => html`<li>${kind}</li>`);
    return html`<ul class="passed">${passed}</ul>${viewTimes(judgement, language)}`;
  }
  const showsErrors = afterRun || !explain(judgement, language, code).place;
  // A program that was cut off before it gave anything has nothing to compare.
  const compares = result.run.ending === 'finished' || result.actual !== '';
  return html`${afterRun ? viewPrinted(text.prints, printsOf(judgement)) : nothing}
    ${showsErrors ? viewPrinted(text.errors, result.run.errors) : nothing}
    ${compares ? viewResults(result, failure?.findings, afterRun, language) : nothing}`;
}

/** Undefined if nothing more is known. `viewPlace` shows a line of the program with its sentence. */
export function viewMore(
  shell: Pick<Shell, 'figure' | 'notices' | 'settings'>,
  counterexampleView: CounterexampleView,
  attempt: Attempt,
  judgement: Judgement,
  viewPlace: (place: WordedPlace) => Markup,
): TemplateResult | undefined {
  const { notices, settings, figure } = shell;
  const text = debugWords[settings.language];
  const { lab, verdict, failure, passes, log } = judgement;
  if (verdict === 'accepted') return undefined;
  const { place, otherPlaces, more, lesson } = explain(judgement, settings.language, attempt.language);
  const judged = attempt.action === 'judge' ? failure : undefined;
  return html`${otherPlaces.map(viewPlace)}${more.map((sentence) => html`<p>${sentence}</p>`)}
    ${judged ? viewPrinted(text.prints, printsOf(judgement)) : nothing}
    ${place ? [viewPrinted(text.errors, judged?.run.errors), viewPrinted(text.log, log)] : nothing}
    <div class="chips">
      ${failure ? lessonButton(figure, lab, lesson, settings.language, () => counterexampleView.show(failure)) : nothing}
      ${passes ? button(text.showPassing, () => counterexampleView.show(passes), { pressed: counterexampleView.isShown(passes) }) : nothing}
      ${judged ? button(text.copyInput, () => notices.copy(judged.input)) : nothing}
      ${judged?.large ? button(text.saveInput, () => download(judged.input, `${lab}-input.txt`)) : nothing}
      ${button(text.share, () => shareAttempt(shell, attempt))}
    </div>`;
}
