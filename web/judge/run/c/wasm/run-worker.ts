// The sandbox in which one compiled program runs, each time as a new instance.
import { serveRequests } from '../../sandbox/inside.js';
import { type Execution, execute, type Task } from './execute.js';

/** The binary comes first, and then the tasks. */
export type RunRequest = Uint8Array<ArrayBuffer> | Task;

let module: WebAssembly.Module;

serveRequests<RunRequest, Execution | null>(async (question) => {
  if (!(question instanceof Uint8Array)) return execute(module, question);
  module = await WebAssembly.compile(question);
  return null;
});
