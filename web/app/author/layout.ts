// The layout of a figure whose author has chosen its `parts`.
import { html, nothing, type TemplateResult } from 'lit-html';
import { answerPanel } from '../../shell/panels/answer.js';
import type { Input } from '../../shell/panels/input.js';
import type { Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import styles from './layout.css';

export class Layout {
  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'settings' | 'notices' | 'root'>,
    private readonly input: Input,
  ) {
    adoptStyles(shell.root, styles);
  }

  get classes(): string {
    return ['arranged', ...(this.shell.settings.parts ?? []).map((part) => `with-${part}`)].join(' ');
  }

  sides(solution: TemplateResult): TemplateResult {
    const { shell } = this;
    const input = shell.settings.shows('input') ? this.input.view() : nothing;
    const answer = shell.settings.shows('answer') ? answerPanel(shell) : nothing;
    return html`${input === answer ? nothing : html`<div class="side">${input}${answer}</div>`}
      ${shell.settings.shows('code') ? solution : nothing}`;
  }
}
