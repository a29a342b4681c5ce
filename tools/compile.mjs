// The CMake builds: WebAssembly for the product, native for the sanitizers and fuzzers.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { needEmscripten } from './setup/emscripten.mjs';
import { nativeEnv } from './setup/install.mjs';
import { needProgram } from './setup/programs.mjs';
import { root, run, runQuietly, say } from './setup/shell.mjs';
import { lacking, need } from './setup/system.mjs';

/**
 * Configures a build folder, afresh if its settings have changed.
 * @param {string} name @param {string[]} settings @param {NodeJS.ProcessEnv} env
 * @returns {Promise<(target: string, progress: string) => string>} builds a target and returns the folder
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
    runQuietly(cmake, args, { env });
    writeFileSync(stamp, args.join());
  }
  return (target, progress) => {
    say(progress);
    runQuietly(cmake, ['--build', folder, '--target', target, '--parallel', String(availableParallelism())], { env });
    return folder;
  };
}

/** @param {string} target @returns {Promise<string>} the build folder */
export async function compileWasm(target = 'all') {
  const { folder, env } = await needEmscripten();
  // CMake runs this too, but out of the user's sight.
  run(process.execPath, ['tools/setup/sdl.mjs'], { stdio: ['inherit', 'ignore', 2] });
  const toolchain = join(folder, 'cmake', 'Modules', 'Platform', 'Emscripten.cmake');
  const build = await configure('wasm', [`-DCMAKE_TOOLCHAIN_FILE=${toolchain}`], env);
  return build(target, 'Compiling to WebAssembly (the first time takes a minute or two)');
}

/** What `compileNative` cannot do without. */
export const NATIVE_NEEDS = ['clang', "clang's sanitizers", 'cmocka'];

/** @param {string} target @returns {Promise<string>} the build folder */
export async function compileNative(target) {
  need(...NATIVE_NEEDS);
  const settings = ['-DCMAKE_C_COMPILER=clang', '-DLL_BUILD_TESTS=ON'];
  // Older sanitizers crash at random in a position-independent program, on kernels that randomise 32 bits of address.
  if (process.platform === 'linux') settings.push('-DCMAKE_EXE_LINKER_FLAGS=-no-pie');
  if (lacking('libFuzzer').length > 0) settings.push('-DLL_WITHOUT_LIBFUZZER=ON');
  if (lacking("a linker with GNU ld's options").length > 0) settings.push('-DLL_WITHOUT_GNU_LD=ON');
  return (await configure('native', settings, nativeEnv))(target, 'Compiling natively, with ASan and UBSan');
}
