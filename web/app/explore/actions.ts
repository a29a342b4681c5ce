// The buttons that act on the input and on the answer, and the link to the article.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { LabName } from '../../core/labs.js';
import { rowsOf } from '../../core/session.js';
import { labs } from '../../labs/index.js';
import { problems } from '../../labs/problems.js';
import { isFramed } from '../../shell/box.js';
import { button } from '../../shell/controls.js';
import { hooks } from '../../shell/hooks.js';
import type { Input } from '../../shell/panels/input.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { download } from '../export/download.js';
import { exploreWords } from './words.js';

const icons = {
  undo: 'M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9',
  redo: 'M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3',
  file: 'M3 5h5l2 2h7v9H3z',
  clear: 'M4 6h12M8 6V4h4v2M6 6l1 11h6l1-11',
};

export function undoButtons({ figure, settings }: Pick<Shell, 'figure' | 'settings'>): TemplateResult {
  const text = exploreWords[settings.language];
  return html`${button(text.undo, () => figure.undo(), { icon: icons.undo, disabled: !figure.status.canUndo })}
    ${button(text.redo, () => figure.redo(), { icon: icons.redo, disabled: !figure.status.canRedo })}`;
}

export function fileButtons(
  { figure, settings, root }: Pick<Shell, 'figure' | 'settings' | 'root'>,
  input: Input,
): TemplateResult {
  const text = exploreWords[settings.language];
  const choose = () => root.querySelector<HTMLInputElement>('#input-file')?.click();
  const onFile = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    const [file] = picker.files ?? [];
    if (file) input.openFile(file);
    picker.value = '';
  };
  return html`${button(text.file, choose, { icon: icons.file, labelled: true })}
    ${figure.lab && labs[figure.lab].rows ? button(text.clear, () => input.clear(), { icon: icons.clear, labelled: true }) : nothing}
    <input id="input-file" type="file" hidden @change=${onFile} />`;
}

export function answerActions(
  { figure, settings, notices }: Pick<Shell, 'figure' | 'settings' | 'notices'>,
  lab: LabName,
  disabled: boolean,
): TemplateResult {
  const text = exploreWords[settings.language];
  const whole = () => figure.answer() ?? '';
  const asArray = button(text.copyArray, () => notices.copy(JSON.stringify(rowsOf(whole()))), { disabled });
  return html`${labs[lab].judge === 'programmers' ? asArray : nothing}
    ${button(text.download, () => download(whole(), `${lab}.txt`), { disabled })}`;
}

/** Only the site itself is sure to have the articles beside it. */
export function articleLink(
  { element, settings: { language } }: Pick<Shell, 'element' | 'settings'>,
  lab: LabName,
): Markup {
  const { article } = problems[lab].words[language];
  if (!article || SINGLE_FILE || !hooks.has(element)) return nothing;
  const address = `tutorials/${lab}${language === 'ko' ? '.ko' : ''}.html`;
  const target = isFramed() ? '_blank' : nothing;
  return html`<p class="article">${exploreWords[language].article}: <a href=${address} target=${target}>${article}</a></p>`;
}
