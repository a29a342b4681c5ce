// The reader's program and their answer to an exercise. Each goes into a link only if they tick its box.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Changes } from '../../core/link.js';
import { checkbox } from './fields.js';
import type { Form } from './form.js';

/** The reader's answer, if it has been checked and belongs to the exercise that is being shared. */
function tryIn({ shell, exercise, seeds }: Form): string | undefined {
  const { task, keys } = shell.figure.status;
  return task?.checks && exercise && !seeds ? keys.try : undefined;
}

/** Only the whole app has a Debug screen. */
const opensDebug = ({ kind, embedded, exercise, draft }: Form) =>
  !exercise && (embedded ? draft.controls === 'full' : kind === 'link');

export class OwnWork {
  readonly #shared;

  /** `code` is the Debug screen's program, as the value of that key. `codeIsInLink` ticks its box from the start. */
  constructor(
    private readonly code?: string,
    codeIsInLink = false,
  ) {
    this.#shared = { code: codeIsInLink, try: false };
  }

  keys(form: Form): Changes {
    const code = this.code ? { code: this.#shared.code && opensDebug(form) ? this.code : null } : undefined;
    return { ...code, try: (this.#shared.try && tryIn(form)) || null };
  }

  view(form: Form): TemplateResult {
    const option = (key: 'code' | 'try') => {
      const [{ label, included, leftOut }, shared] = [form.text.ownWork[key], this.#shared[key]];
      const choose = (on: boolean) => {
        this.#shared[key] = on;
        form.shell.update();
      };
      return html`<div>${checkbox(label, shared, choose)}<p class="note">${shared ? included : leftOut}</p></div>`;
    };
    return html`${this.code && opensDebug(form) ? option('code') : nothing}${tryIn(form) ? option('try') : nothing}`;
  }
}
