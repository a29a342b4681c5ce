// Runs every linter. With --write it formats instead of complaining.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { lintC } from './lint-c.mjs';
import { generateSeam } from './seam/index.mjs';
import { needPackages } from './setup/packages.mjs';
import { needProgram } from './setup/programs.mjs';
import { ask, bin, main, root, run, say } from './setup/shell.mjs';

await main(async () => {
  const write = process.argv.includes('--write');
  needPackages();
  generateSeam();
  const listed = ask('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.c', '*.h'], { cwd: root });
  const cFiles = (listed ?? '').split('\n').filter((file) => existsSync(join(root, file)));
  say('clang-format');
  run(await needProgram('clang-format-14'), [...(write ? ['-i'] : ['--dry-run', '--Werror']), ...cFiles]);
  say('Biome');
  run(bin('biome'), ['check', '--error-on-warnings', ...(write ? ['--write'] : [])]);
  if (write) return;
  say('TypeScript');
  run(bin('tsc'), ['--project', root]);
  say('actionlint');
  run(await needProgram('actionlint'), []);
  say('clang-tidy');
  await lintC(cFiles.filter((file) => file.endsWith('.c')));
});
