// clang and its tools, in a sandbox of their own.
import type * as Clang from '@yowasp/clang';
import { answerQuestions, importRuntime } from '../../sandbox/inside.js';

export interface Job {
  tool: 'clang' | 'clang++' | 'addr2line';
  args: string[];
  files: Clang.Tree;
  /** A file that the command makes, and that every later one finds. */
  keep?: string;
}

export interface Done {
  ok: boolean;
  log: string;
  /** The file `a.out`. */
  made?: Uint8Array<ArrayBuffer>;
}

let tools: typeof Clang | undefined;
const kept: Clang.Tree = {};

answerQuestions<Job, Done>(async ({ tool, args, files, keep }) => {
  if (!tools) {
    tools = await importRuntime<typeof Clang>('bundle.js');
    await tools.runLLVM(undefined, {}, { fetchProgress() {} });
  }
  const decoder = new TextDecoder();
  let log = '';
  const write = (bytes: Uint8Array | null) => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const after =
      (await tools.commands[tool](args, { ...kept, ...files }, { stdout: write, stderr: write, decodeASCII: false })) ??
      {};
    if (keep && after[keep]) kept[keep] = after[keep];
    const made = after['a.out'];
    return { ok: true, log, made: made instanceof Uint8Array ? made.slice() : undefined };
  } catch (error) {
    if (error instanceof tools.Exit) return { ok: false, log };
    throw error;
  }
});
