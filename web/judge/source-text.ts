// A program's text, and how to tell its code from its comments and strings without a grammar.
import type { CodeLanguage } from '../labs/languages.js';

export interface Code {
  language: CodeLanguage;
  source: string;
}

export const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const PYTHON = new RegExp(String.raw`#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|${STRING}`, 'g');
const OTHERS = new RegExp(String.raw`//.*|/\*[\s\S]*?\*/|\x60[^\x60]*\x60|${STRING}`, 'g');

export const commentsAndStrings = (isPython: boolean): RegExp => (isPython ? PYTHON : OTHERS);

/** Spaces in place of a text, so that everything after it keeps its line and column. */
export const blank = (text: string): string => text.replace(/./g, ' ');
