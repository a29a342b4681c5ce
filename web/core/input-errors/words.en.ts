// The sentences of errors and notes, in English. Each lab has those of its own codes.
import type { Declared } from '../../generated/declared.js';
import { MARK_COLOURS, MARK_KINDS } from '../../generated/keys.js';
import { characterOf, counted, type ErrorWords, grouped } from '../words.js';

/** The codes that only the TypeScript side raises. */
type ShellCode = 'no-judge' | 'unsafe-number' | 'bad-argument' | 'needs-browser' | 'result-too-long';

const [kinds, colours] = [MARK_KINDS.join(', '), MARK_COLOURS.join(', ')];

const errors: ErrorWords<Exclude<Declared['base' | 'session' | 'marks']['code'], 'out-of-memory'> | ShellCode> = {
  empty: 'The input is empty.',
  'input-too-long': 'The input is longer than the limit of 32 MiB.',
  'too-deep': ({ a }) => `Brackets are nested more than ${grouped(a)} deep.`,
  unexpected: ({ text }) => `${text} cannot be read here.`,
  unfinished: ({ text }) => `Something is missing after ${text}.`,
  unclosed: ({ text }) => `The bracket ${text} is not closed.`,
  'two-lists': 'There are two lists or tests. Keep only one.',
  'mixed-forms': ({ text }) => `${text} stands outside the list. Use either one list or separate rows.`,
  'wrong-count': ({ a, b }) => `This row has ${counted(a, 'number')}, but needs ${grouped(b)}.`,
  'count-disagrees': ({ a, b }) => `${counted(a, 'row')} announced, but ${grouped(b)} found.`,
  'ambiguous-number': ({ text }) =>
    `${text} can be read in more than one way. Leave out thousands marks, and use a point for decimals.`,
  'ambiguous-marker': ({ text }) =>
    `${text} may number the row or be part of it. Remove the numbering, or write the factor with *.`,
  'ambiguous-form': 'This can be read as rows or as columns. Write one row to a line, without the names.',
  'lone-column': ({ text }) =>
    `${text} names a column, not a row. Give one list for each column and nothing else, or one row to a line.`,
  'makes-rows': ({ text }) =>
    `The code at ${text} may make or change rows, and code is not run here. Print the list and paste that.`,
  'unread-words': ({ text }) => `Words beside a list are not read: ${text}. Paste only the list, as it should be.`,
  'leading-zero': ({ text }) =>
    `${text} is octal in C and Java, and decimal elsewhere. Write it without the leading 0.`,
  'bad-header': ({ text }) => `The names in ${text} do not give each column once.`,
  'number-too-large': ({ text, a }) => `${text} is past the limit of ${a === String(2n ** 62n) ? '2^62' : grouped(a)}.`,
  'not-integer': ({ text }) => `${text} is not an integer.`,
  'unsafe-number': ({ text }) => `${text} is too large to be exact as a number. Pass a bigint or a string.`,
  'bad-argument': ({ unquoted }) => `Expected ${unquoted}.`,
  'division-by-zero': ({ text }) => `${text} divides by zero.`,
  'too-many-rows': ({ a }) => `There are more rows than the limit of ${grouped(a)}.`,
  'output-too-long': ({ a, b, c }) =>
    `The answer is ${grouped(a)} × ${grouped(b)} characters, past the text limit of ${grouped(c)}.`,
  'no-judge': ({ text }) => `The lab ${text} has no judge, so it cannot check an output or a program.`,
  'unknown-lab': ({ text }) => `There is no lab called ${text}.`,
  'newer-link': ({ text }) => `This link is in format ${text}, which needs a newer Lattice Lab.`,
  'bad-escape': ({ text }) => `The link is damaged at ${text}.`,
  'bad-key': ({ text }) => `The value of ${text} does not fit this figure.`,
  'not-a-link': ({ text }) => `${text} is not a link to a figure.`,
  'cut-link': 'This link is cut off, so its figure is not shown. Ask for the whole link, which ends in end=1.',
  'key-without-value': ({ text }) => `${text} in this link has no value. The link may be cut off.`,
  'result-too-long': ({ a }) => `The output is longer than the limit of ${grouped(a)} MiB for this input.`,
  'bad-size': ({ a }) => `A picture must be from 1 to ${grouped(a)} whole pixels a side, at a scale from 0.5 to 8.`,
  'needs-browser': ({ text }) =>
    `A label has the character ${text}, which only a browser can draw. Remove it, or save the figure as an SVG.`,
  'skipped-title': ({ text }) => `Skipped ${text} as a title or a remark.`,
  'skipped-comment': ({ text }) => `Skipped ${text} as a comment.`,
  'skipped-row': ({ text }) => `Skipped ${text}, which stands in code or in an output.`,
  'skipped-columns': ({ text }) => `Skipped the other columns of ${text}.`,
  'leading-minus': 'The “-” that starts a row was read as a minus and not as a bullet.',
  'after-terminator': 'Everything after “0 0” was ignored.',
  'past-judge': 'This is outside the judge’s limits, so it would not be asked.',
  'unknown-mark': ({ text, a }) => `Mark ${grouped(a)} of “marks”: ${text} is not a kind of mark. Use one of ${kinds}.`,
  'bad-mark-numbers': ({ text, a, b }) =>
    `Mark ${grouped(a)} of “marks”: ${text} needs ${grouped(b)} integers, joined by commas.`,
  'mark-too-far': ({ text, a }) => `Mark ${grouped(a)} of “marks”: ${text} is past the limit of ±2^62.`,
  'empty-mark': ({ text, a }) => `Mark ${grouped(a)} of “marks”: ${text} starts and ends at the same point.`,
  'unknown-colour': ({ text, a }) =>
    `Mark ${grouped(a)} of “marks”: ${text} is not a colour. Use one of ${colours}, or put a label in double quotes.`,
  'unclosed-label': ({ text, a }) => `Mark ${grouped(a)} of “marks”: the label in ${text} has no closing quote.`,
  'label-too-long': ({ a, b, c }) =>
    `Mark ${grouped(a)} of “marks”: its label has ${grouped(c)} characters, past the limit of ${grouped(b)}.`,
  'after-mark': ({ text, a }) =>
    `Mark ${grouped(a)} of “marks”: ${text} is more than one colour and one label. Put a semicolon between marks.`,
  'unknown-row-colour': ({ text, a }) =>
    `Entry ${grouped(a)} of “colours”: ${text} is not a colour. Use one of ${colours}, or none.`,
  'name-too-long': ({ a, b, c }) =>
    `The name of row ${grouped(a)} has ${grouped(c)} characters, past the limit of ${grouped(b)}.`,
  'too-many-marks': ({ b }) => `There are more marks than the limit of ${grouped(b)}.`,
};

