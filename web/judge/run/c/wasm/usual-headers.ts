// The headers that the page includes for a program. hide.ts takes away what the program did not ask for.
import { ALL_HEADERS } from '../harness.js';

/** These headers are slow to compile and seldom used, so each is included only if the program matches its pattern. */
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
