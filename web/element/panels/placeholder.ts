// What stands in for the figure, or for a part of it, until that has loaded.
import { html, nothing, type TemplateResult } from 'lit-html';
import { faultOf } from '../../core/errors.js';
import { wordFault } from '../../core/messages.js';
import { button } from '../controls.js';
import type { Loader } from '../parts.js';
import type { Settings } from '../settings.js';
import type { Shell } from '../shell.js';

export const loadFailure = ({ text }: Settings, retry: () => void, what = text.lost): TemplateResult =>
  html`<div class="failure"><p class="error" role="alert">${what}</p>${button(text.retry, retry, { class: 'primary' })}</div>`;

/** It shows only if the load is slow. */
const loading = ({ text }: Settings) => html`<p class="loading" role="status">${text.loading}</p>`;

/** For a part that is wanted and has not come. */
export const pending = ({ parts, settings }: Shell, load: Loader<unknown>): TemplateResult =>
  parts.failure(load) ? loadFailure(settings, () => parts.retry()) : loading(settings);

/** The element's whole contents. The author's caption stays under whatever is in the frame. */
export const captioned = (frame: TemplateResult): TemplateResult =>
  html`<div class="figure">${frame}<slot name="caption" part="caption"></slot></div>`;

/** The author's fallback. With `retry`, the load has failed. */
export const placeholder = (settings: Settings, started: boolean, retry?: () => void): TemplateResult =>
  captioned(html`<div class="app empty ${settings.theme}" part="frame">
    <slot></slot><div lang=${settings.language}>${retry ? loadFailure(settings, retry, wordFault(faultOf('load-failed'), settings.language)) : started ? loading(settings) : nothing}</div>
  </div>`);
