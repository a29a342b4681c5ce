// The errors of Python and JavaScript programs, in plain words.
import type { Both } from '../../../core/words.js';
import { NoVerdict, type Place } from '../runner.js';
import { usualErrors } from '../usual-errors.js';
import { both, WORDS } from '../words.js';
import type { ErrorKind, ScriptError } from './job.js';

const EXPLANATIONS: Record<ErrorKind, (...values: string[]) => Both<string>> = {
  zero: usualErrors.divisionByZero,
  index: usualErrors.outOfRange,
  recursion: usualErrors.deepRecursion,
  time: usualErrors.timeSpent,
  memory: usualErrors.memorySpent,
  output: () => both((words) => words.script.tooMuchOutput),
  syntax: (message) => both((words) => words.script.syntax(message)),
  indentation: (message) => both((words) => words.script.indentation(message)),
  spread: (count) => both((words) => words.script.spread(count)),
  name: (name) => both((words) => words.script.unsetName(name)),
  key: (key) => both((words) => words.script.missingKey(key)),
  empty: () => both((words) => words.script.empty),
  'not-integer': () => both((words) => words.script.notInteger),
  nothing: (nothing) => both((words) => words.script.noValue(nothing)),
  length: (length) =>
    length ? both((words) => words.script.lengthOf(length)) : both((words) => words.script.badLength),
  constant: () => both((words) => words.script.constant),
  'mixed-bigint': () => both((words) => words.script.mixedBigInt),
  'no-input': () => both((words) => words.script.noInput),
  'not-a-number': (text) => both((words) => words.script.notANumber(text)),
  other: (message) => both((words) => words.script.other(message)),
};

export function placeOf({ line, kind, values, variables = [] }: ScriptError): Place {
  const what = EXPLANATIONS[kind](...values);
  if (variables.length === 0) return { line, what };
  const { en, ko } = WORDS;
  const [list, stop] = [variables.join(', '), what.en.endsWith('.') ? '' : '.'];
  return {
    line,
    what: { en: en.script.withValues(what.en + stop, list), ko: ko.script.withValues(what.ko + stop, list) },
  };
}

export const lacking = (feature: string): NoVerdict =>
  new NoVerdict(
    'unsupported',
    both((words) => words.noVerdict.lacks(feature)),
  );
