// What stands in for the figure, or for a part of it, until that has loaded.
import { html, nothing, type TemplateResult } from 'lit-html';
import { faultOf } from '../../core/errors.js';
import { wordFault } from '../../core/messages.js';
import { button } from '../controls.js';
import type { Settings } from '../settings.js';

export const loadFailure = ({ language, text }: Settings, retry: () => void): TemplateResult =>
  html`<div class="failure"><p class="error" role="alert">${wordFault(faultOf('load-failed'), language)}</p>${button(text.retry, retry, { class: 'primary' })}</div>`;

/** With `retry`, the load has failed. */
export const placeholder = (settings: Settings, retry?: () => void): TemplateResult =>
  html`<div class="app empty ${settings.theme}" lang=${settings.language}>${retry ? loadFailure(settings, retry) : nothing}</div>`;
