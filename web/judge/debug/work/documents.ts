// What the learner has brought to the present lab: a program and an output, each kept apart from the other.

import { chosenLanguage } from '../../../app/code/languages.js';
import { LANGUAGES } from '../../../labs/language-table.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../../labs/languages.js';
import type { Panel, Shell } from '../../../shell/shell.js';
import { MOST_SOURCE } from '../../check/paste.js';
import { labJudges, labWords } from '../../labs/index.js';
import { type Code, unpackCode } from '../packing.js';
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

export class Documents implements Panel {
  /** The link's `code`, and what it holds unless it is damaged. */
  #link: { value: string; code?: Code } | undefined;
  /** The lab whose program has yet to have its language recognised. */
  #unread: { lab: string; typed: boolean } | undefined;
  /** The labs where the reader has chosen the language, which typing then leaves alone. */
  readonly #corrected = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly shell: Pick<Shell, 'figure' | 'loads' | 'settings' | 'store' | 'update'>) {}

  /** The link's program, until it is edited or run; otherwise the reader's own. */
  get code(): Code {
    return this.#link?.code ?? this.own;
  }

  get own(): Code {
    const saved = this.#get('language');
    const language = CODE_LANGUAGES.find((name) => name === saved) ?? chosenLanguage(this.shell.store);
    return { language, source: this.#get('code') };
  }

  get link(): 'whole' | 'damaged' | undefined {
    return this.#link && (this.#link.code ? 'whole' : 'damaged');
  }

  get shown(): Kind {
    return !this.#link && this.#get('shown') === 'output' ? 'output' : 'code';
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
    if (source.trim()) this.#setLanguage(recognise(grammars, source, language, this.#unread.typed));
    this.#unread = undefined;
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  show(kind: Kind): void {
    if (kind === 'output') this.dropLink();
    this.#set('shown', kind);
  }

  /** Without a `language`, it is recognised. */
  write(source: string, language?: CodeLanguage): void {
    const { lab = '' } = this.shell.figure;
    const fresh = isAnother(this.code.source, source);
    this.adopt();
    this.#set('code', source);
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
    this.write(untouched ? this.#starter(language) : source, language);
    this.#corrected.add(this.shell.figure.lab ?? '');
  }

  start(): void {
    const { language, source } = this.code;
    if (!source.trim()) this.write(this.#starter(language), language);
  }

  /** Makes the link's program the reader's own. */
  adopt(): void {
    const code = this.#link?.code;
    if (code) {
      this.#set('code', code.source);
      this.#set('language', code.language);
    }
    if (this.#link) this.#set('shown', 'code');
    this.dropLink();
  }

  dropLink(): void {
    if (this.#link) this.shell.figure.edit({ code: null });
    this.#link = undefined;
  }

  #starter(language: CodeLanguage, words = this.shell.settings.language): string {
    const { lab } = this.shell.figure;
    return lab ? labJudges[lab].starters[language].replace('TASK', labWords(lab, words).task) : '';
  }

  /** The walkthrough then shows its solution in the same language. */
  #setLanguage(language: CodeLanguage): void {
    this.#set('language', language);
    this.shell.store.set('code-language', language);
  }

  #get(what: 'code' | 'language' | 'shown'): string {
    const { figure, store } = this.shell;
    return (figure.lab && store.get(`${figure.lab}.${what}`)) ?? '';
  }

  #set(what: 'code' | 'language' | 'shown', value: string): void {
    const { figure, store } = this.shell;
    if (figure.lab) store.set(`${figure.lab}.${what}`, value);
    this.shell.update();
  }
}
