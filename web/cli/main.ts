#!/usr/bin/env node
import '../core/input-errors/index.js';
import { startEngine } from '../core/binary.js';
import { faultIn, LatticeError } from '../core/errors.js';
import { isLab, LABS } from '../core/labs.js';
import { wordFault } from '../core/messages.js';
import { NoVerdict } from '../judge/run/runner.js';
import { labs } from '../labs/index.js';
import { Refusal } from './args.js';
import { check } from './check.js';
import { language, print, warn } from './io.js';
import { judge } from './judge.js';
import { render } from './render.js';
import { serve } from './serve.js';
import { solve } from './solve.js';
import { stress } from './stress.js';

const HELP = `Usage:
  lattice-lab ${LABS.join('|')} [INPUT…] [-f FILE] [--seed N] [--json]
      Prints the judge's answer. With no INPUT, FILE or exercise's seed, reads standard input.
${LABS.flatMap((lab) => (labs[lab].usage ? `      ${`${lab}:`.padEnd(9)}${labs[lab].usage}` : [])).join('\n')}
  lattice-lab check LAB INPUT_FILE OUTPUT_FILE [--json]
      Compares your output with the answer, and names the mistake.
  lattice-lab judge LAB FILE [--language L] [--seed N] [--save FILE] [--more] [--json]
      Judges your program, in Python, JavaScript, C, C++ or Java, and shows where and why it fails.
  lattice-lab stress LAB [--seed N] [--timeout S] [--format json|rows] [--save FILE] [--more] [--json] -- COMMAND…
      Runs any command until it fails, and prints a small counterexample.
  lattice-lab render LINK -o FILE.png|svg|gif [--size WxH]
      Draws the figure of a link.
  lattice-lab render LINK -o FILE.html [--caption TEXT]
      Writes the figure as one live page, which needs no other file.
  lattice-lab serve [--port N]
      Serves the site on this machine, and prints its address.

Examples:
  lattice-lab carpet 27
  lattice-lab lines "y = 1" "x = 1" "x = -1"
  lattice-lab squares 4 4
  lattice-lab judge lines solution.py

Exit status: 0 success, 1 a wrong answer or program was found, 2 bad input or usage, or no verdict.
`;

async function run([command, ...args]: string[]): Promise<number> {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (command === undefined) {
    process.stderr.write(HELP);
    return 2;
  }
  if (command === 'help' || [command, ...own].some((arg) => arg === '--help' || arg === '-h')) {
    await print(HELP);
    return 0;
  }
  if (command === '--version') {
    await print(`${VERSION}\n`);
    return 0;
  }
  if (command === 'serve') return serve(args);
  const engine = await startEngine();
  if (isLab(command)) return solve(engine, command, args);
  if (command === 'check') return check(engine, args);
  if (command === 'judge') return judge(engine, args);
  if (command === 'stress') return stress(engine, args);
  if (command === 'render') return render(engine, args);
  throw new Refusal(`There is no command “${command}”. See lattice-lab --help.`);
}

process.stderr.on('error', () => {});
try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof LatticeError) warn(wordFault(faultIn(error), language));
  else if (error instanceof NoVerdict) warn(error.what[language]);
  else warn(error instanceof Error ? error.message : String(error));
  process.exitCode = 2;
}
