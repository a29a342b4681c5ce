// Tells a program's language by how well each grammar reads it, and a paste's kind by its characters.
import type { Parser } from '@lezer/common';
import { isConsole } from '../../../labs/console.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../../labs/languages.js';
import { isCode } from '../../check/paste.js';

export type Grammars = Record<CodeLanguage, Parser>;
export type Kind = 'code' | 'output';

/** A grammar is slow on a language that is not its own. */
const MOST_READ = 12_000;

/** One grammar reads both C and C++. These are its names for what C lacks. */
const ONLY_CPP =
  /^(?:using|namespace|template|class|new|Template\w+|Scoped\w+|Namespace\w+|ReferenceDeclarator|LambdaExpression|ForRangeLoop|nullptr)$/;

function read(grammar: Parser, source: string): { errors: number; cpp: boolean } {
  const found = { errors: 0, cpp: false };
  grammar.parse(source).iterate({
    enter({ type, from, to }) {
      if (type.isError) found.errors++;
      // The headers of C++ have no extension.
      found.cpp ||= type.name === 'SystemLibString' ? !/\w\.h/.test(source.slice(from, to)) : ONLY_CPP.test(type.name);
    },
  });
  return found;
}

/**
 * A tie goes to `present`. While the text is being `typed` it is seldom whole, so another language must then read
 * it far better, and C++ never turns back into C.
 */
export function recognise(grammars: Grammars, source: string, present: CodeLanguage, typed: boolean): CodeLanguage {
  const start = source.slice(0, MOST_READ);
  const asC = read(grammars.c, start);
  const dialect = asC.cpp || (typed && present === 'cpp') ? 'cpp' : 'c';
  const errorsIn = (language: CodeLanguage) =>
    grammars[language] === grammars.c ? asC.errors : read(grammars[language], start).errors;
  const errors = new Map(CODE_LANGUAGES.map((language) => [language, errorsIn(language)]));
  const fewest = Math.min(...errors.values());
  const stays = (errors.get(present) ?? 0) <= (typed ? 2 * fewest + 1 : fewest);
  const best = stays ? present : (CODE_LANGUAGES.find((language) => errors.get(language) === fewest) ?? present);
  return grammars[best] === grammars.c ? dialect : best;
}

/**
 * Whether a paste is plainly code or an output. Unless it is the `whole` text, a list of numbers is taken for neither,
 * since it may be a piece of the code around it.
 */
export function kindOf(pasted: string, whole: boolean): Kind | undefined {
  const start = pasted.slice(0, MOST_READ).trim();
  if (isCode(pasted)) return 'code';
  if (isConsole(pasted)) return 'output';
  // An answer has no letters, and in a program they are over a fifth of the text.
  const letters = start.replace(/[^a-z]/gi, '').length;
  if (whole) return start && letters * 5 < start.replace(/\s/g, '').length ? 'output' : undefined;
  return /^[\s\d*.#]+$/.test(start) && start.includes('\n') ? 'output' : undefined;
}
