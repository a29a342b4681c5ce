// Safari before 17.2 overwrites the operand of `v128.any_true` on Arm, once a function is hot (WebKit bug 258302), so
// no test at start-up would see it. The compiler may choose that instruction by itself, so the binaries are searched.
import { basename, join } from 'node:path';
import { needEmscripten } from './setup/emscripten.mjs';
import { ask, Stop } from './setup/shell.mjs';

const MISCOMPILED = 'v128.any_true';

/** @param {string[]} binaries */
export async function checkSimd(binaries) {
  const { folder, env } = await needEmscripten();
  const disassembler = join(ask(join(folder, 'em-config'), ['BINARYEN_ROOT'], { env }) ?? '', 'bin', 'wasm-dis');
  for (const binary of binaries) {
    const text = ask(disassembler, ['--all-features', binary], { maxBuffer: 2 ** 28 });
    if (text === undefined) throw new Stop(`${disassembler} could not read ${binary}`);
    if (text.includes(`(${MISCOMPILED}`))
      throw new Stop(`${basename(binary)} uses ${MISCOMPILED}, which Safari before 17.2 gets wrong`);
  }
}