/** Where the reader gives a reason, its sentence replaces that of the code. */
const reasons: ErrorWords<Declared['read']['reason']> = {
  number: ({ text }) => `Expected a number, but found ${text}.`,
  separator: ({ text }) => `Expected a comma or a space and then the next value, but found ${text}.`,
  rowEnd: ({ text }) => `Expected the row to end here, but found ${text}.`,
  rows: ({ text, a }) => `Expected ${a === '1' ? 'one number' : `rows of ${a} numbers`}, but found ${text}.`,
  tuple: ({ text }) => `Expected a row of numbers in brackets, but found ${text}.`,
  closer: ({ text }) => `Expected a matching closing bracket, but found ${text}.`,
  listEnd: ({ text }) => `The list has already ended before ${text}. Check that its brackets pair up.`,
  term: ({ text }) => `Expected a number, x, y or a bracket, but found ${text}.`,
  operator: ({ text }) => `Expected +, -, *, /, = or the end of the equation, but found ${text}.`,
  functionOfX: ({ text }) => `The left side of ${text} stands for y, so the right side may use only x.`,
  otherName: ({ text, a }) =>
    `${text} names something other than the input. Give the problem’s own values, such as ${characterOf(a)}.`,
  shortened: ({ text }) =>
    `${text} stands for something that is left out. Paste it in full: a long print may have been shortened.`,
  total: ({ text }) =>
    `${text} looks like a total of the rows above it. Remove the row, or label it as the others are.`,
  loneVariable: ({ text, unquoted }) =>
    `${text} alone may be an axis’s label or a line. Remove it, or write ${unquoted} = 0.`,
  betweenRows: ({ text }) =>
    `${text} is no row, and more follows it. Remove it, and whatever below it is not a row of this input.`,
  missingColumn: ({ text, a }) =>
    `${text} names no column ${characterOf(a)}. Name each column as the problem does, or remove this line.`,
  unknownCall: ({ text }) =>
    `The function at ${text} may change the rows, and code is not run here. Paste only the list or, if the function changes it, the list that results.`,
  numbered:
    'The 1, 2, … that start the rows may number them or be part of them. For numbering, write “1. ” with a full stop and a space. Otherwise put + before the first row.',
  bulleted:
    'The “- ” that starts every row may be a bullet or a minus. Remove bullets, or write each minus with no space after it.',
  rightSide: ({ text }) =>
    `${text} suggests Ax + By = C, but three numbers are read as Ax + By + C = 0. For the first, write equations such as 2x - y = 1. For the second, remove the bar or comment.`,
};

export const en = {
  errors,
  reasons,
  koreanKeyboard: (letter: string, key: string) =>
    `“${letter}” is what the ${key} key types while the keyboard is set to Korean. Switch to English and type it again.`,
};
