// The harness as a Node process that does one job, with Node's real modules.
import type { Job } from '../script/job.js';
import { PRINTERS, streamFiles } from './files.js';
import { Execution } from './harness.js';
import { holdsOver, load } from './in-node.js';

const fs: typeof import('node:fs') = load('node:fs');
const job: Job = JSON.parse(fs.readFileSync('job.json', 'utf8'));
const [folder, leave, { stringify }] = [process.cwd(), process.exit.bind(process), JSON];
const loaded = new Set<unknown>([process]);

function moduleNamed(name: string): unknown {
  if (!load('node:module').isBuiltin(name)) return undefined;
  const createRequire = () => (other: string) => moduleNamed(other.replace(/^node:/, '')) ?? run.lack(other);
  const os = name === 'os' && { ...load('node:os'), EOL: '\n', platform: () => 'linux', type: () => 'Linux' };
  const own = { os, fs: files, 'fs/promises': files.promises, module: run.only('module', { createRequire }) };
  const found = own[name as keyof typeof own] ?? load(name);
  loaded.add(found);
  return found;
}

const run: Execution = new Execution(job, {
  module: moduleNamed,
  owns: (value) => loaded.has(value) || value instanceof load('node:events'),
  holdsOver,
  finish(jobResult) {
    fs.writeFileSync(`${folder}/result.json`, stringify(jobResult));
    process.removeAllListeners('exit');
    leave(0);
  },
});

function inputStream() {
  const { Readable }: typeof import('node:stream') = load('node:stream');
  return new Readable({
    read() {
      this.push(run.read());
      this.push(null);
    },
  });
}

function outputStream(fd: number) {
  const { Writable }: typeof import('node:stream') = load('node:stream');
  const stream = new Writable({
    decodeStrings: false,
    write(data, _encoding, done) {
      run.write(fd, data);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

const files = streamFiles(run, { bufferOf: Buffer.from, input: inputStream, output: outputStream });
const asOnJudge = {
  stdin: Object.assign(inputStream(), { fd: 0 }),
  stdout: outputStream(1),
  stderr: outputStream(2),
  // Programs ask for these to choose between standard input and a file of their own.
  platform: 'linux',
  env: { ONLINE_JUDGE: '1' },
  exit: (code = process.exitCode) => run.exit(code),
};
for (const [name, value] of Object.entries(asOnJudge)) Object.defineProperty(process, name, { value });

const { Console }: typeof import('node:console') = load('node:console');
const printer = new Console({ stdout: asOnJudge.stdout, stderr: asOnJudge.stderr, ignoreErrors: false });
Object.assign(console, printer);
for (const name of PRINTERS) console[name] = (...values: [unknown]) => run.isMuted || printer[name](...values);

process.on('uncaughtException', (error) => run.crash(error));
// This listener is added last, so that the program's own listeners print first.
process.once('beforeExit', () =>
  process.on('exit', (status) => run.end({ ending: status ? 'crash' : 'finished', status })),
);
run.start();
