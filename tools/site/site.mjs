// The static site: the element, its pages and the single file.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { transform } from 'esbuild';
import { labNames } from '../seam/labs.mjs';
import { root, run } from '../setup/shell.mjs';
import { splitFigure } from '../split.mjs';
import { bundle } from './bundle.mjs';
import { embeddedBundles } from './embedded.mjs';
import { wholeElementInEveryPart } from './first-picture.mjs';
import { buildGuide } from './guide.mjs';
import { pageHtml } from './html.mjs';
import { notices } from './notices.mjs';
import { linkParts } from './parts.mjs';
import { buildRuntimes } from './runtimes.mjs';
import { buildTutorials } from './tutorials.mjs';

const site = join(root, 'dist/site');

/**
 * @param {import('esbuild').Metafile} metafile @param {string} output
 * @returns {string[]} the output and all that it imports at once
 */
function closure(metafile, output) {
  const imports = metafile.outputs[output]?.imports.filter(({ kind }) => kind === 'import-statement') ?? [];
  return [...new Set([output, ...imports.flatMap(({ path }) => closure(metafile, path))])];
}

/**
 * Naming every file up front lets a browser fetch them together.
 * @param {string} script @param {string[]} parts @param {string[]} labs those that it will ask for at once
 */
const scriptTags = (script, parts = [], labs = []) =>
  [
    `<script type="module" src="${script}"></script>`,
    ...['figure', ...labs].map((name) => `<link rel="preload" href="${name}.wasm" as="fetch" crossorigin>`),
    ...parts.map((name) => `<link rel="modulepreload" href="${name}">`),
  ].join('\n');

/** @param {string} css @param {string} icon @param {string} licences */
async function buildSingleFile(css, icon, licences) {
  const wasm = readFileSync(join(site, 'lattice-lab.wasm')).toString('base64');
  const { outputFiles } = await bundle('inlined', {
    entryPoints: ['web/site/page.ts'],
    write: false,
    define: { WASM_BASE64: `"${wasm}"` },
  });
  // Inside a script element, only these can end it early.
  const code = outputFiles?.[0]?.text.replace(/<(\/script|!--)/gi, '\\x3C$1');
  const scripts = `<script type="module">${code}</script>\n<script type="text/plain">\n${licences}</script>`;
  writeFileSync(join(site, 'offline.html'), pageHtml({ kind: 'offline', css, icon, scripts }));
}

/** @param {import('esbuild').Metafile} packaged the Node side's bundle */
export async function buildSite(packaged) {
  await splitFigure(join(root, 'build/wasm/figure.wasm'), labNames(), site);
  // Every chunk lies beside the wasm, so each finds it by the same relative address.
  const entryPoints = {
    'lattice-lab': 'web/element/index.ts',
    page: 'web/site/page.ts',
    embed: 'web/site/embed-page.ts',
  };
  const { metafile, outputFiles = [] } = await bundle('fetched', {
    entryPoints,
    outdir: site,
    write: false,
    splitting: true,
    chunkNames: 'part-[hash]',
    plugins: [wholeElementInEveryPart],
    logOverride: { 'import-is-undefined': 'silent' },
  });
  const scripts = linkParts(
    outputFiles,
    Object.keys(entryPoints).map((name) => `${name}.js`),
  );
  for (const [name, code] of scripts) writeFileSync(join(site, name), code);
  await bundle('fetched', { entryPoints: { api: 'web/api/index.ts' }, outdir: site });
  const css = (await transform(readFileSync(join(root, 'web/site/page.css')), { loader: 'css', minify: true })).code;
  const svg = readFileSync(join(root, 'web/site/icon.svg'), 'utf8').trim();
  const icon = `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[#%&<>]/g, encodeURIComponent)}`;
  const [full = ''] =
    Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint?.endsWith('full/page.ts')) ?? [];
  const screens = closure(metafile, full)
    .map((path) => basename(path))
    .filter((name) => !closure(metafile, 'dist/site/page.js').includes(`dist/site/${name}`));
  writeFileSync(join(site, 'embed.html'), pageHtml({ kind: 'embed', css, icon, scripts: scriptTags('embed.js') }));
  writeFileSync(
    join(site, 'index.html'),
    pageHtml({ kind: 'index', css, icon, scripts: scriptTags('page.js', screens, labNames()) }),
  );
  const licences = await notices([metafile, packaged, ...embeddedBundles]);
  writeFileSync(join(site, 'licenses.txt'), licences);
  await buildSingleFile(css, icon, licences);
  await buildRuntimes(site);
  buildGuide(join(site, 'guide'), icon);
  await buildTutorials(join(site, 'tutorials'), icon);
  run(process.execPath, ['dist/cli.js', 'render', 'lab=lines', '-o', join(site, 'preview.png'), '--size', '1200x630']);
}
