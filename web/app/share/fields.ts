// The dialog's plain controls.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';

/** Without `onChange` it cannot be switched. */
export const checkbox = (label: string, on: boolean, onChange?: (on: boolean) => void): TemplateResult =>
  html`<label class="tick"><input type="checkbox" .checked=${live(on)} ?disabled=${!onChange} @change=${() => onChange?.(!on)} />${label}</label>`;

/** A checkbox for each of `options`. `onChange` gets those that are then on, in their order, and the one that was switched. */
export function checkboxes<Name extends string>(
  label: string,
  options: [Name, string][],
  on: Name[],
  onChange: (on: Name[], switched: Name) => void,
): TemplateResult {
  const names = options.map(([name]) => name);
  const toggle = (name: Name) => () =>
    onChange(
      names.filter((each) => on.includes(each) !== (each === name)),
      name,
    );
  return html`<fieldset><legend>${label}</legend>${options.map(([name, words]) => checkbox(words, on.includes(name), toggle(name)))}</fieldset>`;
}

export function textField(
  label: string,
  value: string,
  onInput: (value: string) => void,
  { placeholder, mode }: { placeholder?: string; mode?: 'url' | 'numeric' } = {},
): TemplateResult {
  return html`<label class="field">${label}
    <input inputmode=${mode ?? nothing} spellcheck=${mode ? 'false' : nothing} autocapitalize="off" placeholder=${placeholder ?? nothing}
      .value=${live(value)} @input=${({ target }: Event) => onInput((target as HTMLInputElement).value)} />
  </label>`;
}
