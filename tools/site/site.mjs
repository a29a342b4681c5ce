// The static site: the element, its pages and the single file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../setup/shell.mjs';
import { bundle, bundledFiles, minifiedCss } from './bundle.mjs';
import { buildGuide } from './guide.mjs';
import { pageHtml } from './html.mjs';
import { notices } from './notices.mjs';
import { buildRuntimes } from './runtimes.mjs';
import { buildTutorials } from './tutorials.mjs';

const site = join(root, 'dist/site');

const ELEMENT = 'web/api/element.ts';

/** @typedef {import('rolldown').OutputChunk} Chunk */

/**
 * A page names all that it will ask for at once, so that the browser fetches it together.
 * @param {Chunk[]} chunks @param {string[]} modules those that the page loads lazily as it starts
 */
function scriptTags(chunks, ...modules) {
  const needed = new Set(
    chunks.filter(({ moduleIds }) => modules.some((path) => moduleIds.includes(join(root, path)))),
  );
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [
    '<script type="module" src="lattice-lab.js"></script>',
    '<link rel="preload" href="lattice-lab.wasm" as="fetch" crossorigin>',
    ...[...needed].flatMap(({ isEntry, fileName }) => (isEntry ? [] : `<link rel="modulepreload" href="${fileName}">`)),
  ].join('\n');
}

/** @param {string} css @param {string} icon @param {string} licences */
async function buildSingleFile(css, icon, licences) {
  const wasm = readFileSync(join(site, 'lattice-lab.wasm')).toString('base64');
  const [script] = await bundle('inlined', ELEMENT, {}, { WASM_BASE64: `"${wasm}"` });
  // Inside a script element, only these can end it early.
  const code = script?.code.replace(/<(\/script|!--)/gi, '\\x3C$1');
  const scripts = `<script type="module">${code}</script>\n<script type="text/plain">\n${licences}</script>`;
  writeFileSync(join(site, 'offline.html'), pageHtml({ kind: 'offline', css, icon, scripts }));
}

export async function buildSite() {
  // Every chunk lies beside the wasm, so each finds it by the same relative address.
  const chunks = await bundle(
    'fetched',
    { 'lattice-lab': ELEMENT },
    {
      dir: site,
      codeSplitting: true,
      chunkFileNames: 'chunk-[name]-[hash].js',
      // This has Chromium compile the entry while it downloads, and not function by function as it first runs.
      postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
    },
  );
  await bundle('fetched', 'web/api/index.ts', { file: join(site, 'api.js') });
  const css = minifiedCss(join(root, 'web/app/site/page.css'));
  const svg = readFileSync(join(root, 'web/app/site/icon.svg'), 'utf8').trim();
  const icon = `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[#%&<>]/g, encodeURIComponent)}`;
  const embed = scriptTags(chunks, 'web/app/site/embed.ts');
  writeFileSync(join(site, 'embed.html'), pageHtml({ kind: 'embed', css, icon, scripts: embed }));
  const index = scriptTags(chunks, 'web/app/site/site.ts', 'web/app/page/page.ts', 'web/core/input-errors/index.ts');
  writeFileSync(join(site, 'index.html'), pageHtml({ kind: 'index', css, icon, scripts: index }));
  const licences = await notices([...bundledFiles]);
  writeFileSync(join(site, 'licenses.txt'), licences);
  await buildSingleFile(css, icon, licences);
  await buildRuntimes(site);
  buildGuide(join(site, 'guide'), icon);
  await buildTutorials(join(site, 'tutorials'), icon);
  run(process.execPath, ['dist/cli.js', 'render', 'lab=lines', '-o', join(site, 'preview.png'), '--size', '1200x630']);
}
