// The few lines over the picture: what will happen, what is happening, or the verdict with its best explanation.

import { html, nothing, type TemplateResult } from 'lit-html';
import { JUDGED_LABS, type LabName } from '../../core/labs.js';
import { labs } from '../../labs/index.js';
import { LANGUAGES } from '../../labs/language-table.js';
import { button, icons } from '../../shell/controls.js';
import type { Markup } from '../../shell/shell.js';
import { shellWords } from '../../shell/words.js';
import { NoVerdict } from '../run/runner.js';
import { explain, type Judgement, type WordedPlace } from '../search/index.js';
import { labMeant, wordLabMeant } from '../search/mix-ups.js';
import { wordSummary } from '../search/wording.js';
import { judgeWords } from '../words.js';
import { type Action, type Attempt, settledFailure } from './judging.js';
import { viewInput, withWholeFormulas } from './output/findings.js';
import { megabytes } from './runbar.js';
import { isSame, type Situation, takesRoundTrip } from './runs.js';
import { debugWords } from './words.js';
import { followLine } from './work/line-notes.js';

export interface Actions {
  press(action: Action): void;
  /** Repeats the last Run or Judge, from its start. */
  again(): void;
  cancel(): void;
  /** Each of these four mends what was amiss, and then repeats the last Run or Judge. */
  moveTo(lab: LabName): void;
  takeAsCpp(): void;
  clean(): void;
  useSample(): void;
  pasteOutput(): void;
  learn(): void;
  openLab(lab: LabName): void;
  /** Absent unless the program can be stepped through. */
  step?(): void;
  /** Absent unless there is a counterexample that the picture does not show. */
  showFailure?(): void;
  /** Brings a line of the judged text into view. */
  seek(line: number): void;
}

const headline = ([title, sentence]: (string | undefined)[], tone = '') =>
  html`<p class="headline ${tone}"><b>${title}</b> ${sentence}</p>`;

const offer = (label: string, act: () => void) =>
  html`<div class="chips">${button(label, act, { class: 'primary' })}</div>`;

function beforeRunning(situation: Situation, actions: Actions): TemplateResult {
  const { language, code, foreign, lab, runtime, toDownload } = situation;
  const text = debugWords[language];
  const name = LANGUAGES[code.language].name;
  if (!code.source.trim()) return headline(text.intro);
  if (foreign)
    return html`${headline([text.cannotRun(foreign), text.runElsewhere])}${offer(text.checkOutput, actions.pasteOutput)}`;
  if (takesRoundTrip(code)) return headline([text.cannotRun(name), text.pressForCopy]);
  if (runtime instanceof NoVerdict) return noVerdict(runtime, situation, actions);
  if (runtime?.offered === false) {
    const file = `solution${LANGUAGES[code.language].extensions[0]}`;
    return html`${headline([text.cannotRun(name), text.useCommandLine(file)])}
      <p><code>lattice-lab judge ${lab} ${file}</code></p>`;
  }
  return headline(toDownload === 0 ? text.ready : text.needsRuntime(name, megabytes(toDownload)));
}

function noVerdict({ code, what }: NoVerdict, { language }: Situation, actions: Actions): TemplateResult {
  return html`${headline([debugWords[language].noVerdict, what[language]])}
    ${code === 'load-failed' ? offer(shellWords[language].retry, actions.again) : nothing}`;
}

/** The program may be sound, and only be in another language or for another problem. */
function viewMixUp({ language }: Situation, attempt: Attempt, actions: Actions): TemplateResult | undefined {
  const text = debugWords[language];
  if (attempt.isCpp) return html`<p>${judgeWords[language].mixUps.cpp}</p>${offer(text.takeAsCpp, actions.takeAsCpp)}`;
  const { judgement, action } = attempt;
  // One run that fails says as much about the program's lab as a failed sample does.
  const evidence = action === 'run' && judgement?.failure ? undefined : judgement;
  const lab = labMeant(attempt.lab, attempt.source, evidence);
  return lab && html`<p>${wordLabMeant(lab, language)}</p>${offer(text.runThere, () => actions.moveTo(lab))}`;
}

/** On a phone the editor is out of sight, so the line is quoted too. */
export function viewPlace({ language, code, attempt }: Situation, place: WordedPlace, actions: Actions): Markup {
  const text = debugWords[language];
  const now = followLine(attempt?.source ?? '', code.source, place.line);
  if (!now) return html`<p class="note">${text.was(place.line)} ${place.text}</p>`;
  const link = button(text.line(now), () => actions.seek(place.line), {
    class: `inline place ${place.shows ? 'shows' : ''}`,
  });
  return html`<p>${link} ${place.text}</p><code class="quoted-line">${code.source.split('\n')[now - 1]?.trim()}</code>`;
}

