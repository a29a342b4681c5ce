// The types of a lab's folder. It has two areas, because the bundler splits code by module: a `Lab` is all that a first
// picture needs, and a `Lesson` is the rest, which loads on need. Each area has its sentences in words.en.ts and
// words.ko.ts. The type parameter `C` is what the lab's C declares, such as `Declared['carpet']`, so that a missing
// sentence or value is a type error.
import type { Changes } from '../core/link.js';
import type { Both, ErrorWords, Language } from '../core/words.js';
import type { CodeLanguage } from './languages.js';

/** What the C of any lab declares. Code that serves every lab sees a lab through this. */
interface Declarations {
  facts: object;
  layer: string;
  chapter: string;
  readout: Record<string, object>;
  step: Record<string, object>;
  code?: string;
  ask?: Record<string, object>;
  hint?: Record<string, object>;
}

/**
 * A function of the values that C sends with a sentence. A lab names the exact values, while code that serves every lab
 * passes them on as `object`. TypeScript accepts both only for a method, so this is written as the type of one.
 */
export type From<Values, Result = string> = { make(values: Values): Result }['make'];

/** One function for each sentence that C can name. */
type Sentences<Named> = { [Name in keyof Named]: From<Named[Name]> };

/** LAB/words.en.ts and LAB/words.ko.ts. */
export interface LabWords<C extends Declarations = Declarations> {
  name: string;
  /** The label of the input field. */
  input: string;
  /** What to try, shown while nothing is pointed at. */
  hint: string;
  /** What one item is called, if the lab has a slider over its items. */
  items?: string;
  /** Describes the picture for a screen reader. It must not give the answer unless that is `revealed`. */
  describe(facts: C['facts'], revealed: boolean): string;
  /** What each colour of the picture means. */
  legend?: Partial<Record<'ink' | 'star' | 'accent' | 'muted', string>>;
  /** What is said of the thing that is pointed at or picked. */
  readouts: Sentences<C['readout']>;
  /** The name of the drawing tool and how to use it, if the lab has one. */
  pencil?: { name: string; hint: string };
  /** The sentence for each error code of the lab's C. */
  faults: ErrorWords<C['code'] & string>;
}

/** LAB/lab.ts. Every figure downloads this of every lab, so keep it small. */
export interface Lab<C extends Declarations = Declarations> {
  words: Both<LabWords<C>>;
  /** The site whose rules judge a program, if the lab has a judge. */
  judge?: 'boj' | 'programmers';
  /** The lab's own flags, as the command line's help lists them. */
  usage?: string;
  /** What the empty input field shows. */
  placeholder: string;
  /** Set this if the answer is one number to a row. Otherwise it is shown as a picture made of characters. */
  answer?: 'numbers';
  /** Set this if the input is a list of rows. */
  rows?: {
    /** The link key that picks a row. */
    key: string;
    /** The row that is picked when the link has no such key. */
    usual?: string;
    /** Whether each row has its own colour in the picture. */
    coloured?: boolean;
    /** The keys that are removed when a row is picked. */
    clears: Changes;
  };
}

export interface ExerciseWords<C extends Declarations = Declarations> {
  questions: Sentences<NonNullable<C['ask']>>;
  hints: Sentences<NonNullable<C['hint']>>;
  /** If the answer is marked on the picture, this tells a screen reader of a cell or point, and whether it is marked. */
  marking?: { position(at: { x: string; y: string }): string; marked: string; unmarked: string };
}

/** LAB/lesson/words.en.ts and LAB/lesson/words.ko.ts. */
export type LessonWords<C extends Declarations = Declarations> = {
  /** The lab's short name, for its tab. */
  tab: string;
  /** The title of the lab's article in tutorials/, if it has one. */
  article?: string;
  problem: string;
  layers: Record<C['layer'], string>;
  chapters: Record<C['chapter'], string>;
  steps: Sentences<C['step']>;
  /** The exercise is optional, but a lab whose C declares questions must have this. */
  exercise?: ExerciseWords<C>;
  /** Only the lab's own lesson.ts reads these three, so the lab chooses their keys. */
  examples?: object;
  controls?: object;
  asides?: object;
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

/** What the Explore screen offers beside the input. */
export interface LabControls {
  fields?: LabField[];
  /** These fields are folded away unless one is in use. */
  options?: { title: string; fields: LabField[]; inUse: boolean };
  /** The next smaller and the next larger input, where there is one. */
  sizes?: { smaller: Changes | undefined; larger: Changes | undefined };
}

/** What a step of the walkthrough shows besides its sentence. */
export interface Step<Values = object> {
  /** The tag of the solution's line that this step explains. */
  line: string;
  /** The solution's variables at that line. */
  variables?(values: Values): Record<string, string | undefined>;
  /** A formula in the notation of app/learn/formula.ts, in parts between which a line may break. */
  formula?(values: Values): string[];
  /** The calls in progress, outermost first. */
  stack?(values: Values): string[] | undefined;
  /** A remark that follows the sentence. */
  aside?(values: Values, language: Language): string | undefined;
  /** Whether the step states the answer. Such a step is withheld while the answer is hidden. */
  givesAnswer?: boolean;
}

/** LAB/lesson/lesson.ts. */
export interface Lesson<C extends Declarations = Declarations> {
  words: Both<LessonWords<C>>;
  /** Where the problem was published. */
  source: { name: string; url: string };
  examples(language: Language): { name: string; keys: Changes }[];
  controls?(facts: C['facts'], keys: Record<string, string>, language: Language): LabControls;
  /** The model solutions. A trailing comment such as `// @test` tags a line, so that a step can name it. */
  solutions: Record<CodeLanguage, string>;
  steps: { [Name in keyof C['step']]: Step<C['step'][Name]> };
}
