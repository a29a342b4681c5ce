// Where the page cannot stand for the judge: each function gives the reason for no verdict, or nothing.
import type { Both } from '../../../../core/words.js';
import { mayNeedDeepRecursion } from '../../recursion.js';
import type { Call } from '../../runner.js';
import { inBoth } from '../../words.js';
import type { ReportEvent } from '../report.js';
import { lineAt, tokensOf } from '../tokens.js';
import type { Execution } from './execute.js';

type Reason = Both<string> | undefined;

const INEXACT = /^(sqrt|cbrt|pow|hypot|exp2?|log(?:2|10)?|a?(?:sin|cos|tan)|atan2)(l?)$/;

/** Whether the `long double` at this index only gets a short name, as in a contest template, that nothing uses. */
function isUnusedAlias(words: string[], index: number): boolean {
  const near = (offset: number) => words[index + offset];
  const alias =
    near(-1) === 'typedef' && near(3) === ';'
      ? near(2)
      : near(-2) === 'define'
        ? near(-1)
        : near(-3) === 'using' && near(-2);
  return !!alias && words.indexOf(alias) === words.lastIndexOf(alias);
}

/** wide.h rounds a `long double`'s arithmetic as the judge does, but cannot do so for the library's functions. */
export function whyNotBuild(source: string): Reason {
  const words = tokensOf(source).map(({ text }) => text);
  const hasType = words.some(
    (text, index) => text === 'long' && words[index + 1] === 'double' && !isUnusedAlias(words, index),
  );
  const name = words.find((text, index) => {
    const [call, , suffix] = words[index + 1] === '(' ? (INEXACT.exec(text) ?? []) : [];
    return (call && (hasType || suffix)) || /^LDBL_(EPSILON|DIG|MANT_DIG)$/.test(text);
  });
  return name ? inBoth(({ c }) => c.longDouble(name)) : undefined;
}

/** Whether the block that is allocated on this line has a size that takes no account of a pointer's. */
function isSizedInBytes(source: string, line: number): boolean {
  const tokens = tokensOf(source);
  const sizes = tokens.flatMap(({ text, from }, index) => {
    if (!/^(m|c|re)alloc$/.test(text)) return [];
    let [end, depth] = [index + 1, 0];
    do depth += Number(tokens[end]?.text === '(') - Number(tokens[end]?.text === ')');
    while (depth > 0 && ++end < tokens.length);
    const call = source.slice(from, tokens[end]?.to);
    return lineAt(source, from) <= line && line <= lineAt(source, from + call.length) ? call : [];
  });
  const isInBytes = (call: string) => {
    const numbers = call.replace(/sizeof\s*\((\s*(char|short|int|long|unsigned|float|double))+\s*\)/g, ' 1');
    return !numbers.includes('sizeof') && /\b\d/.test(numbers);
  };
  return sizes.length > 0 && sizes.every(isInBytes);
}

/** Why the judge's run might have ended otherwise than this one. */
export function whyNotTrust(source: string, { input }: Call, execution: Execution, events: ReportEvent[]): Reason {
  const { run, isDeep, mayBeTooLarge } = execution;
  if (isDeep && mayNeedDeepRecursion(input)) return inBoth(({ noVerdict }) => noVerdict.tooDeepForBrowser);
  const threw = run.ending === 'crash' && /after throwing|was thrown/.test(run.errors);
  if (threw && tokensOf(source).some(({ text }) => text === 'catch')) return inBoth(({ c }) => c.cannotCatch);
  const tight = events.find(({ kind, line }) => kind === 'small-pointers' && isSizedInBytes(source, line));
  if (tight) return inBoth(({ c }) => c.smallPointers(tight.line));
  return mayBeTooLarge ? inBoth(({ c }) => c.memoryUnsure) : undefined;
}
