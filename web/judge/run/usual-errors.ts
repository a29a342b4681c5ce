// The errors that every language has, in plain words, so that one error reads the same in all of them.
import type { Both } from '../../core/words.js';
import { type Calling, NoVerdict } from './runner.js';
import { inBoth } from './words.js';

export const usualErrors = {
  divisionByZero: (): Both<string> => inBoth((words) => words.errors.divisionByZero),
  outOfRange: (index?: string, length?: string): Both<string> =>
    index === undefined || length === undefined
      ? inBoth((words) => words.errors.outOfRange)
      : inBoth((words) => words.errors.indexOutOfRange(index, length)),
  noFile: (): Both<string> => inBoth((words) => words.errors.noFile),
  deepRecursion: (): Both<string> => inBoth((words) => words.errors.deepRecursion),
  timeSpent: (): Both<string> => inBoth((words) => words.errors.timeSpent),
  memorySpent: (): Both<string> => inBoth((words) => words.errors.memorySpent),
};

const SIGNS: Record<string, string> = { '*': '×', '-': '−' };

/**
 * A value, or a sum or product as `[left, sign, right]`, that did not fit a signed integer of this many bits.
 * `wider` is the language's next larger type.
 */
export function lostValue(bits: string, terms: string[], wider: string): Both<string> {
  const shown = terms.map((term, index) => (index > 0 && /^-\d/.test(term) ? `(${term})` : (SIGNS[term] ?? term)));
  const value = shown.join(' ').replace(/(?<!e)-/g, '−');
  const isUnset = /922337203685477580[78]/.test(value) || value.match(/214748364[78]\b/g)?.length === 2;
  if (isUnset) return inBoth((words) => words.errors.startingValue(value));
  return inBoth(({ errors }) => errors.overflow(value, bits === '32' ? errors.int : errors.integerOf(bits), wider));
}

/** A C, C++ or Java compiler's complaint, in plain words if it is a usual one. */
export function compilerSays(message: string): Both<string> {
  const unknown =
    /'(\w+)' (?:was not declared|undeclared|does not name a type)|(?:undeclared identifier|unknown type name|no template named) '(\w+)'|cannot find symbol: \w+ (\S+)/.exec(
      message,
    );
  const name = unknown?.slice(1).find(Boolean);
  if (name) return inBoth((words) => words.compiler.unknownName(name));
  if (/expected (',' or )?';'|';' expected/.test(message)) return inBoth((words) => words.compiler.missingSemicolon);
  if (/at end of input|expected '}'$|reached end of file/.test(message))
    return inBoth((words) => words.compiler.openBrace);
  return inBoth((words) => words.compiler.says(message));
}

/** For a program that compiles, but has nothing that its judge could call. */
export const nothingToCall = (calling: Calling): Both<string> =>
  calling === 'streams' ? inBoth((words) => words.noVerdict.noMain) : inBoth((words) => words.noVerdict.noSolution);

export const compilerFailed = (log: string): NoVerdict =>
  new NoVerdict(
    'unsupported',
    inBoth((words) => words.noVerdict.compilerFailed(log.trim().split('\n')[0] ?? '')),
  );
