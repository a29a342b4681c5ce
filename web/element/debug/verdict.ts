// The few lines over the picture: what will happen, what is happening, or the verdict. And the bar that holds Run.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Language } from '../../core/words.js';
import { NoVerdict } from '../../run/runner.js';
import type { RuntimeStatus } from '../../run/sandbox/index.js';
import { type Outcome, wordOutcome, wordProgress } from '../../search/index.js';
import { LANGUAGE_NAMES } from '../code/languages.js';
import { button, icons } from '../controls.js';
import type { Piece } from '../shell.js';
import { shellText } from '../text.js';
import type { Attempt } from './judging.js';
import { debugText, megabytes } from './text.js';
import type { Code } from './work/link.js';
import { followLine } from './work/marks.js';

export interface Situation {
  language: Language;
  /** What is in the editor, and what running it takes. */
  code: Code;
  runtime: RuntimeStatus | NoVerdict | undefined;
  attempt: Attempt | undefined;
}

export interface Actions {
  run(): void;
  cancel(): void;
  /** Starts the round trip. */
  elsewhere(): void;
  /** Brings a line of the judged text into view. */
  seek(line: number): void;
}

export const isSame = (one: Code, other: Code): boolean =>
  one.language === other.language && one.source === other.source;

/** The bytes that Run would fetch. */
export const toDownload = (runtime: Situation['runtime']): number =>
  runtime instanceof NoVerdict || !runtime?.offered || runtime.kept ? 0 : runtime.bytes;

const headline = ([title, sentence]: string[], tone = '') =>
  html`<p class="headline ${tone}"><b>${title}</b> ${sentence}</p>`;

function beforeRunning({ language, code, runtime }: Situation, actions: Actions): TemplateResult {
  const text = debugText[language];
  const name = LANGUAGE_NAMES[code.language];
  const bytes = toDownload(runtime);
  if (!code.source.trim()) return headline(text.intro);
  if (runtime instanceof NoVerdict) return noVerdict(runtime, language, actions);
  if (runtime && !runtime.offered) return headline(text.noRuntime(name));
  if (bytes === 0) return headline(text.ready);
  return html`${headline(text.needsRuntime(name, megabytes(bytes)))}
    <div class="chips">${button(text.elsewhere, actions.elsewhere)}</div>`;
}

function noVerdict({ code, what }: NoVerdict, language: Language, actions: Actions): TemplateResult {
  const text = debugText[language];
  return html`${headline([text.noVerdict, what[language]])}
    <p class="note">${text.notYourFault}</p>
    <div class="chips">
      ${code === 'load-failed' ? button(shellText[language].retry, actions.run) : nothing}
      ${button(text.elsewhere, actions.elsewhere)}
    </div>`;
}

function judged({ language, code }: Situation, attempt: Attempt, outcome: Outcome, actions: Actions): TemplateResult {
  const text = debugText[language];
  const words = wordOutcome(outcome, language);
  const stale = !isSame(attempt, code);
  const tone = outcome.verdict === 'accepted' ? 'good' : 'bad';
  // The editor has each sentence under its line, until that line is changed.
  const place = ({ line, text: what }: { line: number; text: string }) => {
    const now = followLine(attempt.source, code.source, line);
    return now
      ? html`${button(text.line(now), () => actions.seek(line), { class: 'place' })}<span class="unseen">${what}</span>`
      : html`<p class="note"><s>${text.line(line)}</s> ${what}</p>`;
  };
  const notes = [
    words.reach,
    words.cutShort,
    attempt.stopped && text.stoppedEarly,
    outcome.verdict === 'compile-error' && text.wrongLanguage(LANGUAGE_NAMES[attempt.language]),
  ].filter(Boolean);
  return html`${headline([words.title, words.verdict], stale ? 'stale' : tone)}
    ${stale ? html`<p class="changed">${text.stale}</p>` : nothing}
    ${notes.length > 0 && !stale ? html`<p class="note">${notes.join(' ')}</p>` : nothing}
    ${words.places.length > 0 ? html`<div class="chips places">${words.places.map(place)}</div>` : nothing}`;
}

export function viewVerdict(situation: Situation, actions: Actions): TemplateResult {
  const { language, code, attempt } = situation;
  const text = debugText[language];
  if (attempt?.outcome) return judged(situation, attempt, attempt.outcome, actions);
  if (attempt?.work && attempt.work.stage !== 'downloading') return headline(text.running);
  if (attempt?.stopped instanceof NoVerdict && isSame(attempt, code))
    return noVerdict(attempt.stopped, language, actions);
  const cancelled = attempt?.stopped && isSame(attempt, code) && toDownload(situation.runtime) === 0;
  return cancelled ? headline(text.cancelled) : beforeRunning(situation, actions);
}

function progress(work: NonNullable<Attempt['work']>, language: Language): [string, TemplateResult] {
  const text = debugText[language];
  const downloading = work.stage === 'downloading';
  const part = downloading ? work.bytes / work.of : work.stage === 'trying' && work.of ? work.run / work.of : undefined;
  return [
    downloading ? text.downloading(megabytes(work.bytes), megabytes(work.of)) : wordProgress(work, language),
    html`<progress aria-label=${text.progress} value=${part ?? nothing}></progress>`,
  ];
}

export function viewRunBar({ language, code, runtime, attempt }: Situation, actions: Actions): TemplateResult {
  const text = debugText[language];
  const work = attempt?.work;
  const bytes = code.source.trim() && !work ? toDownload(runtime) : 0;
  const idle = bytes ? text.downloadFirst(megabytes(bytes)) : html`<span class="shortcut">${text.shortcut}</span>`;
  const [status, bar]: [unknown, Piece] = work ? progress(work, language) : [idle, nothing];
  return html`<div class="runbar">
    ${bar}
    <p class="note">${status}</p>
    ${work ? button(text.cancel, actions.cancel, { class: 'outlined' }) : nothing}
    ${button(bytes ? text.downloadAndRun : text.run, actions.run, { icon: icons.play, labelled: true, class: 'primary run' })}
  </div>`;
}
