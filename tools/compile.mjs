// The CMake builds: WebAssembly for the product, native for the sanitizers and fuzzers.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { needEmscripten } from './setup/emscripten.mjs';
import { root, run, say } from './setup/shell.mjs';
import { need, needProgram } from './setup/system.mjs';

/**
 * Configures a build folder, afresh if its settings have changed.
 * @param {string} name @param {string[]} settings @param {NodeJS.ProcessEnv} env
 * @returns {Promise<(target: string) => string>} builds a target and returns the folder
 */
async function configure(name, settings, env) {
  const cmake = await needProgram('cmake');
  const make = await needProgram('make');
  const folder = join(root, 'build', name);
  const args = ['-S', root, '-B', folder, '-G', 'Unix Makefiles', `-DCMAKE_MAKE_PROGRAM=${make}`];
  args.push(`-DLL_NODE=${process.execPath}`, '-DCMAKE_TARGET_MESSAGES=OFF', ...settings);
  const stamp = join(folder, 'configured');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== args.join()) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    run(cmake, args, { env });
    writeFileSync(stamp, args.join());
  }
  return (target) => {
    run(cmake, ['--build', folder, '--target', target, '--parallel', String(availableParallelism())], { env });
    return folder;
  };
}

/** @param {string} target @returns {Promise<string>} the build folder */
export async function compileWasm(target = 'all') {
  const { folder, env } = await needEmscripten();
  say('Compiling to WebAssembly (the first time takes a minute or two)');
  const toolchain = join(folder, 'cmake', 'Modules', 'Platform', 'Emscripten.cmake');
  return (await configure('wasm', [`-DCMAKE_TOOLCHAIN_FILE=${toolchain}`], env))(target);
}

/** @param {string} target @returns {Promise<string>} the build folder */
export async function compileNative(target) {
  need('clang', "clang's sanitizer and libFuzzer runtimes", 'cmocka');
  say('Compiling natively, with ASan and UBSan');
  return (await configure('native', ['-DCMAKE_C_COMPILER=clang'], process.env))(target);
}
