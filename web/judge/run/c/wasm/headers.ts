// Which headers a program gets. It gets the usual ones unasked, since each library's headers bring different others along.
import { ALL_HEADERS } from '../harness.js';

/** Slow to read and seldom used, so included only if the program has such a word. */
const RARE: Record<string, RegExp> = {
  any: /\bany\b/,
  charconv: /_chars\b/,
  chrono: /chrono/,
  complex: /complex/,
  forward_list: /forward_list/,
  fstream: /fstream/,
  optional: /optional/,
  random: /mt19937|random_device|_distribution|_engine|minstd/,
  valarray: /valarray/,
  variant: /variant/,
};

export const allHeaders = (source: string): string =>
  ALL_HEADERS.replace(/#include <(\w+)>/g, (line, name) => (RARE[name]?.test(source) === false ? '' : line));

export const USUAL_HEADERS = {
  // A function that is called undeclared has the wrong type, which wasm does not forgive.
  c: `${['ctype', 'limits', 'math', 'stdio', 'stdlib', 'string'].map((name) => `#include <${name}.h>\n`).join('')}#include "wide.h"\n`,
  cpp: `${allHeaders('')}#include "wide.h"\n`,
};

export const mayNeedCpp20 = (source: string): boolean =>
  /\b(ranges|views|span|concept|requires|consteval|contains|(starts|ends)_with|erase(_if)?\s*\(\s*\w+\s*,|ssize|midpoint|popcount|bit_\w+|numbers)\b|<=>/.test(
    source,
  );
