// The native library: built and installed with plain CMake, then linked to the guide's C program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { needProgram } from '../../tools/setup/programs.mjs';
import { root } from '../../tools/setup/shell.mjs';
import { exampleIn, PRINTED } from './examples.mjs';

const cwd = mkdtempSync(join(tmpdir(), 'lattice-lab-native-'));
const prefix = join(cwd, 'installed');
const cmake = await needProgram('cmake');
const make = `-DCMAKE_MAKE_PROGRAM=${await needProgram('make')}`;
// Only the PATH is passed on, so that no setting of a compiler or of CMake helps or hinders the build.
const run = (program, args = [], env = {}) =>
  execFileSync(program, args, { cwd, env: { PATH: process.env.PATH, ...env }, encoding: 'utf8', stdio: 'pipe' });

before(() => {
  // The copy has neither tools/ nor node_modules/, so the build cannot lean on Node.
  for (const path of ['CMakeLists.txt', 'package.json', 'cmake', 'src'])
    cpSync(join(root, path), join(cwd, 'source', path), { recursive: true });
  run(cmake, ['-S', 'source', '-B', 'library', make]);
  run(cmake, ['--build', 'library']);
  run(cmake, ['--install', 'library', '--prefix', prefix]);
  writeFileSync(join(cwd, 'example.c'), exampleIn('c'));
});
after(() => rmSync(cwd, { recursive: true, force: true }));

test("the guide's C program links the installed library through its CMake package", () => {
  writeFileSync(join(cwd, 'CMakeLists.txt'), exampleIn('cmake'));
  run(cmake, ['-S', '.', '-B', 'client', make, `-DCMAKE_PREFIX_PATH=${prefix}`]);
  run(cmake, ['--build', 'client']);
  assert.equal(run(join(cwd, 'client/example')), PRINTED);
});

test("the guide's C program links the installed library through pkg-config", () => {
  const file = readdirSync(prefix, { recursive: true }).find((path) => path.endsWith('/lattice-lab.pc'));
  const env = { PKG_CONFIG_PATH: join(prefix, dirname(file)) };
  const flags = run('pkg-config', ['--cflags', '--libs', 'lattice-lab'], env).trim().split(' ');
  run('clang', ['-Wall', '-Wextra', '-Werror', '-pedantic', 'example.c', ...flags, '-o', 'example']);
  assert.equal(run(join(cwd, 'example')), PRINTED);
});
