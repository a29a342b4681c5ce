// Modules that the package does not export, bundled from their sources.
import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleModules } from '../../tools/site/bundle.mjs';
import { root, scratch } from './cli.mjs';

/** Returns the address of one module with all their exports. Each name is a path below web/, without its extension. */
export async function bundled(...names) {
  const folder = mkdtempSync(join(scratch, 'modules-'));
  // The bundle reads the wasm from beside itself.
  symlinkSync(join(root, 'dist/site'), join(folder, 'site'));
  await bundleModules('read', [...names, 'core/input-errors/index'], join(folder, 'modules.mjs'));
  return pathToFileURL(join(folder, 'modules.mjs')).href;
}

export const importModules = async (...names) => import(await bundled(...names));
