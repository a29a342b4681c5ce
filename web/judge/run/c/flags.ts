// The flags that gcc and clang share, in the page and on the command line.
import type { Program } from '../runner.js';
import { voidMainOf } from './unit.js';

export const JUDGED_FLAGS = ['-w', '-O2', '-fwrapv'];

/** Every build has these. Between them, the judges' compilers let all these warnings pass. */
export function commonFlags(program: Program): string[] {
  const { language, calling } = program;
  const lenient =
    language === 'c'
      ? [
          'implicit-function-declaration',
          'implicit-int',
          'int-conversion',
          'incompatible-pointer-types',
          'return-mismatch',
        ]
      : ['narrowing', 'register', 'reserved-user-defined-literal'];
  return [
    ...['-DONLINE_JUDGE', '-DBOJ', '-fsigned-char', '-ffp-contract=off', '-Wno-return-type', '-Wno-parentheses'],
    ...lenient.map((warning) => `-Wno-${warning}`),
    // The caller has a `main` of its own. Beside a `solution`, the learner's is never run.
    ...(calling === 'solution' || voidMainOf(program) ? ['-Dmain=lattice_own_main'] : []),
  ];
}

/**
 * A judged build has this check too. Without it, a division by zero would crash, vanish or loop for ever, by the choice
 * of whichever optimiser compiled it.
 */
export const DIVISION_CHECK = 'integer-divide-by-zero';

/** Each of these checks calls checks.c, so that no sanitizer's library is needed. */
export function checksFor({ language }: Program, compiler: 'gcc' | 'clang'): string[] {
  const common = ['signed-integer-overflow', DIVISION_CHECK];
  const own = compiler === 'gcc' ? ['bounds'] : ['array-bounds', 'implicit-signed-integer-truncation'];
  return [...common, ...own, ...(language === 'cpp' ? ['return'] : [])];
}
