// The package's Node side: the API, the CLI and the types.
import { chmodSync, copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bin, root, run } from '../setup/shell.mjs';
import { bundle } from './bundle.mjs';

/**
 * Copies a declaration file and those that it refers to, so that no private type ships.
 * @param {string} name relative to web/, without its extension
 */
function shipTypes(name) {
  const [from, to] = [join(root, 'build/types', `${name}.d.ts`), join(root, 'dist/types', `${name}.d.ts`)];
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to);
  for (const [, path = ''] of readFileSync(from, 'utf8').matchAll(/from '(\..*)\.js'/g))
    shipTypes(join(dirname(name), path));
}

export async function buildPackage() {
  mkdirSync(join(root, 'dist/site'), { recursive: true });
  copyFileSync(join(root, 'build/wasm/lattice-lab.wasm'), join(root, 'dist/site/lattice-lab.wasm'));
  const { metafile } = await bundle('read', {
    entryPoints: { node: 'web/api/index.ts', cli: 'web/cli/main.ts' },
    outdir: 'dist',
  });
  chmodSync(join(root, 'dist/cli.js'), 0o755);
  run(bin('tsc'), ['--project', 'tsconfig.types.json']);
  for (const entry of ['api/index', 'element/index']) shipTypes(entry);
  return metafile;
}
