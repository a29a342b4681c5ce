// Mends what clang refuses and the judge's g++ accepts, where clang has complained. Lines keep their numbers.
import type { Complaint } from './diagnostics.js';
import type { Includes } from './headers.js';
import { isMember, rewrite } from './tokens.js';

export const OWN_SUFFIX = '_of_the_program';

const CLASH = /^(?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as|conflicting types for '(\w+)')/;
const ZEROED = /(\w+)((?:\s*\[[^\]]+\])+)\s*=\s*(?:\{\s*(?:0|false)?[,\s]*\}|\{\s*\{\s*(?:0|false)?[,\s]*\}[,\s]*\})/g;

/** Renames the program's own names, such as an array `map`, that clash only with a header that it would not have. */
export function renameClashes(source: string, complaints: Complaint[], includes: Includes): string {
  const names = complaints
    .flatMap(({ message }) => CLASH.exec(message)?.slice(1).find(Boolean) ?? [])
    .filter((name) => !includes.declare(name) && !source.includes(name + OWN_SUFFIX));
  return rewrite(source, (text, near) =>
    names.includes(text) && near(-2) !== 'std' && !(isMember(near) && near(1) === '(') ? text + OWN_SUFFIX : undefined,
  );
}

/** g++ takes `int seen[n] = {0}`. Here a second variable of the same declaration does the zeroing. */
export function zeroByHand(source: string, complaints: Complaint[]): string {
  const lines = complaints.filter(({ message }) => message.startsWith('variable-sized')).map(({ line }) => line);
  const zeroed = '$1$2, *lattice_zeroed_$1 = (__builtin_memset($1, 0, sizeof $1), nullptr)';
  return source
    .split('\n')
    .map((row, index) => (lines.includes(index + 1) ? row.replace(ZEROED, zeroed) : row))
    .join('\n');
}
