// The Binaryen tools that come with Emscripten.
import { join } from 'node:path';
import { needEmscripten } from './setup/emscripten.mjs';
import { ask, Stop } from './setup/shell.mjs';

/** What the binaries use. A tool that was allowed more might write what a browser cannot read. */
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals'];

/** @returns {Promise<(tool: string, binary: string, ...args: string[]) => string>} runs one, and gives what it prints */
export async function needBinaryen() {
  const { folder, env } = await needEmscripten();
  const tools = join(ask(join(folder, 'em-config'), ['BINARYEN_ROOT'], { env }) ?? '', 'bin');
  const features = FEATURES.map((name) => `--enable-${name}`);
  return (tool, binary, ...args) => {
    const text = ask(join(tools, tool), [...features, binary, ...args], { maxBuffer: 2 ** 28 });
    if (text === undefined) throw new Stop(`${join(tools, tool)} failed on ${binary}`);
    return text;
  };
}
