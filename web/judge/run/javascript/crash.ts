// Finds the learner's line behind an exception. The patterns are V8's, Firefox's and WebKit's messages.
import { commonest } from '../places.js';
import type { ErrorKind, JobResult, ScriptError } from '../script/job.js';
import { isSpreadTooLong } from './guards.js';
import { linesOf } from './stack.js';
import { short } from './values.js';

const KINDS: [RegExp, ErrorKind][] = [
  [/call stack size|too much recursion/, 'recursion'],
  [/^ENOENT:/, 'no-file'],
  [/division by zero|invalid divisor/i, 'zero'],
  [
    /^(\S+) is not defined|access (?:lexical declaration )?'(.+)' before init|(?:undeclared|find) variable:? (\S+)/,
    'name',
  ],
  [/properties of (undefined|null)|is (undefined|null)$|^(undefined|null) is not (?:iterable|an object)/, 'nothing'],
  [
    /invalid (?:array|string|typed array) length|invalid count value: (.+)|repeat (?:count|argument) must|array length must/i,
    'length',
  ],
  [/assignment to const|assign to readonly property/i, 'constant'],
  [/mix (?:of )?BigInt|from 'BigInt' to 'number'|convert (?:a )?BigInt (?:value )?to (?:a )?number/, 'mixed-bigint'],
  [/reduce of empty array/i, 'empty'],
];

export function crashOf(
  error: unknown,
  suspect: ScriptError | undefined,
  lastLine: number,
): Pick<JobResult, 'errors' | 'scriptError'> {
  if (!(error instanceof Error)) return { errors: `Uncaught ${short(error)}\n` };
  // The wrapper's own call stands after the last line.
  const lines = linesOf(error).filter((line) => line <= lastLine);
  // WebKit quotes the code that ran, which has our guards in it.
  const message = error.message.replace(/ \((evaluating|In|near) '.*\)$/s, '');
  const heading = `${error.name}: ${message}`.replace(/\$ll\.\w+\(\.\.\.\)/g, '(…)').slice(0, 300);
  const errors = `${[heading, ...lines.slice(0, 8).map((line) => `    at program.js:${line}`)].join('\n')}\n`;
  const [pattern, kind = 'other'] = KINDS.find(([one]) => one.test(error.message)) ?? [];
  const values = pattern?.exec(error.message)?.slice(1).filter(Boolean) ?? [heading];

  // Endless recursion leaves a long stack, and a spread a short one.
  if (kind === 'recursion' && suspect?.kind === 'spread' && (isSpreadTooLong(suspect) || lines.length < 20))
    return { errors, scriptError: suspect };
  const line = kind === 'recursion' ? commonest(lines) : lines[0];
  const explains = suspect?.kind === (kind === 'nothing' ? 'index' : kind);
  if (suspect && explains && suspect.line === (line ?? suspect.line)) return { errors, scriptError: suspect };
  return { errors, scriptError: line ? { line, kind, values } : undefined };
}
