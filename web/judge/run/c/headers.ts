// What the judge's headers declare, as tools/judge-headers.mjs has recorded it from GCC's own.
import table from './headers.json' with { type: 'json' };
import { tokensOf } from './tokens.js';

/** The headers that declare each name, the smallest first. */
const DECLARED_IN = new Map(
  Object.entries(table).flatMap(([headers, names]) => {
    const list = headers.split(' ');
    return names.split(' ').map((name) => [name, list]);
  }),
);
const RECORDED = new Set([...DECLARED_IN.values()].flat());

/** The headers that a program includes, or nothing if one of them is not recorded and so may declare any name. */
function includedBy(source: string): string[] | undefined {
  const headers = tokensOf(source).flatMap(({ text }, index, tokens) => {
    const named = text === 'include' && tokens[index - 1]?.text === '#' ? tokens[index + 1]?.text : text;
    return named !== text || /^#.*>$/.test(text) ? [/[<"](.*)[>"]/.exec(named ?? '')?.[1] ?? ''] : [];
  });
  return headers.every((header) => RECORDED.has(header)) ? headers : undefined;
}

/** Returns a function that gives the header to add for a library's name, or nothing if the program needs none. */
export function missingHeaders(source: string, isCpp: boolean): (name: string) => string | undefined {
  const included = includedBy(source);
  return (name) => {
    const headers = DECLARED_IN.get(name) ?? [];
    if (!included || headers.some((header) => included.includes(header))) return undefined;
    const usable = headers.filter((header) => isCpp || header.endsWith('.h'));
    return usable.find((header) => header === name) ?? usable.find((header) => !header.endsWith('.h')) ?? usable[0];
  };
}

/** Whether the judge's library may define this function. Its headers no longer declare `gets`, but it still has it. */
export const judgeMayDefine = (name: string, source: string): boolean =>
  DECLARED_IN.has(name) || name === 'gets' || name.startsWith('__') || hasOtherLinuxHeader(source);

const hasOtherLinuxHeader = (source: string): boolean =>
  Array.from(source.matchAll(/#\s*include\s*<([\w/]+\.h)>/g)).some(([, header = '']) => !RECORDED.has(header));
