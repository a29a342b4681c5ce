// Just enough reading of C to find the macros that the seam is declared with.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { root } from '../setup/shell.mjs';

/** @typedef {{ path: string, folder: string, code: string }} Source */

const LITERAL = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;

/** @returns {Source[]} every file of the core, without comments, and with each macro on one line */
export function readSources() {
  const comments = new RegExp(String.raw`(${LITERAL})|//.*|/\*[^]*?\*/|\\\n`, 'g');
  return readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.[ch]$/.test(path))
    .sort()
    .map((path) => ({
      path: `src/${path}`,
      folder: /^(labs|judge)\//.test(path) ? basename(dirname(path)) : (path.split('/')[0] ?? ''),
      code: readFileSync(join(root, 'src', path), 'utf8').replace(comments, '$1'),
    }));
}

/**
 * @param {string} code @param {string} macro a pattern for its name
 * @returns {string[][]} the arguments of each use, its own definition apart
 */
export function usesOf(code, macro) {
  return [...code.matchAll(new RegExp(String.raw`(?<!#define )\b(?:${macro})\(`, 'g'))].map((use) => {
    const args = [];
    const tokens = new RegExp(`${LITERAL}|[(){},]`, 'g');
    let from = use.index + use[0].length;
    tokens.lastIndex = from;
    for (let depth = 1; depth > 0; ) {
      const token = tokens.exec(code);
      if (!token) throw new Error(`${use[0]} is not closed`);
      depth += Number(/^[({]$/.test(token[0])) - Number(/^[)}]$/.test(token[0]));
      if (depth > 1 || (depth === 1 && token[0] !== ',')) continue;
      args.push(code.slice(from, token.index).trim());
      from = tokens.lastIndex;
    }
    return args;
  });
}

/** @param {string} code @returns {string[]} */
export const stringsIn = (code) => [...code.matchAll(/"([^"]*)"/g)].map(([, text = '']) => text);

/** @param {Iterable<string>} names */
export const union = (names) => [...new Set(names)].map((name) => `'${name}'`).join(' | ') || 'never';

/** `LL_BY_USER` as `byUser`. @param {string} name */
export const camel = (name) =>
  name
    .toLowerCase()
    .replace(/^ll_/, '')
    .replace(/_(.)/g, (_, letter) => letter.toUpperCase());
