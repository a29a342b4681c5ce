// Small edits of a program, each of which undoes a common slip. They are guesses, made from the
// text alone: repair.ts runs them.

import type { Both } from '../../core/words.js';
import type { Program } from '../run/runner.js';
import type { Code } from '../source-text.js';
import { blank, commentsAndStrings } from '../source-text.js';
import { inBoth } from '../words.js';

interface Splice {
  from: number;
  to: number;
  text: string;
}

export interface Edit {
  source: string;
  /** The lines that it changes, from 1, and the first of them before and after, without its comments. */
  lines: number[];
  before: string;
  after: string;
  /** A commoner slip has a lower rank, and is tried sooner. */
  rank: number;
  /** What is wrong, if the slip is a known trap of the language. */
  trap?: Both<string>;
}

interface Rule {
  find: RegExp;
  /** Replacements, as for `String.replace`. */
  into: string[];
  rank: number;
  /** The slip is often made everywhere at once. */
  everywhere?: boolean;
  /** The slip is often made twice running, as for a width and a height. */
  twice?: boolean;
  only?: Program['language'];
  trap?: Both<string>;
}

const SHARED_ROWS = inBoth(({ traps }) => traps.sharedRows);

const TERM = String.raw`[\w.]+(?:\[\w+\])*`;
const ARGUMENT = String.raw`(?:[^(),\n]|\([^()\n]*\))+`;
/** A name with its indexes and calls, such as `max(xs)` or `stars[0].x`. */
const OPERAND = String.raw`\w+(?:\.\w+|\[\w+\]|\([^()\n]*\))*`;
const pattern = (text: string) => new RegExp(text, 'g');

const RULES: Rule[] = [
  {
    find: /\[((?:\[|list\().*)\] *\* *(\w+|\(.*\))/g,
    into: ['[$1 for _ in range($2)]'],
    rank: 0,
    only: 'python',
    trap: SHARED_ROWS,
  },
  {
    find: /\.fill\((\s*(?:\[|(?:new )?Array\b))/g,
    into: ['.fill().map(() => $1'],
    rank: 0,
    only: 'javascript',
    trap: SHARED_ROWS,
  },
  ...[
    ['Number.MIN_VALUE', '-Infinity'],
    ['sys.float_info.min', '-float("inf")'],
  ].map(([name = '', ...into]) => ({
    find: pattern(`(?<!-)${name}`),
    into,
    rank: 0,
    everywhere: true,
    trap: inBoth(({ traps }) => traps.leastPositive(name)),
  })),
  {
    find: /\.sort\(\)/g,
    into: ['.sort((a, b) => a - b)'],
    rank: 0,
    everywhere: true,
    only: 'javascript',
    trap: inBoth(({ traps }) => traps.textSort),
  },
  { find: /\bint(\((?:math\.)?log)/g, into: ['round$1'], rank: 0, trap: inBoth(({ traps }) => traps.logarithm) },
  { find: /\bbreak\b/g, into: ['continue'], rank: 1 },
  { find: /(?<!\/)\/(?!\/)/g, into: ['//'], rank: 1, everywhere: true, only: 'python' },
  { find: /\/\//g, into: ['/', '%'], rank: 3, everywhere: true, only: 'python' },
  { find: /\band\b/g, into: ['or'], rank: 1 },
  { find: /\bor\b/g, into: ['and'], rank: 1 },
  { find: /&&/g, into: ['||'], rank: 1 },
  { find: /\|\|/g, into: ['&&'], rank: 1 },
  { find: /\belif\b|\belse if\b/g, into: ['if'], rank: 2, everywhere: true },
  { find: /(?<![-<>=])([<>])(?![<>=])/g, into: ['$1='], rank: 1 },
  { find: /(?<![<>])([<>])=/g, into: ['$1'], rank: 1 },
  { find: /(?<!<)<(?!<)/g, into: ['>'], rank: 3 },
  { find: /(?<![->=])>(?!>)/g, into: ['<'], rank: 3 },
  { find: /(?<![=!])==(=?)/g, into: ['!=$1'], rank: 3 },
  { find: /!=(=?)/g, into: ['==$1'], rank: 3 },
  { find: /(?<![=!])===?/g, into: ['<='], rank: 4 },
  { find: /<=|>=/g, into: ['=='], rank: 3 },
  { find: /\bmin\b/g, into: ['max'], rank: 2 },
  { find: /\bmax\b/g, into: ['min'], rank: 2 },
  { find: /\bceil\b|\bround\b/g, into: ['floor'], rank: 2, everywhere: true },
  { find: /\bfloor\b/g, into: ['round'], rank: 3 },
  { find: /(?<=[\w)\]]) *[-+] *1n?\b(?!\.)/g, into: [''], rank: 2, everywhere: true },
  { find: pattern(String.raw`(\brange\((?:${ARGUMENT},)?${ARGUMENT})`), into: ['$1 + 1', '$1 - 1'], rank: 1 },
  { find: /(\w*max\w* *- *\w*min\w*)\b(?! *\+)/gi, into: ['$1 + 1'], rank: 1, everywhere: true },
  {
    find: pattern(
      String.raw`(?<![-*/%.] *)\b(abs\([^()\n]*\)|(?!\d)${OPERAND} *- *(?!\d)${OPERAND})(?![\w.[(]| *[*/%]| *\+ *1\b)`,
    ),
    into: ['$1 + 1'],
    rank: 1.5,
    twice: true,
  },
  { find: /\[([^[\]\n]+)\]\[([^[\]\n]+)\](?= *=[^=])/g, into: ['[$2][$1]'], rank: 1 },
  { find: pattern(String.raw`(?<![-*/%] *)\b(${TERM})( *- *)(${TERM})(?![\w.[(]| *[*/%])`), into: ['$3$2$1'], rank: 3 },
  { find: /(?<=[\w)\]] *)-(?![-=>])/g, into: ['+'], rank: 2 },
  { find: /(?<=[\w)\]] *)\+(?![+=])/g, into: ['-'], rank: 3 },
  { find: /(?<=[\w)] *)\*(?!\*)/g, into: ['+'], rank: 5 },
  { find: /(?<!\/)\/(?!\/)/g, into: ['%'], rank: 3, twice: true },
  { find: /%/g, into: ['//'], rank: 3, twice: true, only: 'python' },
  { find: /%/g, into: ['/'], rank: 4, twice: true },
  { find: /\+=/g, into: ['=', '-='], rank: 4 },
  { find: /-=/g, into: ['+='], rank: 4 },
];

