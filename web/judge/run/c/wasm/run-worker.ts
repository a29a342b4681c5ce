// The sandbox in which one compiled program runs, each time as a new instance.
import { answerQuestions } from '../../sandbox/inside.js';
import { execute, type Outcome, type Task } from './execute.js';

/** The binary comes first, and then the tasks. */
export type Question = Uint8Array<ArrayBuffer> | Task;

let module: WebAssembly.Module;

answerQuestions<Question, Outcome | null>(async (question) => {
  if (!(question instanceof Uint8Array)) return execute(module, question);
  module = await WebAssembly.compile(question);
  return null;
});
