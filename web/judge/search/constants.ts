// Reads the whole numbers that a program's text holds, however they are spelt: 10000, 1e9 + 7, 1 << 30 or INT_MAX.
import type { Code } from '../source-text.js';
import { blank, commentsAndStrings } from '../source-text.js';

/** A table of numbers would otherwise add thousands of test inputs. */
const MOST_CONSTANTS = 20;
const MOST_OPERATIONS = 20;

const NAMED: [name: RegExp, value: number][] = [
  [/\b(?:INT(?:32)?_MAX|Integer\.MAX_VALUE|numeric_limits<int(?:32_t)?>::max\(\))/g, 2 ** 31 - 1],
  [/\b(?:INT(?:32)?_MIN|Integer\.MIN_VALUE|numeric_limits<int(?:32_t)?>::(?:min|lowest)\(\))/g, -(2 ** 31)],
  [/\bUINT(?:32)?_MAX/g, 2 ** 32 - 1],
  [/\b(?:SHRT_MAX|INT16_MAX|Short\.MAX_VALUE)/g, 2 ** 15 - 1],
  [/\b(?:SHRT_MIN|INT16_MIN|Short\.MIN_VALUE)/g, -(2 ** 15)],
];

const LITERAL = /(?<![\w.])(0x[\da-f]+|\d+(?:\.\d*)?(?:e[-+]?\d+)?)[ulnfd]*(?![\w.])/gi;
const WHOLE = String.raw`(?<![\w.])(\d+)(?![\w.])`;
const between = (operator: string) => new RegExp(`${WHOLE} *${operator} *${WHOLE}`, 'g');

/** In order of precedence. */
const OPERATIONS: [pattern: RegExp, apply: (left: number, right: number) => number][] = [
  [/\( *(-?\d+) *\)()/g, (value) => value],
  [/pow\( *(\d+) *, *(\d+) *\)/g, (base, exponent) => base ** exponent],
  [between(String.raw`\*\*`), (base, exponent) => base ** exponent],
  [between(String.raw`\*`), (left, right) => left * right],
  [between('//?'), (left, right) => Math.trunc(left / right)],
  [/((?:- *)?\b\d+) *([-+] *\d+)(?![\w.])/g, (left, right) => left + right],
  [between('<<'), (left, right) => left * 2 ** right],
];

const numberOf = (text: string) => Number(text.replaceAll(' ', ''));

/** The code with each constant expression replaced by its value in decimal. Every line keeps its number. */
export function evaluated({ language, source }: Code): string {
  let code = source.replace(/(?<=\d)['_](?=\d)/g, '').replace(commentsAndStrings(language === 'python'), blank);
  for (const [name, value] of NAMED) code = code.replace(name, ` ${value} `);
  code = code.replace(LITERAL, (_, digits) => String(Number(digits)));
  for (let done = 0; done < MOST_OPERATIONS; done++) {
    const [pattern, apply] = OPERATIONS.find(([some]) => code.search(some) >= 0) ?? [];
    if (!pattern || !apply) break;
    code = code.replace(pattern, (_, left, right) => ` ${apply(numberOf(left), numberOf(right))} `);
  }
  return code;
}

/** Each constant, without its sign, and the first line that has it. */
export function constantsIn(program: Code): Map<number, number> {
  const lines = new Map<number, number>();
  for (const [index, line] of evaluated(program)
    .split(/\r\n?|\n/)
    .entries()) {
    for (const value of (line.match(new RegExp(WHOLE, 'g')) ?? []).map(Number))
      if (Number.isSafeInteger(value) && !lines.has(value) && lines.size < MOST_CONSTANTS) lines.set(value, index + 1);
  }
  return lines;
}