function nextSteps({ language }: Situation, lab: LabName, actions: Actions): TemplateResult {
  const text = debugWords[language];
  const next = JUDGED_LABS[JUDGED_LABS.indexOf(lab) + 1];
  return html`${next ? button(text.nextLab(labs[next].words[language].name), () => actions.openLab(next), { class: 'primary' }) : nothing}
    ${button(text.compare, actions.learn)}`;
}

/** One run is no verdict, so it does not take a verdict's name unless the program broke. */
function headingOf({ language }: Situation, attempt: Attempt, judgement: Judgement) {
  const { ran } = debugWords[language];
  const explanation = explain(judgement, language, attempt.language);
  const { verdict, failure } = judgement;
  if (attempt.action === 'judge') return { ...explanation, tone: verdict === 'accepted' ? 'good' : 'bad' };
  const plain = { ...explanation, note: undefined, tone: 'bad' };
  if (verdict === 'accepted') return { ...plain, title: ran.same, text: ran.nowJudge, tone: 'good' };
  if (failure?.findings?.surplus) return { ...plain, title: ran.withPrints, text: ran.removePrints, tone: '' };
  if (verdict === 'wrong-answer') return { ...plain, title: ran.differs };
  return verdict === 'time-limit' ? { ...plain, title: ran.stopped } : plain;
}

function judged(situation: Situation, attempt: Attempt, judgement: Judgement, actions: Actions): TemplateResult {
  const { language, code } = situation;
  const text = debugWords[language];
  const { lab, verdict } = judgement;
  const { title, text: reason, place, note, tone } = headingOf(situation, attempt, judgement);
  const stale = !isSame(attempt, code);
  const mixUp = stale ? undefined : viewMixUp(situation, attempt, actions);
  const result = judgement.result ?? settledFailure(attempt);
  // Until the input has been shrunk, its explanation would be replaced as soon as it had been read.
  if (judgement.failure && !result) return headline([title, text.lookingForReason], tone);
  const cancelled = attempt.stopped === 'cancelled' && verdict !== 'compile-error';
  const remark = stale ? text.stale : cancelled ? (verdict === 'accepted' ? text.notTimed : text.stoppedEarly) : note;
  const input = result?.large ? wordSummary(lab, result, language) : result && viewInput(result.input);
  const isDone = verdict === 'accepted' && attempt.action === 'judge' && !stale;
  const sentence = withWholeFormulas(reason);
  // A mix-up is only a guess, so it comes first but does not replace the explanation.
  return html`${headline([title, mixUp ? '' : sentence], stale ? 'stale' : tone)}
    ${mixUp ? html`${mixUp}<p>${sentence}</p>` : nothing}
    ${place ? viewPlace(situation, place, actions) : nothing}
    ${remark ? html`<p class="note">${remark}</p>` : nothing}
    ${input ? html`<p class="its-input"><span class="note">${text.input}</span> ${input}</p>` : nothing}
    <div class="chips">
      ${judgement.copied && !stale ? button(text.clean, actions.clean, { class: 'primary' }) : nothing}
      ${isDone ? nextSteps(situation, lab, actions) : nothing}
      ${actions.showFailure ? button(text.showFailure, actions.showFailure) : nothing}
      ${actions.step && !isDone ? button(text.step, actions.step, { icon: icons.play, labelled: true, class: 'step' }) : nothing}
    </div>`;
}

/** `trip` is the round trip's own view. */
export function viewVerdict(situation: Situation, actions: Actions, trip: Markup): TemplateResult {
  const { language, code, attempt } = situation;
  const text = debugWords[language];
  if (attempt?.judgement) return judged(situation, attempt, attempt.judgement, actions);
  if (attempt?.work?.stage === 'downloading')
    return attempt.work.stalled
      ? html`${headline(text.stalled)}${offer(shellWords[language].retry, actions.again)}`
      : headline(text.fetching);
  if (attempt?.work)
    return headline(attempt.work.stage === 'preparing' ? text.preparing[attempt.action] : text.judging);
  if (!attempt || !isSame(attempt, code)) return beforeRunning(situation, actions);
  if (attempt.elsewhere) return html`${trip}`;
  const { stopped } = attempt;
  if (stopped instanceof NoVerdict)
    return html`${noVerdict(stopped, situation, actions)}${viewMixUp(situation, attempt, actions)}`;
  if (stopped === 'bad-input') return html`${headline(text.badInput)}${offer(text.steps.useSample, actions.useSample)}`;
  return stopped ? headline(text.cancelled) : beforeRunning(situation, actions);
}
