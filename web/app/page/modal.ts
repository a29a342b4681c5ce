// The frame that every dialog has: a title, a button that closes it, and its place in the browser's Back.
import { html, type TemplateResult } from 'lit-html';
import { button, icons } from '../../shell/controls.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import styles from './modal.css';

export type ModalShell = Pick<Shell, 'root' | 'settings' | 'update' | 'closeDialog'>;

export abstract class Modal<Needs extends ModalShell> implements Panel {
  #isOpen = false;

  /** `name` is the dialog's class. */
  constructor(
    protected readonly shell: Needs,
    private readonly name: string,
  ) {
    adoptStyles(shell.root, styles);
  }

  protected get isOpen(): boolean {
    return this.#isOpen;
  }

  protected get element(): HTMLDialogElement | null {
    return this.shell.root.querySelector(`dialog.${this.name}`);
  }

  measure(): void {
    if (this.#isOpen && this.element?.open === false) this.element.showModal();
  }

  protected show(): void {
    this.#isOpen = true;
    this.shell.closeDialog = () => this.back();
    this.shell.update();
  }

  protected close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.shell.closeDialog = undefined;
    // The browser gives the focus back only if the dialog is closed before it is removed.
    this.element?.close();
    this.shell.update();
  }

  /** What Back and Escape do. A dialog that has a second page goes to its first instead. */
  protected back(): void {
    this.close();
  }

  protected frame(title: string, content: Markup): TemplateResult {
    const close = () => this.close();
    // Escape, and Android's Back, cancel the dialog and leave the browser's history alone.
    const onCancel = (event: Event) => {
      event.preventDefault();
      this.back();
    };
    // A press on the backdrop is reported on the dialog itself. So is the click that ends a drag out of the dialog.
    const onPress = ({ target }: Event) => target === this.element && close();
    return html`<dialog class=${this.name} aria-labelledby="dialog-title" @cancel=${onCancel} @close=${close} @mousedown=${onPress}>
      <div class="heading">
        <h2 id="dialog-title" class="title">${title}</h2>${button(this.shell.settings.text.close, close, { icon: icons.close })}
      </div>
      ${content}
    </dialog>`;
  }
}
