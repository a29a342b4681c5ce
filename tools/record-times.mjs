// Prints the times to record in web/judge/labs/carpet/limits.ts. Run it on an idle machine. Each program runs as on a
// judge, with no harness, so that what a harness or a browser adds counts as the device's slowness.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleModules } from './site/bundle.mjs';

const RUNS = 7;

/** Each language's file, the command that compiles it, and the command that runs it. */
const COMMANDS = {
  c: ['main.c', 'gcc -O2 -w main.c', './a.out'],
  cpp: ['main.cpp', 'g++ -O2 main.cpp', './a.out'],
  java: ['Main.java', 'javac Main.java', 'java -XX:+UseSerialGC Main'],
  python: ['main.py', 'true', 'python3 -E main.py'],
  javascript: ['main.cjs', 'true', 'node main.cjs'],
};

const cwd = mkdtempSync(join(tmpdir(), 'lattice-lab-times-'));

/**
 * The least of several times. Other work adds to the clock's time and other threads to the processor's, so both count.
 * @param {string} command
 * @param {string} input
 */
function leastSeconds(command, input) {
  const script = `TIMEFORMAT='%R %U %S'; { time ${command} >output; } 2>&1`;
  const times = Array.from({ length: RUNS }, () => {
    const [clock = 0, user = 0, system = 0] = String(execFileSync('bash', ['-c', script], { cwd, input }))
      .split(' ')
      .map(Number);
    return Math.min(clock, user + system);
  });
  return Math.min(...times);
}

try {
  const bundle = join(cwd, 'limits.mjs');
  await bundleModules('fetched', ['judge/labs/carpet/limits'], bundle);
  const { limits } = await import(pathToFileURL(bundle).href);
  for (const [language, [file = '', compile = '', run = '']] of Object.entries(COMMANDS)) {
    const { source, input } = limits[language].timed;
    writeFileSync(join(cwd, file), source);
    execFileSync('bash', ['-c', compile], { cwd });
    // The smallest carpet takes only the time to start, which the runners leave out.
    console.log(language, (leastSeconds(run, input) - leastSeconds(run, '3\n')).toFixed(2));
  }
} finally {
  rmSync(cwd, { recursive: true });
}
