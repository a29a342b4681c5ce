// The page always includes the usual headers, since libc++ and the judge's libstdc++ include different ones. This hides
// from a program whatever its own headers would not declare on the judge.
import type { Includes } from '../headers.js';
import { OWN_SUFFIX } from '../mend.js';
import { isMember, type Near, rewrite, tokensWhere } from '../tokens.js';

/** The language itself calls these by name, in a range's loop or a structured binding. */
const CALLED_BY_LANGUAGE = ['begin', 'end', 'get'];

const isInStd = (near: Near) => near(-1) === '::' && near(-2) === 'std';

const memberNames = (source: string) =>
  tokensWhere(source, (_, near) => isMember(near) || (near(-1) === '::' && !isInStd(near)));

/**
 * Renames each of the library's names that the program lacks a header for. If the program declares that name itself it
 * builds as before, and if not, the compiler refuses the line as the judge's would. `spared` names are renamed only
 * after `std::`. By default they are those of members, which may be the library's, as in `set.count(x)`.
 */
export function hideUndeclared(source: string, includes: Includes, isCpp: boolean, spared = memberNames(source)) {
  // C lets a program call a function that is not declared.
  const exempt = tokensWhere(source, (_, near) => near(-1) === '#' || (!isCpp && near(1) === '('));
  const kept = new Set([...CALLED_BY_LANGUAGE, ...exempt, ...spared]);
  return rewrite(source, (text, near) => {
    const isHidden = isInStd(near) ? includes.missingFor(`std::${text}`) : !kept.has(text) && includes.missingFor(text);
    return isHidden ? text + OWN_SUFFIX : undefined;
  });
}

/** Leaves in sight the names that the judge's headers half declare. It is undefined if the program uses none. */
export function withHalfDeclared(source: string, includes: Includes): string | undefined {
  const names = tokensWhere(source, (text, near) => !isMember(near) && includes.halfDeclare(text));
  return names.length > 0 ? hideUndeclared(source, includes, true, [...memberNames(source), ...names]) : undefined;
}

/** The names that are spared as members, but are also used otherwise, where they may lack their header. */
export function sparedInDoubt(source: string, includes: Includes): string[] {
  const members = memberNames(source);
  return tokensWhere(source, (text, near) => members.includes(text) && !isMember(near) && !!includes.missingFor(text));
}

/**
 * Overloads that need another header than the rest of their name's, each under a name that comes with it. Those for a
 * class come with the class, so they are never lacking. `remove` and `move` take only iterators here, since a program
 * may have its own that take three numbers.
 */
const OVERLOADS = {
  sort: [
    '<class T> T min(initializer_list<T>)',
    '<class T> T max(initializer_list<T>)',
    '<class T, class Less, class = invoke_result_t<Less, T, T>> T min(initializer_list<T>, Less)',
    '<class T, class Less, class = invoke_result_t<Less, T, T>> T max(initializer_list<T>, Less)',
    '<class At, class T, class = decltype(*declval<At>())> At remove(At, At, const T &)',
    '<class At, class T, class Less> At lower_bound(At, At, const T &, Less)',
    '<class At, class Other> bool is_permutation(At, At, Other, Other)',
    '<class At, class Other, class Same> bool is_permutation(At, At, Other, Same)',
    '<class At, class Other, class Same> bool is_permutation(At, At, Other, Other, Same)',
  ],
  copy: ['<class From, class To, class = decltype(*declval<From>())> To move(From, From, To)'],
};

/** C++ that declares each lacking overload again. `enable_if` makes a call prefer this copy, which it may not use. */
export const hiddenOverloads = (includes: Includes): string =>
  Object.entries(OVERLOADS)
    .flatMap(([name, overloads]) => (includes.missingFor(name) ? overloads : []))
    .map(
      (one) => `namespace std { template ${one} __attribute__((enable_if(true, ""), unavailable("<algorithm>"))); }\n`,
    )
    .join('');
