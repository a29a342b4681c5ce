// Loads a program in such a way that its lines can be found in a stack trace, in each engine.
import { IS_WEBKIT } from '../sandbox/webkit.js';

declare function importScripts(address: string): void;

/** What a stack calls the program. V8 and Firefox take it from the code's `sourceURL` comment. */
let fileName = 'program.js';

/** WebKit's stacks have no lines for code that `eval` has run, so there the program is loaded as a script. */
function evaluateAsScript(code: string): unknown {
  fileName = URL.createObjectURL(new Blob([`self.$llProgram=${code}`], { type: 'text/javascript' }));
  try {
    importScripts(fileName);
    return Reflect.get(self, '$llProgram');
  } finally {
    URL.revokeObjectURL(fileName);
  }
}

/** Gives the value of an expression. The program may replace `eval`, so it is taken now. */
// biome-ignore lint/security/noGlobalEval: running the learner's program is this file's job.
export const evaluate: typeof globalThis.eval = IS_WEBKIT ? evaluateAsScript : globalThis.eval;

/** The learner's lines in an error's stack, innermost first. */
export const linesOf = ({ stack = '' }: Error): number[] =>
  Array.from(stack.matchAll(/[ (@]([^ (@\n]+):(\d+):\d+\)?$/gm)).flatMap(([, file, line]) =>
    file === fileName ? Number(line) : [],
  );

export const currentLine = (): number | undefined => linesOf(new Error())[0];
