// The errors of Python and JavaScript programs, in plain words.
import type { Both } from '../../../core/words.js';
import { NoVerdict, type Place } from '../runner.js';
import { usualErrors } from '../usual-errors.js';
import { inBoth, runWords } from '../words.js';
import type { ErrorKind, ScriptError } from './job.js';

const EXPLANATIONS: Record<ErrorKind, (...values: string[]) => Both<string>> = {
  zero: usualErrors.divisionByZero,
  index: usualErrors.outOfRange,
  recursion: usualErrors.deepRecursion,
  time: usualErrors.timeSpent,
  memory: usualErrors.memorySpent,
  output: () => inBoth((words) => words.script.tooMuchOutput),
  syntax: (message) => inBoth((words) => words.script.syntax(message)),
  indentation: (message) => inBoth((words) => words.script.indentation(message)),
  spread: (count) => inBoth((words) => words.script.spread(count)),
  name: (name) => inBoth((words) => words.script.unsetName(name)),
  key: (key) => inBoth((words) => words.script.missingKey(key)),
  empty: () => inBoth((words) => words.script.empty),
  'not-integer': () => inBoth((words) => words.script.notInteger),
  nothing: (nothing) => inBoth((words) => words.script.noValue(nothing)),
  length: (length) =>
    length ? inBoth((words) => words.script.lengthOf(length)) : inBoth((words) => words.script.badLength),
  constant: () => inBoth((words) => words.script.constant),
  'mixed-bigint': () => inBoth((words) => words.script.mixedBigInt),
  'no-input': () => inBoth((words) => words.script.noInput),
  'no-file': usualErrors.noFile,
  'not-a-number': (text) => inBoth((words) => words.script.notANumber(text)),
  other: (message) => inBoth((words) => words.script.other(message)),
};

export function placeOf({ line, kind, values, variables = [] }: ScriptError): Place {
  const what = EXPLANATIONS[kind](...values);
  if (variables.length === 0) return { line, what };
  const { en, ko } = runWords;
  const [list, stop] = [variables.join(', '), what.en.endsWith('.') ? '' : '.'];
  return {
    line,
    what: { en: en.script.withValues(what.en + stop, list), ko: ko.script.withValues(what.ko + stop, list) },
  };
}

export const lacking = (feature: string): NoVerdict =>
  new NoVerdict(
    'unsupported',
    inBoth((words) => words.noVerdict.lacks(feature)),
  );
