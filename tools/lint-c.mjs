// clang-tidy over every C file, several at a time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { compileWasm } from './compile.mjs';
import { needEmscripten } from './setup/emscripten.mjs';
import { nativeEnv } from './setup/install.mjs';
import { needProgram } from './setup/programs.mjs';
import { ask, root, Stop } from './setup/shell.mjs';
import { need } from './setup/system.mjs';

/** conda-forge's clang-tidy has system headers of its own, and would not find cmocka's. */
const NATIVE_FLAGS = ['-std=gnu11', '-idirafter', '/usr/include'];

/** @returns {Promise<string[]>} the flags for code that includes SDL or Emscripten */
async function wasmFlags() {
  const sdl = join(await compileWasm('sdl'), 'sdl/include');
  const { folder, env } = await needEmscripten();
  const sysroot = join(ask(join(folder, 'em-config'), ['CACHE'], { env }) ?? '', 'sysroot');
  return ['--target=wasm32-unknown-emscripten', '-std=gnu11', `--sysroot=${sysroot}`, '-isystem', sdl];
}

/** @param {string[]} files */
export async function lintC(files) {
  need('clang', 'cmocka');
  const tidy = await needProgram('clang-tidy-14');
  const forWasm = await wasmFlags();
  const queue = [...files];
  /** @type {string[]} */
  const failed = [];
  const worker = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const flags = /^(src\/host|cmake|tests\/bench)\//.test(file) ? forWasm : NATIVE_FLAGS;
      const child = spawn(tidy, ['--quiet', file, '--', '-Isrc', '-Itests', ...flags], {
        cwd: root,
        env: nativeEnv,
        stdio: ['ignore', 2, 'ignore'],
      });
      const [status] = await once(child, 'close');
      if (status !== 0) failed.push(file);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (failed.length > 0) throw new Stop(`clang-tidy objects to ${failed.join(', ')}`);
}
