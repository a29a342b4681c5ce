// Imports that become text: `?text` is a file as it is, and `?script` a module bundled to run on its own.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** What each `?script` was made of, which the bundle that holds it as text does not list. @type {import('esbuild').Metafile[]} */
export const embeddedBundles = [];

/** @type {import('esbuild').Plugin} */
export const embedded = {
  name: 'embedded',
  setup({ onResolve, onLoad, initialOptions }) {
    onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace('?text', '')),
      suffix: '?text',
    }));
    onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === '?text' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
    onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace('.js?script', '.ts')),
      namespace: 'script',
    }));
    onLoad({ filter: /./, namespace: 'script' }, async ({ path }) => {
      const { absWorkingDir, platform, target, plugins, define } = initialOptions;
      const { outputFiles, metafile } = await build({
        ...{ absWorkingDir, platform, target, plugins, define },
        entryPoints: [path],
        bundle: true,
        format: 'iife',
        charset: 'utf8',
        minify: true,
        legalComments: 'none',
        write: false,
        metafile: true,
      });
      embeddedBundles.push(metafile);
      return { contents: outputFiles[0]?.text, loader: 'text' };
    });
  },
};
