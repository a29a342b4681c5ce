// The process of kept.ts. It runs each job in a new context, which has the language and nothing of Node: no real module,
// no real process and no fetch. So no run sees another's state, and an edited program can do no harm. There `import()`
// fails, and this process is started unable to make code from text, so the few functions that are handed in lead nowhere.
import { asLine } from '../script/job.js';
import type { Surroundings } from './event-loop.js';
import { holdsOver, load, main } from './in-node.js';

const fs: typeof import('node:fs') = load('node:fs');
const readline: typeof import('node:readline') = load('node:readline');
const vm: typeof import('node:vm') = load('node:vm');

/** Memory that a run has freed may stay with the process, where it would count against the next run. */
const MOST_KEPT_BYTES = 2 ** 27;

// The harness needs these three, and gets them as parameters so that the program cannot alter them.
const harness = new vm.Script(
  `(TextDecoder, TextEncoder, performance) => { ${fs.readFileSync(`${main.path}/context.js`, 'utf8')}\nreturn script }`,
);

const surroundings: Surroundings = {
  holdsOver,
  settled: () => new Promise((resolve) => setImmediate(resolve)),
  nodeGlobals: Object.getOwnPropertyNames(globalThis),
  onRejection(listener) {
    process.removeAllListeners('unhandledRejection').on('unhandledRejection', listener);
  },
};

readline.createInterface(process.stdin).on('line', async (job) => {
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const inside: typeof import('./context.js') = harness.runInContext(context)(TextDecoder, TextEncoder, performance);
  const jobResult = await inside.perform(job, surroundings);
  const spent = process.memoryUsage.rss() > MOST_KEPT_BYTES;
  process.stdout.write(`@reply ${asLine({ ...jobResult, spent })}\n`);
});
