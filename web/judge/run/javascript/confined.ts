// The harness inside confined-host.ts's context, with the same stand-ins for Node's modules as in a browser.
import { Execution } from './harness.js';
import { nodeLike } from './node-like.js';

export interface ConfinedProgram {
  /** The host calls this at an exception that nothing has caught. Why an edited program crashes does not matter. */
  crash(): void;
  /** The host calls this when nothing is left to run. */
  end(): void;
}

function startConfined(job: string, finish: (jobResult: string) => void): ConfinedProgram {
  const { stringify } = JSON;
  const run: Execution = new Execution(JSON.parse(job), {
    inBrowser: true,
    module: (name) => node.modules.get(name),
    owns: (value) => node.owns(value),
    finish: (jobResult) => finish(stringify(jobResult)),
  });
  const node = nodeLike(run, (task) => setTimeout(task));
  Object.assign(globalThis, node.globals, { setImmediate: setTimeout });
  run.start();
  return {
    crash: () => run.end({ ending: 'crash', status: 1 }),
    end() {
      node.process.emit('exit');
      run.exit(node.process.exitCode);
    },
  };
}

Object.assign(globalThis, { startConfined });
