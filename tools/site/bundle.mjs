// Rolldown, set up for this project's sources.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform } from 'lightningcss';
import { build } from 'rolldown';
import { root } from '../setup/shell.mjs';
import { buildId } from './binary.mjs';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const asNodeDoes = createRequire(import.meta.url);

/** The oldest browsers that the output is written for. Firefox has had `:has()`, which the styles use, since 121. */
const BROWSERS = { chrome: [109, 0], firefox: [121, 0], safari: [16, 5] };

/** Every file that has gone into a bundle, for the licence notices. @type {Set<string>} */
export const bundledFiles = new Set();

/** @param {string} filename */
export function minifiedCss(filename) {
  const versions = Object.entries(BROWSERS).map(([name, [major = 0, minor = 0]]) => [
    name,
    (major << 16) | (minor << 8),
  ]);
  const targets = Object.fromEntries(versions);
  return String(transform({ filename, code: readFileSync(filename), minify: true, targets }).code);
}

/**
 * Three kinds of import become text: a style sheet, `FILE?text` as it is, and `MODULE?script` bundled to run by itself.
 * @param {Wasm} wasm @returns {import('rolldown').Plugin}
 */
const sources = (wasm) => ({
  name: 'sources',
  resolveId: {
    filter: { id: /^lit-html|^lattice-lab:|\?(text|script)$/ },
    handler(id, importer = '') {
      if (id === 'lattice-lab:glue') return join(root, 'build/wasm/lattice-lab.cjs');
      if (id === 'lattice-lab:wasm') return join(root, `web/core/wasm/${wasm}.ts`);
      if (id === 'lattice-lab:letter') return join(root, `web/core/letter/${wasm === 'read' ? 'node' : 'browser'}.ts`);
      // Lit's Node build is its browser build with guards, so importing the element on a server touches no DOM.
      if (id.startsWith('lit-html')) return asNodeDoes.resolve(id);
      return resolve(dirname(importer), id.replace('.js?script', '.ts?script'));
    },
  },
  load: {
    filter: { id: /(\.css|\?text|\?script)$/ },
    async handler(id) {
      const [file = '', kind] = id.split(/\?(?=text$|script$)/);
      if (!kind) return { code: minifiedCss(file), moduleType: 'text' };
      if (kind === 'text') return { code: readFileSync(file, 'utf8'), moduleType: 'text' };
      const [script] = await bundle(wasm, file, { format: 'iife', name: 'script', minify: true });
      return { code: script?.code ?? '', moduleType: 'text' };
    },
  },
});

/** Has each lazy import whose path matches give an empty module. @param {RegExp} paths @returns {import('rolldown').Plugin} */
const leavingOut = (paths) => ({
  name: 'leaving-out',
  resolveId: {
    filter: { id: paths },
    handler: (_id, _importer, { kind }) => (kind === 'dynamic-import' ? '\0left-out' : null),
  },
  load: { filter: { id: /^\0left-out$/ }, handler: () => 'export {};' },
});

/** @typedef {'fetched' | 'read' | 'inlined'} Wasm how a bundle comes by the binary: a file in web/core/wasm */

/**
 * @param {Wasm} wasm @param {string | Record<string, string>} input
 * @param {import('rolldown').OutputOptions} output It is written only if this has a `dir` or a `file`.
 * @param {Record<string, string>} define
 * @param {RegExp} [leftOut] lazy imports to leave out
 * @returns {Promise<import('rolldown').OutputChunk[]>}
 */
export async function bundle(wasm, input, output, define = {}, leftOut) {
  const node = wasm === 'read';
  const built = await build({
    cwd: root,
    input,
    platform: node ? 'node' : 'browser',
    resolve: { mainFields: ['module', 'main'] },
    plugins: [leftOut && leavingOut(leftOut), sources(wasm)],
    // What a first picture needs stays in the entry, and the lazy chunks import it from there.
    preserveEntrySignatures: 'allow-extension',
    checks: { pluginTimings: false },
    transform: {
      target: node ? 'node20' : Object.entries(BROWSERS).map(([name, version]) => name + version.join('.')),
      define: {
        SINGLE_FILE: String(wasm === 'inlined'),
        VERSION: JSON.stringify(manifest.version),
        BUILD_ID: JSON.stringify(buildId()),
        ...define,
      },
    },
    write: Boolean(output.dir ?? output.file),
    output: { minify: !node, comments: false, charset: 'utf8', codeSplitting: false, ...output },
  });
  const chunks = built.output.filter((file) => file.type === 'chunk');
  for (const file of chunks.flatMap(({ moduleIds }) => moduleIds)) bundledFiles.add(file);
  return chunks;
}

/**
 * Bundles modules that the package does not export, for the build's own use and for the tests.
 * @param {Wasm} wasm @param {string[]} modules paths below web/, without their extension @param {string} file
 */
export async function bundleModules(wasm, modules, file) {
  const entry = `${file}.entry.js`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    entry,
    modules.map((name) => `export * from ${JSON.stringify(join(root, 'web', `${name}.ts`))};`).join('\n'),
  );
  await bundle(wasm, entry, { file });
}

/** Imports such modules here, on the built wasm. @param {string} name of their bundle @param {string[]} modules */
export async function importModules(name, modules) {
  const file = join(root, `build/modules/${name}.mjs`);
  // The bundle reads the wasm from beside itself.
  cpSync(join(root, 'dist/site/lattice-lab.wasm'), join(root, 'build/modules/site/lattice-lab.wasm'));
  await bundleModules('read', modules, file);
  return import(pathToFileURL(file).href);
}
