// The buttons for the reader's language and theme.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../shell/controls.js';
import type { Shell } from '../../shell/shell.js';
import { pageWords } from './words.js';

type Needs = Pick<Shell, 'store' | 'figure' | 'settings' | 'update'>;

const HALF_DARK = 'M10 3a7 7 0 1 0 0 14A7 7 0 0 0 10 3v14M12 4v12M14 5v10';

/** Saves the choice, and removes the link's key, which would outrank it. */
function prefer(shell: Needs, key: 'lang' | 'theme', value: string): void {
  const { store, figure } = shell;
  store.set(key, value);
  if (key in figure.status.keys) figure.edit({ [key]: null });
  shell.update();
}

export function languageButton(shell: Needs): TemplateResult {
  const { language } = shell.settings;
  const other = language === 'ko' ? 'en' : 'ko';
  return html`<span lang=${other}>${button(pageWords[language].other, () => prefer(shell, 'lang', other))}</span>`;
}

export function themeButton(shell: Needs): TemplateResult {
  const { language, theme } = shell.settings;
  const other = theme === 'dark' ? 'light' : 'dark';
  return button(pageWords[language].theme, () => prefer(shell, 'theme', other), { icon: HALF_DARK });
}
