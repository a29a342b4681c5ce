// The header's Problem button, and the dialog that it opens over any screen.
import { html, nothing, type TemplateResult } from 'lit-html';
import { labs } from '../../labs/index.js';
import { button } from '../../shell/controls.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { Modal, type ModalShell } from '../page/modal.js';
import styles from './dialog.css';
import { statement } from './statement.js';
import { problemWords } from './words.js';

type ProblemShell = ModalShell & Pick<Shell, 'figure'>;

const PAGE_ICON = 'M5 3h10v14H5zM8 7h4M8 10h4M8 13h2';

export class ProblemDialog extends Modal<ProblemShell> {
  constructor(shell: ProblemShell) {
    super(shell, 'problem');
    adoptStyles(shell.root, styles);
  }

  button(): TemplateResult {
    const { figure, settings } = this.shell;
    const options = { icon: PAGE_ICON, labelled: true, class: 'read-problem', disabled: !figure.lab };
    return button(problemWords[settings.language].problem, () => this.show(), options);
  }

  view(): Markup {
    const { figure, settings } = this.shell;
    if (!this.isOpen || !figure.lab) return nothing;
    const { name } = labs[figure.lab].words[settings.language];
    return this.frame(name, html`<div class="scroller" tabindex="0">${statement(this.shell, figure.lab)}</div>`);
  }
}
