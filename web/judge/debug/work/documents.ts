// What the learner has brought to the present lab: a program and an output, each kept apart from the other.
// Every change to either goes through this class, which hands it to History. So no caller needs a guard of its own.

import { chosenLanguage } from '../../../app/code/languages.js';
import { type HistoryShell, historyOf } from '../../../app/history/recorder.js';
import { LANGUAGES } from '../../../labs/language-table.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../../labs/languages.js';
import type { Panel, Shell } from '../../../shell/shell.js';
import { MOST_SOURCE } from '../../check/paste.js';
import { labJudges, labWords } from '../../labs/index.js';
import { cleanCopied } from '../../search/copied.js';
import { foreignLanguage } from '../../search/other-language.js';
import type { Code } from '../../source-text.js';
import { packCode, unpackCode } from '../packing.js';
import { type Grammars, type Kind, recognise } from './recognise.js';

const TYPING_PAUSE_MS = 600;

async function loadGrammars(): Promise<Grammars> {
  const load = async (name: CodeLanguage) => [name, await LANGUAGES[name].loadGrammar()];
  return Object.fromEntries(await Promise.all(CODE_LANGUAGES.map(load)));
}

/** Whether a text is another program altogether, and not an edit of the last: most of it is new, and came at once. */
function isAnother(before: string, after: string): boolean {
  const known = new Set(before.split('\n'));
  const added = after.split('\n').filter((line) => !known.has(line));
  return added.length > 1 ? added.join().length * 2 > after.length : !before.trim() && after.length > 2;
}

/** The reader's program in this lab, as this tab has it. */
function ownCode(shell: HistoryShell): Code {
  const { lab } = shell.figure;
  const work = lab && historyOf(shell).present(lab, 'code');
  const language = CODE_LANGUAGES.find((name) => name === work?.language) ?? chosenLanguage(shell.store);
  return { language, source: work?.text ?? '' };
}

const shownKind = ({ figure, store }: HistoryShell): Kind =>
  figure.lab && store.get(`${figure.lab}.shown`) === 'output' ? 'output' : 'code';

/** The reader's program as the value of the key `code`, if the screen shows one. Share adds it only when asked to. */
export function savedProgram(shell: HistoryShell): string | undefined {
  const code = ownCode(shell);
  return code.source.trim() && shownKind(shell) === 'code' ? packCode(code) : undefined;
}

export class Documents implements Panel {
  /** The link's `code`, and what it holds unless it is damaged. */
  #link: { value: string; code?: Code } | undefined;
  /** The lab whose program has yet to have its language recognised. */
  #unread: { lab: string; typed: boolean } | undefined;
  /** The labs where the reader has chosen the language, which typing then leaves alone. */
  readonly #corrected = new Set<string>();
  #foreign: { source: string; name?: string } = { source: '' };
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly #history;

  constructor(private readonly shell: HistoryShell & Pick<Shell, 'loads' | 'update'>) {
    this.#history = historyOf(shell);
  }

  /** The link's program, until it is edited or run; otherwise the reader's own. */
  get code(): Code {
    return this.#link?.code ?? this.own;
  }

  get own(): Code {
    return ownCode(this.shell);
  }

