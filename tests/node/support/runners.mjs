// The runners, which the package does not export, bundled from their sources.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../../tools/site/bundle.mjs';
import { root, scratch } from './cli.mjs';

const outfile = join(scratch, 'runners.mjs');
const contents = ['process/index', 'process/run', 'runner', 'script/runner'].map(
  (name) => `export * from './web/run/${name}.js';`,
);
await bundle('read', { stdin: { contents: contents.join('\n'), resolveDir: root }, outfile });

export const RUNNERS = pathToFileURL(outfile).href;
export const { prepareProcess, commandRunner, runProcess, scriptRunner, CompileFailure, NoVerdict } = await import(
  RUNNERS
);
export const LIMITS = { seconds: 60, bytes: 2 ** 22, memoryBytes: 2 ** 29 };
export const never = new AbortController().signal;
