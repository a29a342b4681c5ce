// What the shell knows of a lab, in three parts that load at different times.
import type { TemplateResult } from 'lit-html';
import type { Changes } from '../../core/session.js';
import type { Both, Language } from '../../core/words.js';
import type { Running } from '../app.js';

export interface LabText<Facts = never, Readout = never> {
  name: string;
  /** The input's label. */
  input: string;
  /** What to try, shown while nothing is pointed at. */
  hint: string;
  /** The label of the slider, if the lab has items to scrub through. */
  items?: string;
  /** The picture in words, which gives the answer away only if it is `revealed`. */
  describe(facts: Facts, revealed: boolean): string;
  /** By the `say` of the C lab's readout. */
  readouts: Record<string, (values: Readout) => string>;
}

/** text.ts: needed for the first picture. */
export interface Lab {
  text: Both<LabText>;
  placeholder: string;
  /** If the input is a list: the key that picks a row, and the keys that such a pick removes. */
  rows?: { key: string; usual?: string; coloured?: boolean; clears: Changes };
  pencil?: boolean;
  answersInArray?: boolean;
}

/** panel.ts: for `controls="full"`. */
export interface LabPanel {
  text: Both<{ tab: string; problem: string }>;
  source: { name: string; url: string };
  examples: (Both<string> & { keys: Changes })[];
  /** Controls under the input. */
  extras?(app: Running): TemplateResult;
}

export interface Step<Values = never> {
  text: Both<(values: Values) => string>;
  /** The tag of the solution's line that this step is at. */
  line: string;
  /** The solution's variables there. */
  variables?(values: Values): Record<string, string | undefined>;
  maths?(values: Values): TemplateResult;
}

/** walk.ts: for the walkthrough. */
export interface LabWalk<Values = never> {
  chapters: Record<string, Both<string>>;
  /** By the `say` of the C lab's step. */
  steps: Record<string, Step<Values>>;
  /** Something to add to a step's sentence. */
  aside?(values: Values, language: Language): string | undefined;
  /** The calls in progress, outermost first. */
  stack?(values: Values): string[] | undefined;
  solutions: Record<'C' | 'Python' | 'Java' | 'JavaScript', string>;
}
