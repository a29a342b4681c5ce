// Recognises a paste that is not an output: code, an error message, or the results of a submission.
import { splitConsole, submissionIn, TIME_OUT } from '../sites/console.js';
import type { Flaw } from '../sites/judge.js';

/** The limit on a program's length. Only this much of a paste is needed to tell what it is. */
export const MOST_SOURCE = 256 * 1024;

/**
 * How statements start in the five languages. No answer has a letter, so only a debugging print could look like one.
 */
const STATEMENTS = [
  /^#[ \t]*include[ \t]*[<"]/,
  /^(?:import [\w.]+(?:\*?;|,| as |$)|from [\w.]+ import |package [^\s;]+;|using namespace )/,
  /^(?:def|function) ?[^\s(]* ?\(.*[:{}]/,
  /^(?:(?:public|final) )*class [^\s{]+.*[{:]/,
  /^(?:const|let|var) [^=]+=/,
  /^(?:static |public |int |void |char|long |vector<).*\) ?[{;]/,
  /^(?:for|while|if) ?\(.*\) ?\{|^for \w.* in .*:/,
  /^(?:print|printf|console\.log|System\.out\.print\w*) ?\(.*\)|\b(?:input|readline)\(\)/,
];

/** What a runtime prints when a program dies. It quotes code, so it is looked for first. */
const ERROR =
  /^(?:Traceback \(most recent|Exception in thread|[\w.]*(?:Error|Exception)(?::|$)|Segmentation fault|signal: |실행 중단)/;

/** Only a line with a letter can be a statement or an error, so a long answer has none to test. */
const wordyLinesOf = (text: string) =>
  (text.slice(0, MOST_SOURCE).match(/^.*[a-z가-힣].*/gim) ?? []).map((line) => line.trim().slice(0, 300));

/** Blocks and whole lines of comment, in any of the languages. A block that is left open runs to the end. */
const COMMENT =
  /\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|('{3}|"{3})[\s\S]*?(?:\1|$(?![\s\S]))|^[ \t]*(?:\/\/|#(?![ \t]*include)).*/gm;

export const withoutComments = (text: string): string => text.slice(0, MOST_SOURCE).replace(COMMENT, '');

/** Source code, and not the console's text or an error that quotes some. Code may keep either in a comment. */
export function isCode(text: string): boolean {
  const code = withoutComments(text);
  const lines = wordyLinesOf(code);
  if (lines.some((line) => ERROR.test(line)) || splitConsole(code).length > 0) return false;
  return lines.some((line) => STATEMENTS.some((statement) => statement.test(line)));
}

/** How each language prints the result of a function that returns nothing. */
export function nullIn(text: string): Flaw | undefined {
  const bare = text.length < 99 ? text.trim() : '';
  return /^(?:null|None|undefined|nil|\(null\))$/.test(bare) ? { name: 'null', text: bare } : undefined;
}

/** Undefined if the text may be an output. */
export function otherThanOutput(text: string): Flaw | undefined {
  const start = text.slice(0, MOST_SOURCE);
  if (submissionIn(start)) return { name: 'submission' };
  if (isCode(start)) return { name: 'code' };
  const error = wordyLinesOf(start)
    .filter((line) => ERROR.test(line))
    .at(-1);
  if (error) return { name: 'error', text: error };
  return TIME_OUT.test(start) ? { name: 'time-out' } : nullIn(text);
}
