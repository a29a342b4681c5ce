// The History button, and the dialog that it opens.
import { html, nothing, type TemplateResult } from 'lit-html';
import { LAB_KEYS, type LabName } from '../../core/labs.js';
import { keyIn } from '../../core/link.js';
import type { Language } from '../../core/words.js';
import { LANGUAGES } from '../../labs/language-table.js';
import { CODE_LANGUAGES } from '../../labs/languages.js';
import { button } from '../../shell/controls.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { Modal, type ModalShell } from '../page/modal.js';
import type { Navigator } from '../page/navigator.js';
import { type Entry, hasAge, isSameWork, marksOf } from './entries.js';
import { MOST_ENTRIES } from './history.js';
import styles from './list.css';
import { previewOf } from './preview.js';
import { type HistoryShell, historyOf, snapshotOf, workOf } from './recorder.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const historyWords = { en, ko };

const CLOCK = 'M3.5 4v3.5H7M3.8 7.5A6.8 6.8 0 1 1 3.2 11M10 6.5V10l2.5 1.8';

/** No row is wider than this many characters. */
const MOST_SHOWN = 120;

const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 };

const lists = new WeakMap<ShadowRoot, HistoryList>();

/** Any screen of the page may place this. With `iconOnly`, its name is a tooltip. */
export function historyButton(
  { root, settings }: Pick<Shell, 'root' | 'settings'>,
  { iconOnly = false } = {},
): TemplateResult {
  const look = { icon: CLOCK, labelled: !iconOnly, class: 'history-button' };
  return button(historyWords[settings.language].history, () => lists.get(root)?.open(), look);
}

function ageOf(entry: Entry, language: Language): string {
  const text = historyWords[language];
  const minutes = (Date.now() - entry.time) / 60_000;
  const unit = (['day', 'hour', 'minute'] as const).find((name) => minutes >= MINUTES_IN[name]);
  if (!hasAge(entry)) return text.longAgo;
  return unit ? new Intl.RelativeTimeFormat(language).format(-Math.floor(minutes / MINUTES_IN[unit]), unit) : text.now;
}

/** What tells an entry from others that start alike. Its row quotes it from `line` on. */
function detailsOf(entry: Entry, line: number, language: Language): string[] {
  const { lab, kind, keys = '' } = entry;
  const text = historyWords[language];
  const lines = entry.text.trim().split('\n').length;
  const writtenIn = CODE_LANGUAGES.find((name) => name === entry.language);
  const options = LAB_KEYS[lab].options.map((key) => keyIn(keys, key) && `${key}=${keyIn(keys, key)}`);
  return [
    text.kinds[kind],
    writtenIn && LANGUAGES[writtenIn].name,
    line > 1 ? text.lineOf(line, entry.text.trimEnd().split('\n').length) : lines > 1 && text.lines(lines),
    marksOf(lab, entry).trim() && text.marked,
    ...options,
  ].flatMap((detail) => detail || []);
}

export class HistoryList extends Modal<HistoryShell & ModalShell> {
  /** The rows stay as they were when the dialog opened, so that none moves from under a finger. */
  #listed: { lab?: LabName; entries: Entry[] } = { entries: [] };
  readonly #history;

  constructor(
    shell: HistoryShell & ModalShell,
    private readonly navigator: Navigator,
  ) {
    super(shell, 'history');
    adoptStyles(shell.root, styles);
    this.#history = historyOf(shell);
    lists.set(shell.root, this);
  }

  open(): void {
    const { shell } = this;
    const { lab } = shell.figure;
    if (!lab) return;
    shell.figure.endEdit();
    this.#history.endRuns();
    this.#listed = { lab, entries: this.#history.list(lab) };
    this.show();
  }

  update(): void {
    if (this.#listed.lab !== this.shell.figure.lab) this.close();
  }

  view(): Markup {
    if (!this.isOpen) return nothing;
    const { settings, store } = this.shell;
    const text = historyWords[settings.language];
    const { entries } = this.#listed;
    const rows = entries.map((entry) => this.#row(entry, entries));
    const list = rows.length > 0 ? html`<ul>${rows}</ul>` : html`<p class="none">${text.empty}</p>`;
    const unsaved = store.state === 'failing';
    const bounds = store.state ? text.inBrowser(MOST_ENTRIES) : text.onPage(MOST_ENTRIES);
    const footer = html`<footer class=${unsaved ? 'error' : 'note'}>${unsaved ? text.unsaved : bounds}</footer>`;
    return this.frame(text.history, html`${list}${footer}`);
  }

  #row(entry: Entry, all: Entry[]): TemplateResult {
    const { language } = this.shell.settings;
    const current = this.#isOnScreen(entry);
    const versions = all.filter((other) => other !== entry && other.kind === 'code' && entry.kind === 'code');
    const { quoted, line } = previewOf(
      entry.text,
      versions.map(({ text }) => text),
    );
    const [first, ...rest] = quoted.slice(0, MOST_SHOWN).split(/\r?\n/);
    return html`<li><button type="button" aria-current=${current} @click=${() => this.#restore(entry)}>
      <code><span>${first}</span> <span class="note" aria-hidden="true">${rest.map((line) => line.trim()).join('  ')}</span></code>
      <small>${current ? html`<b>${historyWords[language].onScreen}</b> · ` : nothing}${detailsOf(entry, line, language).join(' · ')}</small>
      <time>${ageOf(entry, language)}</time>
    </button></li>`;
  }

  #isOnScreen(entry: Entry): boolean {
    const { figure, settings, store } = this.shell;
    const { lab, kind } = entry;
    if (kind === 'figure') return isSameWork(lab, entry, workOf(figure.snapshot()));
    const tab = settings.mode === 'debug' && !figure.status.keys.code && (store.get(`${lab}.shown`) ?? 'code');
    return kind === tab && this.#history.present(lab, kind)?.text === entry.text;
  }

  #restore({ lab, kind, text, keys, language }: Entry): void {
    const { figure, store } = this.shell;
    const work = { text, keys, language };
    this.close();
    this.#history.enter(lab, kind, work, 'whole');
    if (kind === 'figure') {
      this.navigator.showLab(lab, snapshotOf(work));
      return;
    }
    // A link's program would stand in front of the reader's.
    figure.edit({ code: null });
    store.set(`${lab}.shown`, kind);
    this.navigator.showScreen('debug');
  }
}
