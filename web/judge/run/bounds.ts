// Finds the variables of a program that may be running minimums or maximums, in any of the five languages. The text only
// says which are worth recording, and on which lines they are set. Their values decide what they are (search/bounds.ts).
import { blank, commentsAndStrings } from '../source-text.js';

export interface Candidate {
  /** A name, a field such as `low.x`, or an item such as `box[0]`. */
  name: string;
  startLine: number;
  /** The line that compares it with a new value, and which of the two it then keeps. */
  updateLine: number;
  keeps: 'smaller' | 'larger';
  /** That comparison is made only if an earlier one has failed. */
  followsElse: boolean;
}

/** A value that a candidate was seen to hold. A run reports these in order. */
export type Sighting = [name: string, value: string];

const LETTER = String.raw`[\p{L}\d_$]`;
const NAME = String.raw`(?<!${LETTER}|\.|->)[\p{L}_$]${LETTER}*(?:(?:\.|->)${LETTER}+|\[\d\])*(?!${LETTER})`;

/** One target of an assignment, which may have several, as in `a, b = …` and `[a, b] = …`. */
const TARGET = new RegExp(String.raw`${NAME}(?=(?: *, *${NAME})*\]? *=(?!=))`, 'gu');

/** A line this long is generated or minified, and the patterns would be slow on it. */
const LONGEST_LINE = 500;

/** The one spelling of a variable, however an expression writes it. */
export const nameOf = (expression: string): string => expression.replace(/\bthis(\.|->)/g, '');

const patternFor = (name: string) => String.raw`(?<!${LETTER}|\.)${name.replace(/[.[\]$]/g, '\\$&')}(?!${LETTER}|[.[])`;

/** Which value a line keeps, if it compares the variable with another: by a call, an `if`, or a conditional expression. */
function keptBy(line: string, name: string): Candidate['keeps'] | undefined {
  const own = patternFor(name);
  const find = (pattern: string) => new RegExp(pattern, 'u').exec(line);
  const other = String.raw`(?:[^();]|\((?:[^()]|\([^()]*\))*\))*?`;
  const called = find(String.raw`([mM]in|MIN|[mM]ax|MAX)\w*(?:<[\w ]+>)? *\(${other}${own}`)?.[1];
  if (called) return /min/i.test(called) ? 'smaller' : 'larger';
  if (!/\b(el)?if\b|\?/.test(line)) return undefined;
  const [, after, before] = find(`${own} *([<>])(?![<>])|(?<![<>-])([<>])=? *${own}`) ?? [];
  if (!after && !before) return undefined;
  const isChosenIfTrue = find(String.raw`\? *${own} *:|= *${own} +if\b`) !== null;
  return (after === '>' || before === '<') !== isChosenIfTrue ? 'smaller' : 'larger';
}

export function candidatesIn(source: string, isPython = false): Candidate[] {
  const blanked = source.replace(commentsAndStrings(isPython), blank);
  const lines = nameOf(blanked)
    .split(/\r\n?|\n/)
    .map((line) => (line.length > LONGEST_LINE ? '' : line));
  const updates = new Map<string, Omit<Candidate, 'startLine'>>();
  const starts = new Map<string, number>();
  let above = 0;
  for (const [at, line] of lines.entries()) {
    const isGuarded = /\b(el)?if\b.*[):{]\s*$/.test(lines[above] ?? '');
    for (const [name] of line.matchAll(TARGET)) {
      const compared = (isGuarded ? [at, above] : [at]).find((one) => keptBy(lines[one] ?? '', name));
      const text = lines[compared ?? -1] ?? '';
      const keeps = keptBy(text, name);
      if (updates.has(name)) continue;
      if (compared === undefined || !keeps) starts.set(name, at + 1);
      else
        updates.set(name, { name, updateLine: compared + 1, keeps, followsElse: /\belif\b|\belse +if\b/.test(text) });
    }
    if (/[^\s{]/.test(line)) above = at;
  }
  return [...updates.values()].map((update) => {
    // A field or an item may get its first value with the whole, and a variable with no value starts where it is declared.
    const [whole = ''] = update.name.split(/[.[-]/);
    const mention = new RegExp(patternFor(whole), 'u');
    const declared = lines.findIndex((line) => mention.test(line)) + 1 || update.updateLine;
    return { ...update, startLine: starts.get(update.name) ?? starts.get(whole) ?? declared };
  });
}
