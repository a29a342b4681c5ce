// The compiler's warnings that bear on a failure, in plain words. Most warnings do not, since right programs get them
// too, so only these kinds are reported.
import { parser } from '@lezer/cpp';
import type { Both } from '../../../core/words.js';
import type { Call, Place, Program, Run } from '../runner.js';
import { inBoth } from '../words.js';
import { complaintsIn } from './diagnostics.js';
import { lineAt } from './tokens.js';
import { tidy } from './unit.js';

/** gcc and clang both know these names. */
export const WARNING_FLAGS = ['format', 'uninitialized', 'parentheses', 'empty-body', 'unused-value', 'multichar'].map(
  (name) => `-W${name}`,
);

/** The type that a format asks for and the one that it gets, each with the meaning of a typedef after it. */
const TYPE = `'([^']+)'(?: [({]aka '([^']+)'[)}])?`;
const FORMAT = new RegExp(`^format .*?type ${TYPE},? but .*?has type ${TYPE}`);
const UNSET = /'(\w+)' is (?:used uninitialized|uninitialized when used)/;

/** Types of one kind are passed alike on the judge, such as `long` and `long long`. */
function kindOf(type: string) {
  const size = /double|float/.test(type) ? 'real' : /long|size_t/.test(type) ? 'wide' : 'narrow';
  return { size, isAddress: /[*[]/.test(type) };
}

/** The names of the local variables and arrays that are declared with no value. */
function unsetLocals(source: string): string[] {
  const names: string[] = [];
  parser.parse(source).iterate({
    enter({ name, node, from, to }) {
      if (name !== 'Declaration' || node.parent?.type.isTop || /^static\b/.test(source.slice(from, to))) return;
      for (const bare of [...node.getChildren('Identifier'), ...node.getChildren('ArrayDeclarator')])
        names.push(source.slice(bare.from, bare.to).replace(/\s*\[.*/s, ''));
    },
  });
  return names;
}

/** A narrow format fills half of a wide variable. That does no harm if the other half is 0, and the number positive. */
function needsWholeRead(row: string, program: Program, { input }: Call): boolean {
  const unset = unsetLocals(tidy(program));
  return input.includes('-') || Array.from(row.matchAll(/&\s*(\w+)/g)).some(([, name = '']) => unset.includes(name));
}

function formatWords(wanted: string, given: string, row: string, program: Program, call: Call) {
  const [asked, passed] = [kindOf(wanted), kindOf(given)];
  // What a `solution` prints does not count, and nor does standard error.
  if (program.calling !== 'streams' || /\bstderr\b/.test(row)) return undefined;
  if (asked.isAddress && !passed.isAddress && /scanf/.test(row)) return inBoth(({ warnings }) => warnings.noAddress);
  const differs =
    asked.isAddress !== passed.isAddress ||
    (asked.size === 'real') !== (passed.size === 'real') ||
    (asked.isAddress && /float/.test(wanted) !== /float/.test(given)) ||
    (asked.isAddress && asked.size === 'wide' && passed.size === 'narrow');
  if (differs) return inBoth(({ warnings }) => warnings.otherType(wanted, given));
  if (asked.size !== 'narrow' || passed.size !== 'wide') return undefined;
  if (asked.isAddress)
    return needsWholeRead(row, program, call) ? inBoth(({ warnings }) => warnings.narrowRead) : undefined;
  // Printing with too narrow a format does no harm while the numbers are small.
  const isCut = call.expected?.match(/\d{10,}/g)?.some((digits) => Number(digits) >= 2 ** 31);
  return isCut ? inBoth(({ warnings }) => warnings.narrowFormat) : undefined;
}

/** `row` is the program's line that the warning is about. */
function wordsFor(message: string, row: string, program: Program, call: Call): Both<string> | undefined {
  const [, wantedName, wanted = wantedName, givenName, given = givenName] = FORMAT.exec(message) ?? [];
  if (wanted && given) return formatWords(wanted, given, row, program, call);
  const unset = UNSET.exec(message)?.[1];
  if (unset) return inBoth(({ warnings }) => warnings.unset(unset));
  // A loop or an `if` may well test what it has just calculated, but never a constant that it has just assigned.
  if (/assignment (used as truth value|as a condition)/.test(message) && /\bif *\([^=]*= *(\d+|'.+') *\)/.test(row))
    return inBoth(({ warnings }) => warnings.assigns);
  if (/comparison result unused|(has|with) no effect|computed is not used/.test(message) && /^[^(]*==[^?]*$/.test(row))
    return inBoth(({ warnings }) => warnings.compares);
  if (/comparisons like|chained comparison/.test(message)) return inBoth(({ warnings }) => warnings.chained);
  if (/(statement|loop) has empty body|empty body in an 'if'/.test(message))
    return inBoth(({ warnings }) => warnings.emptyBody);
  if (/multi-character char/.test(message)) return inBoth(({ warnings }) => warnings.manyCharacters);
  return undefined;
}

/** The first and last line of each function that is never run, because neither the judge nor the program names it. */
function unusedFunctions(source: string, { calling }: Program): [first: number, last: number][] {
  const entry = calling === 'solution' ? 'solution' : 'main';
  return parser
    .parse(source)
    .topNode.getChildren('FunctionDefinition')
    .flatMap((node): [number, number][] => {
      const name = node.getChild('FunctionDeclarator')?.getChild('Identifier');
      const text = name ? source.slice(name.from, name.to) : entry;
      const isUsed = text === entry || source.split(/[^\p{L}\d_$]+/u).filter((word) => word === text).length > 1;
      return isUsed ? [] : [[lineAt(source, node.from), lineAt(source, node.to)]];
    });
}

/** `log` is from a build with WARNING_FLAGS, whose lines have the numbers of the program's own. */
export function warningsIn(log: string, program: Program, call: Call, failed: Run): Place[] {
  // A program that is only too slow or too large may well be right in spite of them.
  if (failed.ending === 'time-out' || failed.ending === 'out-of-memory') return [];
  const source = tidy(program);
  const [rows, unused] = [source.split('\n'), unusedFunctions(source, program)];
  return complaintsIn(log, 'warning').flatMap(({ line = 0, message }) => {
    if (unused.some(([first, last]) => first <= line && line <= last)) return [];
    const what = wordsFor(message, rows[line - 1] ?? '', program, call);
    return line && what ? { line, what } : [];
  });
}