  /** The program's language, if it is none of the five. A language that the reader has chosen is believed. */
  get foreign(): string | undefined {
    const { source } = this.code;
    if (source !== this.#foreign.source) this.#foreign = { source, name: foreignLanguage(source) };
    return this.#corrected.has(this.shell.figure.lab ?? '') ? undefined : this.#foreign.name;
  }

  get output(): string {
    const { lab } = this.shell.figure;
    return (lab && this.#history.present(lab, 'output')?.text) ?? '';
  }

  get link(): 'whole' | 'damaged' | undefined {
    return this.#link && (this.#link.code ? 'whole' : 'damaged');
  }

  get shown(): Kind {
    return this.#link ? 'code' : shownKind(this.shell);
  }

  /** Whether the language is still being recognised, and so may be about to change. */
  get busy(): boolean {
    return this.#unread !== undefined;
  }

  update(): void {
    const { figure, loads } = this.shell;
    const value = figure.status.keys.code;
    if (value !== this.#link?.value) this.#link = value ? { value, code: unpackCode(value, MOST_SOURCE) } : undefined;
    if (this.#unread?.lab !== figure.lab || loads.problem(loadGrammars)) this.#unread = undefined;
    const grammars = this.#unread && loads.want(loadGrammars);
    if (!this.#unread || !grammars || this.#timer) return;
    const { language, source } = this.own;
    // The nearest of the five is not a Kotlin program's language, and must not become that of the starters.
    if (figure.lab && foreignLanguage(source)) this.#history.amend(figure.lab, 'code', { language: undefined });
    else if (source.trim()) this.#setLanguage(recognise(grammars, cleanCopied(source), language, this.#unread.typed));
    this.#unread = undefined;
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  show(kind: Kind): void {
    if (kind === 'output') this.dropLink();
    const { figure, store } = this.shell;
    if (figure.lab) store.set(`${figure.lab}.shown`, kind);
    this.shell.update();
  }

  /** The next change replaces a whole text, so History keeps the one before it. */
  endRun(): void {
    this.#history.endRuns();
  }

  writeOutput(text: string): void {
    const { lab } = this.shell.figure;
    if (lab && text !== this.output) this.#history.enter(lab, 'output', { text }, 'edit');
    this.shell.update();
  }

  /** The reader has entered this program. Without a `language`, it is recognised. */
  write(source: string, language?: CodeLanguage): void {
    const { lab } = this.shell.figure;
    if (!lab) return;
    const fresh = isAnother(this.code.source, source);
    this.adopt();
    this.#history.enter(lab, 'code', { text: source, language: this.own.language }, 'edit');
    if (fresh) this.#corrected.delete(lab);
    this.hurry();
    if (language) this.#setLanguage(language);
    const typed = !fresh && this.#unread?.typed !== false;
    this.#unread = language || this.#corrected.has(lab) ? undefined : { lab, typed };
    if (typed) this.#timer = setTimeout(() => this.hurry(), TYPING_PAUSE_MS);
  }

  /** Does not wait for a pause in the typing to recognise the language. */
  hurry(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.shell.update();
  }

  /** Sets the language. A starter that has not been edited is replaced by the new language's. */
  choose(language: CodeLanguage): void {
    const { source, language: before } = this.code;
    const untouched = (['en', 'ko'] as const).some((words) => source === this.#starter(before, words));
    this.#offer({ language, source: untouched ? this.#starter(language) : source });
    this.#setLanguage(language);
    this.#unread = undefined;
    this.#corrected.add(this.shell.figure.lab ?? '');
  }

  start(): void {
    const { language, source } = this.code;
    if (!source.trim()) this.#offer({ language, source: this.#starter(language) });
  }

  /** Puts the link's program in the place of the reader's, which History still has. */
  adopt(): void {
    if (this.#link) this.#offer(this.code);
  }

  dropLink(): void {
    if (this.#link) this.shell.figure.edit({ code: null });
    this.#link = undefined;
  }

  /** Shows a program that the reader has not written, and that History therefore does not list. */
  #offer({ language, source }: Code): void {
    const { lab } = this.shell.figure;
    if (lab) this.#history.show(lab, 'code', { text: source, language });
    this.dropLink();
    this.show('code');
  }

  #starter(language: CodeLanguage, words = this.shell.settings.language): string {
    const { lab } = this.shell.figure;
    return lab ? labJudges[lab].starters[language].replace('TASK', labWords(lab, words).task) : '';
  }

  /** The walkthrough then shows its solution in the same language. */
  #setLanguage(language: CodeLanguage): void {
    const { figure, store } = this.shell;
    if (figure.lab) this.#history.amend(figure.lab, 'code', { language });
    store.set('code-language', language);
    this.shell.update();
  }
}
