// esbuild, set up for this project's sources.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { root } from '../setup/shell.mjs';
import { embedded } from './embedded.mjs';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const asNodeDoes = createRequire(import.meta.url);
const BROWSERS = ['chrome109', 'firefox102', 'safari16.5'];

/** @type {import('esbuild').Plugin} */
const sources = {
  name: 'sources',
  setup({ onResolve, onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS });
      return { contents: code, loader: 'text' };
    });
    // Lit's Node build is its browser build with guards, so importing the element on a server touches no DOM.
    onResolve({ filter: /^lit-html/ }, ({ path }) => ({ path: asNodeDoes.resolve(path) }));
  },
};

/**
 * @param {'fetched' | 'read' | 'inlined'} wasm how the bundle comes by the binary: a file in web/core/wasm
 * @param {import('esbuild').BuildOptions} options
 */
export function bundle(wasm, options) {
  const node = wasm === 'read';
  return build({
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    minify: !node,
    platform: node ? 'node' : 'browser',
    mainFields: ['module', 'main'],
    target: node ? 'node20' : BROWSERS,
    legalComments: 'none',
    logLevel: 'warning',
    alias: {
      'lattice-lab:whole-glue': './build/wasm/lattice-lab.cjs',
      'lattice-lab:figure-glue': `./build/wasm/${wasm === 'inlined' ? 'lattice-lab' : 'figure'}.cjs`,
      'lattice-lab:wasm': `./web/core/wasm/${wasm}.ts`,
    },
    ...options,
    plugins: [embedded, ...(options.plugins ?? []), sources],
    metafile: true,
    define: { SINGLE_FILE: String(wasm === 'inlined'), VERSION: JSON.stringify(manifest.version), ...options.define },
  });
}
