// A lab's whole solution in the programming language that the reader chose, with the step's lines and variables.
import type { Parser } from '@lezer/common';
import { html, nothing, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../labs/language-table.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../labs/languages.js';
import { lessons } from '../../labs/lessons.js';
import { type Listing, readListing } from '../../labs/listing.js';
import { button } from '../../shell/controls.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { chosenLanguage } from '../code/languages.js';
import {
  type ColouredLine,
  codeStyles,
  colourLines,
  keepMarkedInView,
  listing,
  variableChips,
} from '../code/listing.js';
import { learnWords } from './words.js';

export type SolutionShell = Pick<Shell, 'root' | 'figure' | 'settings' | 'loads' | 'notices' | 'store' | 'update'>;

interface SolutionNotes {
  /** The tag of the lines to mark, under which the variables and the stack stand. */
  tag: string | undefined;
  variables: Record<string, string | undefined> | undefined;
  stack: string[] | undefined;
  footer: Markup;
}

export class Solution implements Panel {
  #shown: (Listing & { source: string; grammar: Parser | undefined; lines: ColouredLine[] }) | undefined;
  /** The listing is scrolled again only when this state or its element changes, so that the reader can scroll it too. */
  #scrolled: { state: string; listing: Element | null } = { state: '', listing: null };

  constructor(
    private readonly shell: SolutionShell,
    private readonly wanted: () => boolean,
  ) {
    adoptStyles(shell.root, codeStyles);
  }

  update(): void {
    const { figure, loads, store } = this.shell;
    if (!figure.lab || !this.wanted()) return;
    const language = chosenLanguage(store);
    const { listings, solutions } = lessons[figure.lab];
    const source = (listings?.[figure.status.step?.chapter ?? ''] ?? solutions)[language];
    const grammar = loads.want(LANGUAGES[language].loadGrammar);
    if (source === this.#shown?.source && grammar === this.#shown?.grammar) return;
    const read = readListing(source);
    this.#shown = { ...read, source, grammar, lines: colourLines(read.code, grammar) };
  }

  measure(): void {
    const { root, figure, store } = this.shell;
    const element = root.querySelector('.solution .listing');
    const state = [
      figure.lab,
      figure.status.keys.step,
      chosenLanguage(store),
      element?.clientHeight,
      element?.scrollHeight,
    ].join();
    if (state === this.#scrolled.state && element === this.#scrolled.listing) return;
    this.#scrolled = { state, listing: element };
    keepMarkedInView(element);
  }

  view({ tag, variables, stack, footer }: SolutionNotes): TemplateResult {
    const { settings, notices, store } = this.shell;
    const text = learnWords[settings.language];
    const { tags = [], lines = [], code = '' } = this.#shown ?? {};
    const marked = tags.flatMap((names, line) => (tag && names.includes(tag) ? line : []));
    const tab = (name: CodeLanguage) =>
      button(LANGUAGES[name].name, () => this.#choose(name), { pressed: name === chosenLanguage(store) });
    const chips = variableChips(variables);
    const calls =
      stack && html`<ol class="stack" aria-label=${text.stack}>${stack.map((call) => html`<li>${call}</li>`)}</ol>`;
    const note = chips.length > 0 || calls ? html`<div class="variables">${chips}${calls}</div>` : nothing;
    return html`<div class="side solution" part="code">
      <div class="heading">
        <div class="tabs" role="group" aria-label=${text.language}>${CODE_LANGUAGES.map(tab)}</div>
        ${button(settings.text.copy, () => notices.copy(code), { disabled: !code })}
      </div>
      ${listing(text.solution, lines, marked, note)}${footer}
    </div>`;
  }

  #choose(language: CodeLanguage): void {
    this.shell.store.set('code-language', language);
    this.shell.update();
  }
}
