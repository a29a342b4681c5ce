// The package's Node side: the API, the CLI and the types.
import { chmodSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bin, root, run } from '../setup/shell.mjs';
import { stampedBinary } from './binary.mjs';
import { bundle } from './bundle.mjs';

/**
 * Copies a declaration file and those that it refers to, so that no private type ships.
 * @param {string} name relative to web/, without its extension
 */
function shipTypes(name) {
  const [from, to] = [join(root, 'build/types', `${name}.d.ts`), join(root, 'dist/types', `${name}.d.ts`)];
  mkdirSync(dirname(to), { recursive: true });
  // An import for its effect alone brings no type.
  const text = readFileSync(from, 'utf8').replace(/^import '.*\n/gm, '');
  writeFileSync(to, text);
  for (const [, path = ''] of text.matchAll(/from '(\..*)\.js'/g)) shipTypes(join(dirname(name), path));
}

/** @param {Record<string, string>} pageTemplate from `buildPageTemplate` */
export async function buildPackage(pageTemplate) {
  mkdirSync(join(root, 'dist/site'), { recursive: true });
  writeFileSync(join(root, 'dist/site/lattice-lab.wasm'), stampedBinary());
  cpSync(join(root, 'build/wasm/korean.json.gz'), join(root, 'dist/korean.json.gz'));
  await bundle('read', 'web/api/index.ts', { file: join(root, 'dist/node.js') });
  await bundle('read', 'web/cli/main.ts', { file: join(root, 'dist/cli.js') }, pageTemplate);
  chmodSync(join(root, 'dist/cli.js'), 0o755);
  run(bin('tsc'), ['--project', 'tsconfig.types.json']);
  for (const entry of ['api/index', 'api/element']) shipTypes(entry);
}
