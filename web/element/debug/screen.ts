// The Debug screen: what the learner brings on one side, and the verdict over the picture on the other.
import { EditorView, placeholder } from '@codemirror/view';
import { html, type TemplateResult } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import { button } from '../controls.js';
import { TextEditor } from '../editor/text.js';
import { inputActions } from '../full/explore.js';
import type { Navigator } from '../full/navigator.js';
import type { Input } from '../panels/input.js';
import type { Panel, Shell } from '../shell.js';
import { adoptStyles } from '../styles/adopt.js';
import { OutputCheck } from './output/panel.js';
import { checkText } from './output/text.js';
import styles from './screen.css';

export class DebugScreen implements Panel {
  readonly #check;
  readonly #editor;

  constructor(
    private readonly shell: Shell,
    whole: Engine,
    navigator: Navigator,
  ) {
    adoptStyles(shell.root, styles);
    this.#check = shell.mount(new OutputCheck(shell, whole, navigator));
    this.#editor = shell.mount(new TextEditor(shell.root, (text) => this.take(text)));
  }

  /** Text that the learner has entered, here or elsewhere. */
  take(text: string): void {
    this.#check.take(text);
  }

  update(): void {
    const { figure, settings } = this.shell;
    const { prompt, output } = this.#check;
    this.#editor.show(`${figure.lab}`, output, prompt, () => [
      placeholder(prompt),
      EditorView.contentAttributes.of({ 'aria-label': checkText[settings.language].output }),
    ]);
  }

  view(input: Input): TemplateResult {
    const { shell } = this;
    const text = checkText[shell.settings.language];
    return html`<div class="side">
        <div class="panel work">
          <div class="heading">
            <span class="title">${text.output}</span>${button(text.clear, () => this.take(''), { disabled: !this.#check.output })}
          </div>
          <div class="editor">${this.#editor.element}</div>
        </div>
        ${input.view({ actions: inputActions(shell, input) })}
        <div class="advice">${this.#check.suggestions()}</div>
      </div>
      <div class="verdict" role="status" tabindex="0">${this.#check.verdict()}</div>`;
  }
}
