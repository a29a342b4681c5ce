// The types of LAB/problem/: the problem's statement, and what Explore and the exercise show of a lab.
import type { Changes } from '../core/link.js';
import type { Both, Language } from '../core/words.js';
import type { Declarations, Sentences } from './lab.js';

export interface ExerciseWords<C extends Declarations = Declarations> {
  /** A line break parts the question itself from what else the reader needs to know. */
  questions: Sentences<NonNullable<C['ask']>>;
  hints: Sentences<NonNullable<C['hint']>>;
  /** If the answer is marked on the picture, this tells a screen reader of a cell or point, and whether it is marked. */
  marking?: { position(at: { x: string; y: string }): string; marked: string; unmarked: string };
}

/** The whole problem, in our own words. A part of a sentence between backticks is set as code. */
export interface Statement {
  /** What is asked, a paragraph to each entry. */
  task: string[];
  input: string;
  output: string;
  limits: string[];
  /** Why the sample's output is what it is. */
  sample: string;
}

/** LAB/problem/words.en.ts and LAB/problem/words.ko.ts. */
export type ProblemWords<C extends Declarations = Declarations> = {
  /** The lab's short name, for its tab. */
  tab: string;
  /** The title of the lab's article in tutorials/, if it has one. */
  article?: string;
  statement: Statement;
  /** What the problem asks of the input on screen. It must not give the answer away. */
  question(facts: C['facts']): string;
  /** The answer to that question in a few characters, and what they count. */
  answer(facts: C['facts']): [value: string, unit: string];
  /** The exercise is optional, but a lab whose C declares questions must have this. */
  exercise?: ExerciseWords<C>;
  /** Only the lab's own problem.ts reads these two, so the lab chooses their keys. */
  examples?: object;
  controls?: object;
} & (C extends { ask: object } ? { exercise: object } : unknown);

/** A field that edits one link key as text. */
export interface TextField {
  key: string;
  label: string;
  placeholder: string;
  /** What the field takes. This is shown when the key's value is refused. */
  expects?: string;
  /** The code of the lab's own error about this key, which is then shown beside the field. */
  faultCode?: string;
  /** A button beside the field. It is disabled while it has no keys to set. */
  action?: { label: string; keys: Changes | undefined };
}

interface ChoiceField {
  label: string;
  options: [value: string, name: string][];
  value: string;
  choose(value: string): Changes;
}

export type LabField = TextField | ChoiceField;

/** What Explore offers besides the input. The fields are behind More. */
export interface LabControls {
  fields?: LabField[];
  /** These fields change the problem's rule. */
  options?: { title: string; fields: LabField[] };
  /** The figure has details that are too small to see while all of it is shown. */
  needsZoom?: boolean;
  /** The next smaller and the next larger input, where there is one. */
  sizes?: { smaller: Changes | undefined; larger: Changes | undefined };
}

/** LAB/problem/problem.ts. */
export interface Problem<C extends Declarations = Declarations> {
  words: Both<ProblemWords<C>>;
  /** Where the problem was published. */
  source: { name: string; url: string };
  /** An input and its output, in the judge's own formats. */
  sample: { input: string; output: string };
  examples(language: Language): { name: string; keys: Changes }[];
  controls?(facts: C['facts'], keys: Record<string, string>, language: Language): LabControls;
  /** The keys that have an exercise ask only about the rectangle of a `clip`, if any of the figure is in it. */
  askAbout?(clip: bigint[], facts: C['facts']): Changes | undefined;
}
