// What stands in for the figure until it has loaded.
import { html, type TemplateResult } from 'lit-html';
import type { Settings } from '../settings.js';
import type { Markup } from '../shell.js';

/** The element's whole contents. The author's caption stays under whatever is in the frame. */
export const captioned = (frame: TemplateResult): TemplateResult =>
  html`<div class="figure">${frame}<slot name="caption" part="caption"></slot></div>`;

/** The author's fallback, over a word on how the load is going. */
export const placeholder = (settings: Settings, progress: Markup): TemplateResult =>
  captioned(html`<div class="app empty ${settings.theme}" part="frame">
    <slot></slot><div lang=${settings.language}>${progress}</div>
  </div>`);
