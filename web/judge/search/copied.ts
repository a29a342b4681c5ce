// Recognises and removes what copying from a web page adds to code: line numbers, odd spaces and curly quotes.
import type { Place, Program } from '../run/runner.js';
import { blank, commentsAndStrings, STRING } from '../source-text.js';
import { inBoth } from '../words.js';

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const ZERO_WIDTH = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const CURLY_QUOTE = /[‘’“”]/g;

const STRING_OR_CURLY_QUOTE = new RegExp(`${STRING}|${CURLY_QUOTE.source}`, 'g');

const LINE_NUMBER = /^\s*(\d+)(?:[.:]|\s*\|)?(?=\s|$|[^\d\s.])/;
const LEAST_NUMBERED_LINES = 2;

const linesOf = (source: string) => source.split(/\r\n?|\n/);
const withPlainSpaces = (source: string) => source.replace(ODD_SPACE, ' ').replace(ZERO_WIDTH, '');

/** Removes the margin that all lines with code share, which leaves their own indentation. */
function dedented(lines: string[]): string[] {
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(margin));
}

/** The lines without their numbers, which stand before each line or in a column above them all; or undefined. */
function withoutLineNumbers(lines: string[]): string[] | undefined {
  const above = lines.findIndex((line, at) => line.trim() !== String(at + 1));
  if (above > LEAST_NUMBERED_LINES) return lines.slice(above);
  const marks = lines.flatMap((line) => (line.trim() ? [LINE_NUMBER.exec(line)] : []));
  const numbers = marks.map((mark) => Number(mark?.[1]));
  const rises = numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
  if (numbers.length < LEAST_NUMBERED_LINES || !rises) return undefined;
  // If the code is aligned whatever a number's width is, as in "9  a" over "10 b", a number stands for spaces.
  const ways = [(mark: string) => ' '.repeat(mark.length), () => ''].map((replacement) =>
    dedented(lines.map((line) => line.replace(LINE_NUMBER, replacement))),
  );
  const indents = (way: string[]) => new Set(way.map((line) => line.search(/\S/))).size;
  return ways.reduce((best, way) => (indents(way) < indents(best) ? way : best));
}

/** The code as its author wrote it. A text with none of copying's marks is returned as it is. */
export function cleanCopied(source: string): string {
  const straight: Record<string, string> = { '‘': "'", '’': "'", '“': '"', '”': '"' };
  const plain = withPlainSpaces(source).replace(STRING_OR_CURLY_QUOTE, (text) => straight[text] ?? text);
  return withoutLineNumbers(linesOf(plain))?.join('\n') ?? plain;
}

/** The place of a compile error on `line`, if copying has caused it. In a string or a comment, any character is legal. */
export function copyingAt({ language, source }: Program, line: number): Place | undefined {
  if (withoutLineNumbers(linesOf(withPlainSpaces(source))))
    return { line, what: inBoth(({ copied }) => copied.lineNumbers) };
  const code = source.replace(/^\ufeff/, '').replace(commentsAndStrings(language === 'python'), blank);
  const has = (character: RegExp) => (linesOf(code)[line - 1] ?? '').search(character) >= 0;
  if (has(CURLY_QUOTE)) return { line, what: inBoth(({ copied }) => copied.curlyQuotes) };
  // JavaScript takes a no-break space for a space.
  if (has(ZERO_WIDTH) || (has(ODD_SPACE) && language !== 'javascript'))
    return { line, what: inBoth(({ copied }) => copied.oddSpaces) };
  return undefined;
}
