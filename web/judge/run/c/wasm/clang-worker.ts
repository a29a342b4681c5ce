// clang and its tools, in a sandbox of their own.
import type * as Clang from '@yowasp/clang';
import { importRuntime, serveRequests } from '../../sandbox/inside.js';

/**
 * A tool must write its result to standard output. The package copies a whole file at each 4 KiB that is added to it,
 * which takes minutes for the object file of a program with a large global array.
 */
export interface ToolJob {
  tool: 'clang' | 'clang++' | 'addr2line';
  args: string[];
  files: Clang.Tree;
  /** The name under which later jobs find this one's output. */
  keep?: string;
}

export interface ToolResult {
  ok: boolean;
  log: string;
  /** The output, unless it is kept. */
  output?: Uint8Array<ArrayBuffer>;
}

let tools: typeof Clang | undefined;
const kept: Clang.Tree = {};

function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

serveRequests<ToolJob, ToolResult>(async ({ tool, args, files, keep }) => {
  if (!tools) {
    tools = await importRuntime<typeof Clang>('bundle.js');
    await tools.runLLVM(undefined, {}, { fetchProgress() {} });
  }
  const [output, errors]: [Uint8Array[], Uint8Array[]] = [[], []];
  const into = (parts: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && parts.push(bytes.slice()));
  let ok = true;
  try {
    await tools.commands[tool](
      args,
      { ...kept, ...files },
      { stdout: into(output), stderr: into(errors), decodeASCII: false },
    );
  } catch (error) {
    if (!(error instanceof tools.Exit)) throw error;
    ok = false;
  }
  const [log, result] = [new TextDecoder().decode(joined(errors)), joined(output)];
  if (ok && keep) kept[keep] = result;
  return { ok, log, output: ok && !keep ? result : undefined };
});
