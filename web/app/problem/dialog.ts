// The header's Problem button, and the dialog that it opens over any screen.
import { html, nothing, type TemplateResult } from 'lit-html';
import { labs } from '../../labs/index.js';
import { button, icons } from '../../shell/controls.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { statement } from './statement.js';
import { problemWords } from './words.js';

const PAGE_ICON = 'M5 3h10v14H5zM8 7h4M8 10h4M8 13h2';

export class ProblemDialog implements Panel {
  #open = false;

  constructor(private readonly shell: Pick<Shell, 'root' | 'figure' | 'settings' | 'update' | 'closeDialog'>) {}

  get #dialog(): HTMLDialogElement | null {
    return this.shell.root.querySelector('dialog.problem');
  }

  measure(): void {
    if (this.#open && !this.#dialog?.open) this.#dialog?.showModal();
  }

  button(): TemplateResult {
    const { figure, settings } = this.shell;
    const options = { icon: PAGE_ICON, labelled: true, class: 'read-problem', disabled: !figure.lab };
    return button(problemWords[settings.language].problem, () => this.#setOpen(true), options);
  }

  view(): Markup {
    const { figure, settings } = this.shell;
    if (!this.#open || !figure.lab) return nothing;
    const close = () => this.#setOpen(false);
    // A press on the backdrop is reported as a press on the dialog itself, which its contents otherwise cover.
    const onClick = ({ target }: Event) => target === this.#dialog && close();
    return html`<dialog class="problem" aria-labelledby="problem-title" @close=${close} @click=${onClick}>
      <div class="heading">
        <h2 id="problem-title" class="title">${labs[figure.lab].words[settings.language].name}</h2>
        ${button(settings.text.close, close, { icon: icons.close })}
      </div>
      <div class="scroller" tabindex="0">${statement(this.shell, figure.lab)}</div>
    </dialog>`;
  }

  #setOpen(open: boolean): void {
    // The browser gives the focus back only if the dialog is closed before it is removed.
    if (!open) this.#dialog?.close();
    this.#open = open;
    this.shell.closeDialog = open ? () => this.#setOpen(false) : undefined;
    this.shell.update();
  }
}
