// The runners, which the package does not export, bundled from their sources.
import { bundled } from '../../support/modules.mjs';

const MODULES = ['process/index', 'process/run', 'runner', 'script/runner'];
export const RUNNERS = await bundled(...MODULES.map((name) => `judge/run/${name}`));
export const { prepareProcess, commandRunner, runProcess, scriptRunner, CompileFailure, NoVerdict } = await import(
  RUNNERS
);
export const LIMITS = { seconds: 60, bytes: 2 ** 22, memoryBytes: 2 ** 29 };
export const never = new AbortController().signal;
