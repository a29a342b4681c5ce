// Safari before 17.2 overwrites the operand of `v128.any_true` on Arm, once a function is hot (WebKit bug 258302), so
// no test at start-up would see it. The compiler may choose that instruction by itself, so the binaries are searched.
import { basename } from 'node:path';
import { needBinaryen } from './binaryen.mjs';
import { Stop } from './setup/shell.mjs';

const MISCOMPILED = 'v128.any_true';

/** @param {string[]} binaries */
export async function checkSimd(binaries) {
  const binaryen = await needBinaryen();
  for (const binary of binaries) {
    if (binaryen('wasm-dis', binary).includes(`(${MISCOMPILED}`))
      throw new Stop(`${basename(binary)} uses ${MISCOMPILED}, which Safari before 17.2 gets wrong`);
  }
}
