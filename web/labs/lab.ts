// The types of a lab's folder. It has three areas, because the bundler splits code by module: a `Lab` is all that a
// first picture needs, a `Problem` (problem.ts) is what Explore and the exercise add, and a `Lesson` is the walkthrough.
// Each area has its sentences in words.en.ts and words.ko.ts. The type parameter `C` is what the lab's C declares, such
// as `Declared['carpet']`, so that a missing sentence or value is a type error.
import type { Changes } from '../core/link.js';
import type { Both, ErrorWords, Language } from '../core/words.js';
import type { CodeLanguage } from './languages.js';

/** What the C of any lab declares. Code that serves every lab sees a lab through this. */
export interface Declarations {
  facts: object;
  layer: string;
  chapter: string;
  readout: Record<string, object>;
  step: Record<string, object>;
  code?: string;
  label?: string;
  ask?: Record<string, object>;
  hint?: Record<string, object>;
}

/**
 * A function of the values that C sends with a sentence. A lab names the exact values, while code that serves every lab
 * passes them on as `object`. TypeScript accepts both only for a method, so this is written as the type of one.
 */
export type From<Values, Result = string> = { make(values: Values): Result }['make'];

/** One function for each sentence that C can name. */
export type Sentences<Named> = { [Name in keyof Named]: From<Named[Name]> };

/** LAB/words.en.ts and LAB/words.ko.ts. */
export interface LabWords<C extends Declarations = Declarations> {
  name: string;
  /** The label of the input field. */
  input: string;
  /** What to try, shown while nothing is pointed at. Like a readout, it has room for about 100 English characters. */
  hint: string;
  /** What one item is called, if the lab has a slider over its items. */
  items?: string;
  /** Describes the picture for a screen reader. It must not give the answer unless that is `revealed`. */
  describe(facts: C['facts'], revealed: boolean): string;
  /** What each colour of the picture means. An entry starts with a character in the shape that it explains. */
  legend?: Partial<Record<'ink' | 'star' | 'accent' | 'muted', string>>;
  /** What is said of the thing that is pointed at or picked. */
  readouts: Sentences<C['readout']>;
  /** The words that the lab's C writes on the picture. With their names, they must fit in 199 bytes. */
  labels?: Record<C['label'] & string, string>;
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

/** LAB/lesson/words.en.ts and LAB/lesson/words.ko.ts. */
export interface LessonWords<C extends Declarations = Declarations> {
  layers: Record<C['layer'], string>;
  /** The title of each route, if the lesson has more than one. */
  routes?: Record<string, string>;
  /** What a route ends with, if it stops short of the model solution that is shown there. */
  routeEnds?: Record<string, string>;
  chapters: Record<C['chapter'], string>;
  steps: Sentences<C['step']>;
  /** What Next has skipped on its way to a step of this name, if those were not steps like it. */
  skippedBefore?: Record<string, (count: string) => string>;
  /** Only the lab's own lesson.ts reads these, so the lab chooses their keys. */
  algebra?: object;
  remarks?: object;
  questions?: object;
}

/** What a step asks before it tells. The step's own sentence must then give the answer, and why. */
export interface Question {
  text: string;
  /** Two to four short answers, each of which gets a button. */
  choices: string[];
  /** The index of the right choice. */
  right: number;
}

/** One line of a piece of algebra. */
export interface AlgebraLine {
  /** The line, written as a step's `formula` is. */
  formula: string[];
  /** What was done to reach it. While the line is the newest, this stands in place of the step's sentence. */
  says?: string;
}

/** One program in each language. A trailing comment such as `// @test` tags a line, so that a step can name it. */
export type Programs = Record<CodeLanguage, string>;

/** What a step of the walkthrough shows besides its sentence. */
export interface Step<Values = object> {
  /** The tag of the solution's line that this step explains. */
  line: string;
  /** The solution's variables at that line. */
  variables?(values: Values): Record<string, string | undefined>;
  /** A formula in the notation of app/learn/notation.ts, in parts between which a line may break. */
  formula?(values: Values): string[];
  /** Algebra, of which each press of Next adds one line. */
  algebra?(values: Values, language: Language): AlgebraLine[];
  /** Next opens the step on this question, and the lab's C draws it with `view->asking` set. */
  question?(values: Values, language: Language): Question | undefined;
  /** The calls in progress, outermost first. */
  stack?(values: Values): string[] | undefined;
  /** A remark that follows the sentence. An exported picture leaves it out, so what to press belongs here. */
  remark?(values: Values, language: Language): string | undefined;
  /** Whether the step states the answer. Such a step is withheld while the answer is hidden. */
  givesAnswer?: boolean;
}

/** LAB/lesson/lesson.ts. */
export interface Lesson<C extends Declarations = Declarations> {
  words: Both<LessonWords<C>>;
  /** The model solutions, which must pass the judge's limits. A chapter shows these unless it is in `listings`. */
  solutions: Programs;
  /** The plain code for what a chapter says, where that is not the model solution. */
  listings?: Partial<Record<C['chapter'], Programs>>;
  /** Each way to the answer, with its chapters in the order of reading. Every chapter is in one route. */
  routes: Record<string, C['chapter'][]>;
  /** The chapters, and the steps such as `formula.2`, that Next passes over. Their links still open them. */
  asides?: string[];
  /** If the lab's `example`, as a link writes it, is too small to teach on, Learn replaces it with `input`. */
  learnOn?: { example: string; input: string };
  steps: { [Name in keyof C['step']]: Step<C['step'][Name]> };
}
