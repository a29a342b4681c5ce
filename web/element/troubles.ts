// Fetches the wording of errors when there is one to show, and offers Retry for any part that has failed to load.
import { html, nothing } from 'lit-html';
import { wordWith } from '../core/messages.js';
import { button, icons } from './controls.js';
import { loadFailure } from './panels/placeholder.js';
import type { Panel, Piece, Shell } from './shell.js';

/** Without its sentence, an error still has its place and its code. */
const loadMessages = () =>
  import('../core/all-messages.js').catch((error) => {
    wordWith(({ code }) => code);
    throw error;
  });

export class Troubles implements Panel {
  #dismissed = 0;

  constructor(private readonly shell: Shell) {}

  /** A reader who is about to type should not have to wait for the first message. */
  update(): void {
    const { figure, parts, root, settings } = this.shell;
    const { errors, report, status } = figure;
    const noted = status.refusal || (report.notes.length > 0 && settings.shows('input'));
    if (errors.length > 0 || noted || settings.mode || root.activeElement?.id === 'input') parts.want(loadMessages);
  }

  /** The styles hide this while a panel shows a failure in its own place. */
  view(): Piece {
    const { parts, settings } = this.shell;
    if (parts.latestFailure <= this.#dismissed) return nothing;
    const dismiss = () => {
      this.#dismissed = parts.latestFailure;
      this.shell.update();
    };
    return html`<div class="lost">${loadFailure(settings, () => parts.retry())}${button(settings.text.close, dismiss, { icon: icons.close })}</div>`;
  }
}
