// The page always includes the usual headers, since libc++ and the judge's libstdc++ include different ones.
import { missingHeaders } from '../headers.js';
import { OWN_SUFFIX } from '../mend.js';
import { isMember, rewrite, tokensOf } from '../tokens.js';

/** The language itself calls these by name, in a range's loop or a structured binding. */
const CALLED_BY_LANGUAGE = ['begin', 'end', 'get'];

/**
 * Renames each of the library's names that the program's own headers would not declare on the judge. If the program
 * declares that name itself it builds as before, and if not, the compiler refuses the line as the judge's would.
 */
export function hideUndeclared(source: string, isCpp: boolean): string {
  const tokens = tokensOf(source);
  // A program may declare a library's function itself.
  if (tokens.some(({ text }) => text === 'extern')) return source;
  const kept = new Set(CALLED_BY_LANGUAGE);
  rewrite(source, (text, near) => {
    const mayBeLibrarys = isMember(near) || near(-1) === '#' || (near(-1) === '::' && near(-2) !== 'std');
    // C lets a program call a function that is not declared.
    if (mayBeLibrarys || (!isCpp && near(1) === '(')) kept.add(text);
    return undefined;
  });
  const headerFor = missingHeaders(source, isCpp);
  return rewrite(source, (text) => (!kept.has(text) && headerFor(text) ? text + OWN_SUFFIX : undefined));
}
