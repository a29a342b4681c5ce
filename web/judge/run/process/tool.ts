import { NoVerdict } from '../runner.js';
import { inBoth } from '../words.js';
import { runProcess } from './run.js';
import type { Scratch } from './scratch.js';

const LIMITS = { seconds: 180, bytes: 2 ** 24, memoryBytes: 2 ** 32 };

/** Messages in English, whatever the user's language, and file names in UTF-8. */
export const TOOL_LOCALE = { LC_ALL: 'C.UTF-8', LANGUAGE: 'en' };

/** Runs a compiler or the like in a folder, which takes its temporary files too. */
export async function runTool(command: string[], { folder }: Scratch, signal: AbortSignal) {
  const env = { ...TOOL_LOCALE, TMPDIR: folder };
  const { ending, status, output, errors } = await runProcess({ command, cwd: folder, env }, LIMITS, signal);
  if (typeof status === 'number') return { ok: status === 0, log: (output + errors).replace(/[‘’]/g, "'") };
  throw new NoVerdict(
    'unsupported',
    inBoth((words) => words.noVerdict.toolDidNotFinish(command[0] ?? '', ending)),
  );
}
