// The few lines over the picture: what will happen, what is happening, or the verdict. And the bar that holds Run.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { LabName } from '../../core/labs.js';
import type { Language } from '../../core/words.js';
import { LANGUAGES } from '../../labs/language-table.js';
import { button, icons } from '../../shell/controls.js';
import type { Markup } from '../../shell/shell.js';
import { shellWords } from '../../shell/words.js';
import { NoVerdict } from '../run/runner.js';
import { type Judgement, wordJudgement, wordProgress } from '../search/index.js';
import { labMeant, wordLabMeant } from '../search/mix-ups.js';
import type { Attempt } from './judging.js';
import { viewInput } from './output/findings.js';
import { isSame, type Situation, takesRoundTrip } from './runs.js';
import { debugWords } from './words.js';
import { followLine } from './work/line-notes.js';

export interface Actions {
  run(): void;
  /** Takes the program to another lab, and runs it there. */
  runIn(lab: LabName): void;
  cancel(): void;
  /** Absent unless the program can be stepped through. */
  step?(): void;
  /** Absent unless there is a counterexample that the picture does not show. */
  showFailure?(): void;
  /** Absent unless there is a report on a counterexample. On a phone it is below the fold. */
  toReport?(): void;
  /** Brings a line of the judged text into view. */
  seek(line: number): void;
}

/** In decimal megabytes, as a data plan counts them. */
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

const headline = ([title, sentence]: string[], tone = '') =>
  html`<p class="headline ${tone}"><b>${title}</b> ${sentence}</p>`;

function beforeRunning({ language, code, lab, runtime, toDownload }: Situation, actions: Actions): TemplateResult {
  const text = debugWords[language];
  const name = LANGUAGES[code.language].name;
  if (!code.source.trim()) return headline(text.intro);
  if (takesRoundTrip(code)) return headline([text.cannotRun(name), text.pressForCopy]);
  if (runtime instanceof NoVerdict) return noVerdict(runtime, language, actions);
  if (runtime?.offered === false) {
    const file = `solution${LANGUAGES[code.language].extensions[0]}`;
    return html`${headline([text.cannotRun(name), text.useCommandLine(file)])}
      <p><code>lattice-lab judge ${lab} ${file}</code></p>`;
  }
  return headline(toDownload === 0 ? text.ready : text.needsRuntime(name, megabytes(toDownload)));
}

function noVerdict({ code, what }: NoVerdict, language: Language, actions: Actions): TemplateResult {
  const text = debugWords[language];
  return html`${headline([text.noVerdict, what[language]])}
    <p class="note">${text.notYourFault}</p>
    ${code === 'load-failed' ? html`<div class="chips">${button(shellWords[language].retry, actions.run)}</div>` : nothing}`;
}

function otherLab({ language, code }: Situation, attempt: Attempt, actions: Actions): Markup {
  const lab = isSame(attempt, code) && labMeant(attempt.lab, attempt.source, attempt.judgement);
  if (!lab) return nothing;
  return html`<p class="changed">${wordLabMeant(lab, language)}
    ${button(debugWords[language].runThere, () => actions.runIn(lab), { class: 'inline' })}</p>`;
}

function judged(situation: Situation, attempt: Attempt, judgement: Judgement, actions: Actions): TemplateResult {
  const { language, code } = situation;
  const text = debugWords[language];
  const words = wordJudgement(judgement, language);
  const stale = !isSame(attempt, code);
  const failure = attempt.work?.stage === 'shrinking' ? undefined : judgement.failure;
  const tone = judgement.verdict === 'accepted' ? 'good' : 'bad';
  const places = words.places.map((place) => ({ ...place, now: followLine(attempt.source, code.source, place.line) }));
  // The editor has each sentence under its line, until that line is changed.
  const marked = places
    .filter(({ now }, index) => now && places.findIndex((other) => other.now === now) === index)
    .map(({ line, now = line, shows }) =>
      button((shows ? text.showsAt : text.line)(now), () => actions.seek(line), { class: shows ? '' : 'place' }),
    );
  const sentences = places.map(({ line, now, text: what }) =>
    now ? html`<p class="unseen">${text.line(now)}: ${what}</p>` : html`<p class="note">${text.was(line)} ${what}</p>`,
  );
  const notes = [
    words.cutShort,
    attempt.stopped && text.stoppedEarly,
    judgement.verdict === 'compile-error' && text.wrongLanguage(LANGUAGES[attempt.language].name),
  ].filter(Boolean);
  const step = actions.step && button(text.step, actions.step, { icon: icons.play, labelled: true });
  const show = actions.showFailure && button(text.showFailure, actions.showFailure);
  return html`<div class="judged">
    ${headline([words.title, words.verdict], stale ? 'stale' : tone)}
    ${failure && !failure.large && !stale ? html`<p class="its-input">${text.fails}: ${viewInput(failure.input)}</p>` : nothing}
    ${stale ? html`<p class="changed">${text.stale}</p>` : otherLab(situation, attempt, actions)}
    ${notes.length > 0 && !stale ? html`<p class="note">${notes.join(' ')}</p>` : nothing}
    ${sentences}
    ${marked.length > 0 || step || show ? html`<div class="chips">${marked}${step}${show}</div>` : nothing}
  </div>`;
}

/** `trip` is the round trip's own view. */
export function viewVerdict(situation: Situation, actions: Actions, trip: Markup): TemplateResult {
  const { language, code, attempt, toDownload } = situation;
  const text = debugWords[language];
  if (attempt?.judgement) return judged(situation, attempt, attempt.judgement, actions);
  if (attempt?.work?.stage === 'downloading') return headline(text.fetching);
  if (attempt?.work) return headline(attempt.work.stage === 'preparing' ? text.preparing : text.running);
  if (!attempt || !isSame(attempt, code)) return beforeRunning(situation, actions);
  if (attempt.elsewhere) return html`${trip}`;
  if (attempt.stopped instanceof NoVerdict)
    return html`${noVerdict(attempt.stopped, language, actions)}${otherLab(situation, attempt, actions)}`;
  return attempt.stopped && toDownload === 0 ? headline(text.cancelled) : beforeRunning(situation, actions);
}

function progress(work: NonNullable<Attempt['work']>, language: Language): [string, TemplateResult] {
  const text = debugWords[language];
  const downloading = work.stage === 'downloading';
  const part = downloading ? work.bytes / work.of : work.stage === 'trying' && work.of ? work.run / work.of : undefined;
  return [
    downloading ? text.downloading(megabytes(work.bytes), megabytes(work.of)) : wordProgress(work, language),
    html`<progress aria-label=${text.progress} value=${part ?? nothing}></progress>`,
  ];
}

export function viewRunBar({ language, attempt, toDownload }: Situation, actions: Actions): TemplateResult {
  const text = debugWords[language];
  const work = attempt?.work;
  const bytes = work ? 0 : toDownload;
  const idle = bytes ? text.downloadFirst(megabytes(bytes)) : html`<span class="shortcut">${text.shortcut}</span>`;
  const [status, bar]: [unknown, Markup] = work ? progress(work, language) : [idle, nothing];
  const cue = actions.toReport && !work ? button(text.toReport, actions.toReport, { class: 'outlined cue' }) : nothing;
  return html`<div class="runbar">
    ${bar}
    ${cue}<p class="note">${status}</p>
    ${work ? button(text.cancel, actions.cancel, { class: 'outlined' }) : nothing}
    ${button(bytes ? text.downloadAndRun : text.run, actions.run, { icon: icons.play, labelled: true, class: 'primary run' })}
  </div>`;
}
