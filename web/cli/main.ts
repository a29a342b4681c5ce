#!/usr/bin/env node
import '../core/input-errors/index.js';
import { startEngine } from '../core/binary.js';
import { faultIn, LatticeError } from '../core/errors.js';
import { isLab } from '../core/labs.js';
import { wordFault } from '../core/messages.js';
import { NoVerdict } from '../judge/run/runner.js';
import { Refusal } from './args.js';
import { check } from './check.js';
import { HELP } from './help.js';
import { print, warn } from './io.js';
import { judge } from './judge.js';
import { render } from './render.js';
import { serve } from './serve.js';
import { solve } from './solve.js';
import { stress } from './stress.js';
import { cliWords, language } from './words.js';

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
  throw new Refusal(cliWords.refusals.unknownCommand(command));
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
