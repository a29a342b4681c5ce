// The language, theme and layout in force: the link's, or else the reader's choice, the page's, or the browser's.
import { hasJudge } from '../core/labs.js';
import { type Language, languageOf } from '../core/words.js';
import type { Declared } from '../generated/declared.js';
import type { Inherited } from './features/inherit.js';
import type { Store } from './store.js';
import { shellWords } from './words.js';

type Theme = Declared['session']['theme'];
export type Controls = Declared['session']['controls'];
export type Mode = Declared['session']['mode'];

/** The screens that a lab has. */
export const modesOf = (lab: string | undefined): Mode[] =>
  lab && !hasJudge(lab) ? ['explore', 'learn'] : ['explore', 'learn', 'debug'];

export type Part = Declared['session']['part'];

export const DARK = '(prefers-color-scheme: dark)';

const queries: Record<string, MediaQueryList> = {};

/** Every redraw calls this, so each query is parsed only once. */
export function prefers(query: string): boolean {
  queries[query] ??= matchMedia(query);
  return queries[query].matches;
}

/** Whether a boolean attribute is on. React 18 and Vue write `false` as the text "false". */
export const isOn = (element: Element, name: string): boolean => (element.getAttribute(name) ?? 'false') !== 'false';

export class Settings {
  inherited: Inherited = {};
  printing = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly store: Store,
    private readonly keys: () => Partial<Record<string, string>>,
  ) {}

  get language(): Language {
    return (
      [...this.#choices('lang'), this.inherited.lang, ...navigator.languages].map(languageOf).find(Boolean) ?? 'en'
    );
  }

  /** A printed figure is light, unless a theme has been chosen for it. */
  get theme(): Theme {
    const asked = [...this.#choices('theme'), this.printing && 'light', this.inherited.theme];
    return oneOf(asked, 'light', 'dark') ?? (prefers(DARK) ? 'dark' : 'light');
  }

  /** The parts that the author has chosen, if any. */
  get parts(): string[] | undefined {
    return (this.keys().parts ?? this.element.getAttribute('parts'))?.match(/\w+/g) ?? undefined;
  }

  get controls(): Controls {
    const { parts } = this;
    if (parts) return parts.every((part) => part === 'picture') ? 'none' : 'compact';
    return oneOf([this.keys().controls, this.element.getAttribute('controls')], 'full', 'compact', 'none') ?? 'compact';
  }

  shows(part: Part): boolean {
    return this.parts?.includes(part) ?? (part === 'picture' || this.controls !== 'none');
  }

  /** The screen, which only `controls="full"` has. */
  get mode(): Mode | undefined {
    const { lab, mode, step } = this.keys();
    if (this.controls !== 'full') return undefined;
    return oneOf([mode], ...modesOf(lab)) ?? (step === undefined ? 'explore' : 'learn');
  }

  get text(): (typeof shellWords)[Language] {
    return shellWords[this.language];
  }

  /** The choices in order of rank. The attribute is read too, since setting `link` clears the key that it had set. */
  #choices(key: 'lang' | 'theme'): (string | null | undefined)[] {
    return [this.keys()[key], this.store.get(key), this.element.getAttribute(key)];
  }
}

const oneOf = <Value extends string>(asked: unknown[], ...allowed: Value[]): Value | undefined =>
  asked.map((value) => allowed.find((name) => name === value)).find(Boolean);
