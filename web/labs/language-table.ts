// One row for each programming language. Learn, the Debug screen and the command line all read this table, so it holds
// plain data and imports neither the DOM nor Node. A language's folder has the code that runs it: see docs/architecture.md.
import type { Parser } from '@lezer/common';
import { CODE_LANGUAGES, type CodeLanguage } from './languages.js';

export interface LanguageRow {
  name: string;
  /** In lower case, with the usual one first. */
  extensions: string[];
  /** Each grammar is a download of its own. It colours code, and tells which language a paste is in. */
  loadGrammar(): Promise<Parser>;
  /** The folder in web/judge/run that runs the language. */
  folder: 'python' | 'javascript' | 'c' | 'java';
  /** What runs it in the page: the browser itself, a download from `runtimes/`, or the learner, in a round trip. */
  runtime: 'browser' | 'python' | 'clang' | 'round-trip';
  /** Whether a learner can step through a run. */
  hasSteps: boolean;
}

const loadCppGrammar = async () => (await import('@lezer/cpp')).parser;

export const LANGUAGES: Record<CodeLanguage, LanguageRow> = {
  python: {
    name: 'Python',
    extensions: ['.py'],
    loadGrammar: async () => (await import('@lezer/python')).parser,
    folder: 'python',
    runtime: 'python',
    hasSteps: true,
  },
  javascript: {
    name: 'JavaScript',
    extensions: ['.js', '.cjs', '.mjs'],
    loadGrammar: async () => (await import('@lezer/javascript')).parser,
    folder: 'javascript',
    runtime: 'browser',
    hasSteps: true,
  },
  c: { name: 'C', extensions: ['.c'], loadGrammar: loadCppGrammar, folder: 'c', runtime: 'clang', hasSteps: false },
  cpp: {
    name: 'C++',
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    loadGrammar: loadCppGrammar,
    folder: 'c',
    runtime: 'clang',
    hasSteps: false,
  },
  java: {
    name: 'Java',
    extensions: ['.java'],
    loadGrammar: async () => (await import('@lezer/java')).parser,
    folder: 'java',
    runtime: 'round-trip',
    hasSteps: false,
  },
};

export const languageOfFile = (name: string): CodeLanguage | undefined =>
  CODE_LANGUAGES.find((language) => LANGUAGES[language].extensions.some((end) => name.toLowerCase().endsWith(end)));
