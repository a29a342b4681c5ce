// Fields that edit a link's keys.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { wordFault } from '../../core/messages.js';
import type { Fault } from '../../core/status.js';
import { Edit } from '../../generated/exports.js';
import type { LabField, TextField } from '../../labs/problem.js';
import { button } from '../../shell/controls.js';
import type { Shell } from '../../shell/shell.js';

export function choice(
  label: string,
  options: [value: string, name: string][],
  value: string,
  onChange: (value: string) => void,
): TemplateResult {
  return html`<label class="field">${label}
    <select @change=${({ target }: Event) => onChange((target as HTMLSelectElement).value)}>
      ${options.map(([option, name]) => html`<option value=${option} .selected=${live(option === value)}>${name}</option>`)}
    </select>
  </label>`;
}

/** Whether a fault is about this field, and so is shown beside it. */
export const isAbout = (field: LabField, { code, text }: Fault): boolean =>
  'key' in field && (code === field.faultCode || (code === 'bad-key' && text === field.key));

/** An empty field removes the key. */
function textField({ figure, settings }: Pick<Shell, 'figure' | 'settings'>, field: TextField): TemplateResult {
  const { key, label, placeholder, expects, action } = field;
  const fault = figure.errors.find((error) => isAbout(field, error));
  const message = fault && !figure.typing && (expects ?? wordFault(fault, settings.language));
  const act = () => {
    figure.endEdit();
    if (!fault && action?.keys) figure.edit(action.keys);
  };
  return html`<div class="text-field">
    <label class="field">${label}
      <input
        spellcheck="false"
        autocapitalize="off"
        placeholder=${placeholder}
        aria-invalid=${String(!!message)}
        aria-describedby="${key}-message"
        .value=${live(figure.status.keys[key] ?? '')}
        @input=${({ target }: Event) => figure.edit({ [key]: (target as HTMLInputElement).value || null }, Edit.byTyping)}
        @change=${() => figure.endEdit()}
      />
    </label>
    ${action ? button(action.label, act, { disabled: !action.keys }) : nothing}
    <p id="${key}-message" class="error" role="status">${message || nothing}</p>
  </div>`;
}

export const labField = (shell: Pick<Shell, 'figure' | 'settings'>, field: LabField): TemplateResult =>
  'key' in field
    ? textField(shell, field)
    : choice(field.label, field.options, field.value, (value) => shell.figure.edit(field.choose(value)));
