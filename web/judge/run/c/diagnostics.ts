// What gcc, clang and their linkers say of a program that does not build.
import type { Both } from '../../../core/words.js';
import { CompileFailure, NoVerdict, type Program } from '../runner.js';
import { compilerFailed, compilerSays, nothingToCall } from '../usual-errors.js';
import { inBoth } from '../words.js';
import { Includes } from './headers.js';
import { lineAt, tokensOf } from './tokens.js';
import { CALLER, tidy } from './unit.js';

export interface Complaint {
  /** The line in the learner's text. */
  line?: number;
  message: string;
  /** Whether the error itself is in a header. */
  isInLibrary: boolean;
}

const MOST_LOG_LINES = 40;
const OWN_LINE = /^program\.c(?:pp)?:(\d+):/;

/** An error inside a template or a macro is put at the learner's line that used it. */
export function complaintsIn(log: string, severity: 'error' | 'warning' = 'error'): Complaint[] {
  const rows = log.split('\n');
  const start = new RegExp(String.raw`^\S+:\d+:(\d+:)? (fatal )?${severity}: `);
  const errors = rows.flatMap((row, index) => (start.test(row) ? [index] : []));
  return errors.map((at, index) => {
    // gcc names that line before the error, and clang after it.
    const before = rows.slice(errors[index - 1] ?? 0, at).filter((row) => row.includes('required from here'));
    const after = rows.slice(at, errors[index + 1]).filter((row) => /note: in (instantiation|expansion)/.test(row));
    const row = rows[at] ?? '';
    const line = [row, ...before.reverse(), ...after].map((text) => OWN_LINE.exec(text)?.[1]).find(Boolean);
    return {
      isInLibrary: !OWN_LINE.test(row),
      line: line ? Number(line) : undefined,
      message: row.replace(start, '').replace(/ \[-.*\]$/, ''),
    };
  });
}

/** Whether an error is in the caller that we add. The learner's text is then compiled alone, to see who is at fault. */
export const blamesCaller = (log: string): boolean => log.includes(`${CALLER}:`);

export const cannotCall = ({ calling }: Program): NoVerdict => new NoVerdict('unsupported', nothingToCall(calling));

export const missingSymbol = (log: string): string | undefined =>
  /undefined (?:reference to [`']|symbol: )([\w:]+)|^ +"_?([\w:]+).*", referenced from/m
    .exec(log)
    ?.slice(1)
    .find(Boolean);

const UNKNOWN_NAME =
  /'(\w+)' (?:was not declared|undeclared|does not name a|is not a member of 'std'|in namespace 'std(?:::ranges)?'|in the global namespace)|(?:undeclared identifier|unknown type name|no template named) '(\w+)'/;

/** The name that a compiler's message says is not declared, unless it is a member of a class. */
export const unknownName = (message: string): string => UNKNOWN_NAME.exec(message)?.slice(1).find(Boolean) ?? '';

function wordsFor(program: Program, { message }: Complaint): Both<string> {
  // An overload that wasm/hide.ts has made unavailable names its own header.
  const [, name = unknownName(message), header = new Includes(program).missingFor(`std::${name}`)] =
    /^'(\w+).*' is unavailable: <(\w+)>/.exec(message) ?? [];
  return header ? inBoth(({ c }) => c.missingHeader(name, header)) : compilerSays(message);
}

/** Only the first complaint gets a place, since the later ones may only follow from it. */
export function failureOf(program: Program, log: string, complaint = complaintsIn(log)[0]): CompileFailure | NoVerdict {
  const source = tidy(program);
  const shown = log.split('\n').slice(0, MOST_LOG_LINES).join('\n');
  if (complaint) {
    // An open brace is found past the end of the text.
    const line = Math.min(complaint.line ?? 0, source.trimEnd().split('\n').length);
    return new CompileFailure(shown, line ? [{ line, what: wordsFor(program, complaint) }] : []);
  }
  const symbol = missingSymbol(log)?.split('::').at(-1);
  if (symbol === 'main' || symbol === 'solution') return cannotCall(program);
  const use = tokensOf(source).find(({ text }) => text === symbol);
  if (!use) return compilerFailed(log);
  const what = inBoth((words) => words.c.undefinedSymbol(use.text));
  return new CompileFailure(shown, [{ line: lineAt(source, use.from), what }]);
}
