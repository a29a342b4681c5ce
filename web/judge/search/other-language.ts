// Recognises a program that is not in the language that it was taken for.

import { languageOfFile } from '../../labs/language-table.js';
import type { CodeLanguage } from '../../labs/languages.js';
import { isCode, withoutComments } from '../check/paste.js';
import { CompileFailure, NoVerdict, type Prepare, type Program } from '../run/runner.js';

/** Languages that cannot be run here, each with lines that none of the five has. The first match counts. */
const FOREIGN: [name: string, sign: RegExp][] = [
  ['Go', /^package main\s*$|^\s*fmt\.(?:Print|Scan|Fp|Fs)/m],
  ['Kotlin', /^\s*(?:\w+ )*fun \w+ ?\(|^\s*val \w+(?:: ?\w+)? ?=|readLine\(\)!!/m],
  ['Swift', /^import (?:Foundation|Glibc|UIKit)\s*$|^\s*(?:\w+ )*func \w+ ?\(.*\{|readLine\(\)!(?!=)/m],
  ['C#', /^using System[.;]|^\s*Console\.(?:Write|Read)|\bsolution\(int\[,\]/m],
  ['Rust', /^\s*fn \w+\(.*\{|^use std::/m],
];

export function foreignLanguage(source: string): string | undefined {
  const code = withoutComments(source);
  return FOREIGN.find(([, sign]) => sign.test(code))?.[0];
}

/** The program in a Markdown fence, if the text is one such block with at most prose around it. */
export function unfenced(text: string): { source: string; language?: CodeLanguage } | undefined {
  const [before = '', tag = '', source = '', ...after] = text.replace(/\r\n?/g, '\n').split(/^ {0,3}```+(.*)\n?/m);
  if (!source.trim() || after.length > 2 || isCode(before) || isCode(after.join('\n'))) return undefined;
  const name = tag.trim().toLowerCase();
  return { source, language: name === 'python' || name === 'javascript' ? name : languageOfFile(`.${name}`) };
}

async function builds(program: Program, prepare: Prepare, signal: AbortSignal): Promise<boolean> {
  try {
    await (await prepare(program, signal)).close();
    return true;
  } catch (error) {
    if (error instanceof CompileFailure || error instanceof NoVerdict) return false;
    throw error;
  }
}

/**
 * Whether a program that was taken for C builds only as C++. Its headers or its file's name may not tell. C is tried
 * again, since a program can also be left with no verdict by one of its runs.
 */
export const buildsAsCpp = async (program: Program, prepare: Prepare, signal: AbortSignal): Promise<boolean> =>
  program.language === 'c' &&
  !(await builds(program, prepare, signal)) &&
  builds({ ...program, language: 'cpp' }, prepare, signal);