/** Words for the two ends of a range, the lower first. */
const ENDS = [
  ['min', 'max'],
  ['low', 'high'],
  ['left', 'right'],
  ['bottom', 'top'],
];

/** Words that stand for one another in names, as in xMin and yMin, or min_x and max_x. */
const TWINS = [
  ...ENDS,
  ['x', 'y'],
  ['i', 'j'],
  ['m', 'n'],
  ['row', 'col'],
  ['r', 'c'],
  ['width', 'height'],
  ['w', 'h'],
  ['1', '2'],
  ['a', 'b', 'c', 'd', 'e', 'f'],
];

/** A row that is counted up from the lowest y, or a column that is counted from the highest x. */
const COUNTS_BACKWARD =
  /- (y_?(min|low)|(min|low)_?y|bottom)$|^(x_?(max|high)|(max|high)_?x|right) -|\by - \w*(min|low)|(max|high)\w* - x$/i;

/** What the answers are drawn with. */
const INKS = ['*', ' ', '.'];

class EditMaker {
  /** `code` is the source with its comments and includes blanked, and `#bare` has its strings blanked too. */
  readonly code: string;
  readonly #bare: string;
  readonly #names: string[];

  constructor(
    readonly source: string,
    readonly isPython: boolean,
  ) {
    const texts = commentsAndStrings(isPython);
    this.code = source
      .replace(texts, (text) => (/^[#/]/.test(text) ? blank(text) : text))
      .replace(/#include.*/g, blank);
    this.#bare = this.code.replace(texts, blank);
    this.#names = [...new Set(this.#bare.match(/(?<![.\w])[a-z_]\w*(?![\w(])/gi))];
  }

  /** `splices` are in order, and add no line. */
  edit(splices: Splice[], rank: number, trap?: Both<string>): Edit {
    const applied = (whole: string) =>
      splices.reduceRight((rest, { from, to, text }) => rest.slice(0, from) + text + rest.slice(to), whole);
    const lines = [...new Set(splices.map(({ from }) => this.source.slice(0, from).split('\n').length))];
    const firstLineOf = (code: string) => code.split('\n')[(lines[0] ?? 1) - 1]?.trim() ?? '';
    const [before, after] = [firstLineOf(this.code), firstLineOf(applied(this.code))];
    return { source: applied(this.source), lines, before, after, rank, trap };
  }

  /** Each match outside a string, with each of the texts that can take its place. */
  splices(find: RegExp, into: (match: RegExpExecArray) => string[]): Splice[] {
    return [...this.code.matchAll(find)].flatMap((match) => {
      const [from, to] = [match.index, match.index + match[0].length];
      return this.#bare.slice(from, to).trim() ? into(match).map((text) => ({ from, to, text })) : [];
    });
  }

  byRule({ find, into, rank, everywhere, twice, trap }: Rule): Edit[] {
    return into.flatMap((template, index) => {
      const all = this.splices(find, (match) => [template.replace(/\$(\d)/g, (_, group) => match[group] ?? '')]);
      const together = everywhere && all.length > 1 ? [all] : [];
      const pairs = twice ? all.slice(1).map((_, at) => all.slice(at, at + 2)) : [];
      const apart = [...all.map((one) => [one]), ...pairs];
      const ways = trap ? [...together, ...apart] : [...apart, ...together];
      return ways.map((splices) => this.edit(splices, rank + 2 * index, trap));
    });
  }

  /** Puts another character for one that a short text draws with: in that text, or in all of them. */
  characters(): Edit[] {
    const texts = [...this.code.matchAll(commentsAndStrings(this.isPython))].flatMap(({ 0: text, index }) => {
      const [, drawn] = /^["'`]([^\\\n]|[^\w\\\n"']{0,9})(?:\\n)?["'`]$/.exec(text) ?? [];
      return drawn === undefined ? [] : { from: index + 1, to: index + 1 + drawn.length, text: drawn };
    });
    const used = new Set(texts.flatMap(({ text }) => (text ? [...text] : '')));
    return [...used].flatMap((old) =>
      INKS.filter((ink) => ink !== old).flatMap((ink) => {
        const all = texts
          .filter(({ text }) => (old ? text.includes(old) : !text))
          .map((one) => ({ ...one, text: one.text.replaceAll(old, ink) }));
        return [...all.map((one) => [one]), all].map((splices) => this.edit(splices, old ? 2 : 4));
      }),
    );
  }

  /** The program's other names that differ from this one by a twin word. */
  twinsOf(name: string, pairs = TWINS): string[] {
    const wordsOf = (some: string) => some.split(/_|(?<=[a-z])(?=[A-Z\d])/).map((word) => word.toLowerCase());
    const own = wordsOf(name);
    return this.#names.filter((other) => {
      const theirs = wordsOf(other);
      const [at = -1, ...more] = own.flatMap((word, index) => (word === theirs[index] ? [] : index));
      const isTwin = pairs.some((pair) => pair.includes(own[at] ?? '') && pair.includes(theirs[at] ?? ''));
      return isTwin && more.length === 0 && theirs.length === own.length;
    });
  }

  /**
   * Counts a coordinate from the other end: `yMax - y` for `y - yMin`, or `x - xMin` for `xMax - x`. The reverse would
   * mend a picture too, but only by making up for a wrong sign elsewhere.
   */
  flips(): Edit[] {
    const flipped = ([, left = '', right = '']: RegExpExecArray) =>
      [
        ...this.twinsOf(right, ENDS).map((twin) => `${twin} - ${left}`),
        ...this.twinsOf(left, ENDS).map((twin) => `${right} - ${twin}`),
      ].filter((text) => !/^(.+) - \1$/.test(text));
    const flips = this.splices(pattern(String.raw`\b(${TERM}) *- *(${TERM})`), flipped);
    return flips.filter(({ text }) => !COUNTS_BACKWARD.test(text)).map((one) => this.edit([one], 0.5));
  }
}

/** Two rules may give the same edit. */
export function editsOf({ language, source }: Code): Edit[] {
  const maker = new EditMaker(source.replace(/\r\n?/g, '\n'), language === 'python');
  const alone = (splices: Splice[], rank: number) => splices.map((one) => maker.edit([one], rank));
  const nudged = ([, digits, suffix]: RegExpExecArray) =>
    [Number(digits) + 1, Number(digits) - 1].filter((value) => value >= 0).map((value) => `${value}${suffix}`);
  return [
    ...RULES.filter(({ only = language }) => only === language).flatMap((rule) => maker.byRule(rule)),
    ...maker.characters(),
    ...maker.flips(),
    ...alone(maker.splices(/(?<![.\w])(\d{1,6})(n|[lL]{0,2})(?![.\w])/g, nudged), 3),
    ...alone(
      maker.splices(/(?<![.\w])[a-z_]\w*/gi, ([name]) => maker.twinsOf(name)),
      4,
    ),
  ];
}
