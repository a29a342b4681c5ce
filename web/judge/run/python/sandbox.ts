import type { Prepare } from '../runner.js';
import { scriptRunner } from '../script/runner.js';
import { sandboxVenue } from '../script/sandbox.js';
import worker from './worker.js?script';

export const prepare: Prepare = ({ source, calling }, signal) =>
  scriptRunner(sandboxVenue('python', worker, true), calling, (_, edit = source) => edit, signal);
