// Turns the addresses in a browser's stack trace into lines of the program.
import type { Symbolize } from '../explain.js';
import { withClang } from './clang.js';
import type { Binary } from './toolchain.js';

const CODE_SECTION = 10;

/** A browser counts addresses from the binary's start, and its debugging information from here. */
export function codeStart(binary: Binary): number {
  for (let at = 8; at < binary.length; ) {
    const id = binary[at++];
    let size = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
      byte = binary[at++] ?? 0;
      size += (byte % 128) * scale;
    }
    if (id === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

export const symbolizer =
  (binary: Binary, signal: AbortSignal): Symbolize =>
  async (addresses) => {
    const [args, files] = [['-aie', 'watched.wasm', ...addresses], { 'watched.wasm': binary }];
    const { output } = await withClang((clang) => clang.run({ tool: 'addr2line', args, files }), signal);
    return new TextDecoder().decode(output);
  };
