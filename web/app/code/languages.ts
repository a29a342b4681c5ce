// The five programming languages: their names, the reader's choice, and a grammar for each that loads by itself.
import type { Parser } from '@lezer/common';
import { CODE_LANGUAGES, type CodeLanguage } from '../../labs/languages.js';
import type { Loader } from '../../shell/loads.js';
import type { Store } from '../../shell/store.js';

export const LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  python: 'Python',
  javascript: 'JavaScript',
  c: 'C',
  cpp: 'C++',
  java: 'Java',
};

export const chosenLanguage = (store: Store): CodeLanguage =>
  CODE_LANGUAGES.find((name) => name === store.get('code-language')) ?? 'python';

const cpp = async () => (await import('@lezer/cpp')).parser;

export const loadGrammar: Record<CodeLanguage, Loader<Parser>> = {
  python: async () => (await import('@lezer/python')).parser,
  javascript: async () => (await import('@lezer/javascript')).parser,
  c: cpp,
  cpp,
  java: async () => (await import('@lezer/java')).parser,
};
