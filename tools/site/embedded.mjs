// Imports that become text: `?script` is a module bundled to run on its own, and `.py` is a Python file.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** @type {import('esbuild').Plugin} */
export const embedded = {
  name: 'embedded',
  setup({ onResolve, onLoad, initialOptions }) {
    onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace('.js?script', '.ts')),
      namespace: 'script',
    }));
    onLoad({ filter: /./, namespace: 'script' }, async ({ path }) => {
      const { absWorkingDir, platform, target, plugins, define } = initialOptions;
      const { outputFiles } = await build({
        ...{ absWorkingDir, platform, target, plugins, define },
        entryPoints: [path],
        bundle: true,
        format: 'iife',
        charset: 'utf8',
        minify: true,
        legalComments: 'none',
        write: false,
      });
      return { contents: outputFiles[0]?.text, loader: 'text' };
    });
    onLoad({ filter: /\.py$/ }, ({ path }) => ({ contents: readFileSync(path), loader: 'text' }));
  },
};
