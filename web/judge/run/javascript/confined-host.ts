// Runs an edited program in a context of its own, which has the language and nothing of Node: no real module, no real
// process and no fetch. There `import()` fails, and this process is started unable to make code from text, so the few
// functions that are handed in lead nowhere either.
import type { ConfinedProgram } from './confined.js';

// This file is bundled and runs as CommonJS. The bundler replaces `require` and `module`, so Node's own is reached here.
const main = process.mainModule as NodeJS.Module;
const fs: typeof import('node:fs') = main.require('node:fs');
const vm: typeof import('node:vm') = main.require('node:vm');

const context = vm.createContext({
  TextDecoder,
  TextEncoder,
  performance: { now: () => performance.now() },
  setTimeout: (task: () => void, delay?: number) => Number(setTimeout(() => task(), delay)),
  clearTimeout: (timer: number) => clearTimeout(Number(timer)),
});
vm.runInContext(fs.readFileSync(`${main.path}/confined.js`, 'utf8'), context);
const program: ConfinedProgram = context.startConfined(fs.readFileSync('job.json', 'utf8'), (jobResult: string) => {
  fs.writeFileSync('result.json', String(jobResult));
  process.exit(0);
});
process.on('uncaughtException', () => program.crash()).on('beforeExit', () => program.end());
