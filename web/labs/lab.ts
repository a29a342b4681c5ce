// What the shell knows of a lab. Each part is the default export of one file in the lab's folder, and the build
// gathers each into a table, in web/generated/labs, so that it loads only where it is needed.
import type { Changes } from '../core/link.js';
import type { Both, ErrorWords, Language } from '../core/words.js';
import type { Declared } from '../generated/declared.js';
import type { LabName } from '../generated/names.js';
import type { CodeLanguage } from './languages.js';

/**
 * Something made from the values that C gives with a sentence. A lab's part names its exact values, and the shell,
 * which passes on whatever came with that sentence, sees them all as `object`. A method's type allows both views.
 */
export type From<Values, Made = string> = { make(values: Values): Made }['make'];

/** problem.ts: facts that every way in needs. No DOM. */
export interface Problem<Lab extends LabName = never> {
  source: { name: string; url: string };
  judge: 'boj' | 'programmers';
  /** The CLI's flags, for its help. */
  usage?: string;
  /** The words for the codes of its codes.h. */
  faults: Both<ErrorWords<Declared[Lab]['code']>>;
}

interface LegendEntry {
  swatch: 'ink' | 'star' | 'accent' | 'muted';
  text: string;
}

interface LabWords<Facts = object, Readouts = Record<string, object>> {
  name: string;
  /** The input's label. */
  input: string;
  /** What to try, shown while nothing is pointed at. */
  hint: string;
  /** What one item is called, if the lab has items to scrub through. */
  items?: string;
  /** The picture in words, which gives the answer away only if it is `revealed`. */
  describe(facts: Facts, revealed: boolean): string;
  /** What the picture's colours mean, shown under it. */
  legend?(facts: Facts): LegendEntry[];
  /** By the `say` of the C lab's readout. */
  readouts: { [Say in keyof Readouts]: From<Readouts[Say]> };
}

/** text.ts: needed for the first picture. */
export interface LabText<Facts = object, Readouts = Record<string, object>> {
  words: Both<LabWords<Facts, Readouts>>;
  placeholder: string;
  /** How the answer is set: as numbers, or as a picture of characters. */
  answer?: 'numbers';
  /** If the input is a list: the key that picks a row, and the keys that such a pick removes. */
  rows?: { key: string; usual?: string; coloured?: boolean; clears: Changes };
  /** If something can be drawn by dragging: the tool's name, and how to use it. */
  pencil?: Both<{ name: string; hint: string }>;
}

export interface Step<Values = object> {
  text: Both<From<Values>>;
  /** The tag of the solution's line that this step is at. */
  line: string;
  /** The solution's variables there, with the names and values that the sentence uses. */
  variables?(values: Values): Record<string, string | undefined>;
  /** A formula in pieces, in the notation of element/learn/maths.ts. */
  maths?(values: Values): string[];
  /** The calls in progress, outermost first. */
  stack?(values: Values): string[] | undefined;
  /** Something to add to the sentence. */
  aside?(values: Values, language: Language): string | undefined;
  /** It states the answer, so it is held back while that is hidden. */
  givesAnswer?: boolean;
}

/** walk.ts: for the walkthrough. */
export interface LabWalk<Steps = Record<string, object>, Chapter extends string = string> {
  chapters: Record<Chapter, Both<string>>;
  /** By the `say` of the C lab's step. */
  steps: { [Say in keyof Steps]: Step<Steps[Say]> };
}

/** solutions.ts: the model solutions. A trailing comment such as `// @test` names a line for the steps. */
export type LabSolutions = Record<CodeLanguage, string>;
