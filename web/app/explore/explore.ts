// What the Explore screen shows beside the picture: the problem, the input with its examples and options, and the answer.
import { html, nothing, type TemplateResult } from 'lit-html';
import { LAB_KEYS, type LabName } from '../../core/labs.js';
import type { Changes } from '../../core/link.js';
import { rowsOf } from '../../core/session.js';
import { labTexts } from '../../labs/index.js';
import { problems } from '../../labs/problems.js';
import { button, icons as shared } from '../../shell/controls.js';
import { hooks } from '../../shell/hooks.js';
import { answerPanel } from '../../shell/panels/answer.js';
import type { Input } from '../../shell/panels/input.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { download } from '../export/download.js';
import { historyButton } from '../history/list.js';
import { isAbout, labField } from './fields.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

type ExploreShell = Pick<Shell, 'element' | 'root' | 'figure' | 'settings' | 'box' | 'notices'>;

const exploreWords = { en, ko };

const icons = {
  undo: 'M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9',
  redo: 'M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3',
  file: 'M3 5h5l2 2h7v9H3z',
  clear: 'M4 6h12M8 6V4h4v2M6 6l1 11h6l1-11',
};

export function inputActions(
  { figure, settings, root }: Pick<Shell, 'figure' | 'settings' | 'root'>,
  input: Input,
): TemplateResult {
  const text = exploreWords[settings.language];
  const onFile = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    const [file] = picker.files ?? [];
    if (file) input.openFile(file);
    picker.value = '';
  };
  return html`${button(text.undo, () => figure.undo(), { icon: icons.undo, disabled: !figure.status.canUndo })}
    ${button(text.redo, () => figure.redo(), { icon: icons.redo, disabled: !figure.status.canRedo })}
    ${button(text.file, () => root.querySelector<HTMLInputElement>('.input [type=file]')?.click(), { icon: icons.file })}
    ${figure.lab && labTexts[figure.lab].rows ? button(text.clear, () => input.clear(), { icon: icons.clear }) : nothing}
    <input type="file" hidden @change=${onFile} />`;
}

function answerActions(
  { figure, settings, notices }: Pick<Shell, 'figure' | 'settings' | 'notices'>,
  lab: LabName,
  disabled: boolean,
): TemplateResult {
  const text = exploreWords[settings.language];
  const whole = () => figure.answer() ?? '';
  const asArray = button(text.copyArray, () => notices.copy(JSON.stringify(rowsOf(whole()))), { disabled });
  return html`${labTexts[lab].judge === 'programmers' ? asArray : nothing}
    ${button(text.download, () => download(whole(), `${lab}.txt`), { disabled })}
    ${button(text.hide, () => figure.reveal(false))}`;
}

/** Only the site itself is sure to have the articles beside it. */
function articleLink({ element, settings: { language } }: Pick<Shell, 'element' | 'settings'>, lab: LabName): Markup {
  const { article } = problems[lab].words[language];
  if (!article || SINGLE_FILE || !hooks.has(element)) return nothing;
  const address = `tutorials/${lab}${language === 'ko' ? '.ko' : ''}.html`;
  const target = window.parent === window ? nothing : '_blank';
  return html`<p class="article">${exploreWords[language].article}: <a href=${address} target=${target}>${article}</a></p>`;
}

export function exploreScreen(shell: ExploreShell, lab: LabName, input: Input): TemplateResult {
  const { figure, settings } = shell;
  const { language } = settings;
  const { keys, facts } = figure.status;
  const text = exploreWords[language];
  const problem = problems[lab];
  const { fields = [], options, sizes } = (facts && problem.controls?.(facts, keys, language)) ?? {};
  const kept = [...LAB_KEYS[lab].options, ...LAB_KEYS[lab].picks];
  const sizeButton = (label: string, icon: string, changes?: Changes) =>
    button(label, () => changes && figure.load(changes, kept), { icon, disabled: !changes });
  const beside: Markup = sizes
    ? html`${sizeButton(text.smaller, shared.minus, sizes.smaller)}${sizeButton(text.larger, shared.plus, sizes.larger)}`
    : nothing;
  const all = [...fields, ...(options?.fields ?? [])];
  return html`<div class="side">
    ${articleLink(shell, lab)}
    ${input.view({ actions: html`${historyButton(shell)}${inputActions(shell, input)}`, beside, elsewhere: (fault) => all.some((field) => isAbout(field, fault)) })}
    <div class="chips examples" role="group" aria-label=${text.examples}>
      ${problem.examples(language).map((example) => button(example.name, () => figure.load(example.keys)))}
    </div>
    ${answerPanel(shell, (disabled) => answerActions(shell, lab, disabled))}
    <div class="fields">${fields.map((field) => labField(shell, field))}</div>
    ${
      options
        ? html`<details class="options" ?open=${options.inUse || undefined}>
            <summary>${options.title}</summary>
            <div class="fields">${options.fields.map((field) => labField(shell, field))}</div>
          </details>`
        : nothing
    }
  </div>`;
}
