// Safari before 17.2 overwrites the operand of `v128.any_true` on Arm, once a function is hot (WebKit bug 258302), so
// no test at start-up would see it. The compiler may choose that instruction by itself, so the wasm is searched.
import { basename, join } from 'node:path';
import { needEmscripten } from './setup/emscripten.mjs';
import { ask, Stop } from './setup/shell.mjs';

const MISCOMPILED = 'v128.any_true';

/** The features of WebAssembly that the build uses. */
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals'];

/** @param {string} binary */
export async function checkSimd(binary) {
  const { folder, env } = await needEmscripten();
  const disassembler = join(ask(join(folder, 'em-config'), ['BINARYEN_ROOT'], { env }) ?? '', 'bin/wasm-dis');
  const text = ask(disassembler, [...FEATURES.map((name) => `--enable-${name}`), binary], { maxBuffer: 2 ** 28 });
  if (text === undefined) throw new Stop(`${disassembler} failed on ${binary}`);
  if (text.includes(`(${MISCOMPILED}`))
    throw new Stop(`${basename(binary)} uses ${MISCOMPILED}, which Safari before 17.2 gets wrong`);
}
