// Brief messages to the reader, and the copying that they report on.
import { html, nothing, type TemplateResult } from 'lit-html';
import { button } from './controls.js';
import type { Settings } from './settings.js';
import type { Markup } from './shell.js';

const NOTICE_MS = 1800;

export class Notices {
  notice = '';
  /** Text that could not be put on the clipboard, shown selected for the reader to copy. */
  #uncopied: string | undefined;
  #selected = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly settings: Settings,
    private readonly onChange: () => void,
  ) {}

  /** `duration` is a multiple of the usual time, for a longer message. */
  tell(notice: string, duration = 1): void {
    clearTimeout(this.#timer);
    if (notice) this.#timer = setTimeout(() => this.tell(''), NOTICE_MS * duration);
    if (notice === this.notice) return;
    this.notice = notice;
    this.onChange();
  }

  /** Where the clipboard is not allowed, as in most iframes, the text is selected: in `field`, or in one of its own. */
  async copy(text: string, field?: HTMLTextAreaElement | null): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.tell(this.settings.text.copied);
    } catch {
      if (field) this.#copyFrom(field);
      else this.#show(text);
    }
  }

  view(): TemplateResult {
    return html`<p class="notice ${this.notice ? 'shown' : ''}" role="status">${this.notice}</p>`;
  }

  uncopiedView(): Markup {
    const { text } = this.settings;
    if (this.#uncopied === undefined) return nothing;
    return html`<div class="uncopied">
      <label>${text.copyByHand}<textarea readonly .value=${this.#uncopied}></textarea></label>
      ${button(text.close, () => this.#show(undefined))}
    </div>`;
  }

  measure(): void {
    const field =
      !this.#selected &&
      this.#uncopied !== undefined &&
      this.root.querySelector<HTMLTextAreaElement>('.uncopied textarea');
    this.#selected = true;
    if (field && this.#copyFrom(field)) this.#show(undefined);
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  #show(text: string | undefined): void {
    this.#uncopied = text;
    this.#selected = false;
    this.onChange();
  }

  #copyFrom(field: HTMLTextAreaElement): boolean {
    const { text } = this.settings;
    field.focus();
    field.select();
    const copied = document.execCommand('copy');
    this.tell(copied ? text.copied : text.copyByHand, copied ? 1 : 3);
    return copied;
  }
}
