// The bar that holds Run and Judge, and tells how far either has come.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Language } from '../../core/words.js';
import { button, icons } from '../../shell/controls.js';
import type { Markup } from '../../shell/shell.js';
import { wordProgress } from '../search/index.js';
import type { Action, Attempt } from './judging.js';
import type { Situation } from './runs.js';
import { debugWords } from './words.js';

/** In decimal megabytes, as a data plan counts them. */
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

function progress(work: NonNullable<Attempt['work']>, language: Language): [string, TemplateResult] {
  const text = debugWords[language];
  const downloading = work.stage === 'downloading';
  const part = downloading ? work.bytes / work.of : work.stage === 'trying' && work.of ? work.run / work.of : undefined;
  return [
    downloading ? text.downloading(megabytes(work.bytes), megabytes(work.of)) : wordProgress(work, language),
    html`<progress aria-label=${text.progress} value=${part || nothing}></progress>`,
  ];
}

export function viewRunBar(
  { language, attempt, toDownload }: Situation,
  { press, cancel }: { press(action: Action): void; cancel(): void },
): TemplateResult {
  const text = debugWords[language];
  const work = attempt?.work;
  const idle = toDownload
    ? text.downloadFirst(megabytes(toDownload))
    : html`<span class="shortcut">${text.shortcut}</span>`;
  const [status, bar]: [unknown, Markup] = work ? progress(work, language) : [idle, nothing];
  return html`<div class="runbar">
    ${bar}
    <p class="note">${status}</p>
    ${work ? button(text.cancel, cancel, { class: 'inline' }) : nothing}
    ${button(text.run, () => press('run'), { icon: icons.play, labelled: true, class: 'outlined run' })}
    ${button(text.judge, () => press('judge'), { class: 'primary judge' })}
  </div>`;
}
