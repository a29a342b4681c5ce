// The static site: the element, its pages and the single file.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../setup/shell.mjs';
import { packed, stampedBinary, wasmElement } from './binary.mjs';
import { bundle, bundledFiles } from './bundle.mjs';
import { buildGuide } from './guide.mjs';
import { ICON, pageHtml } from './html.mjs';
import { notices } from './notices.mjs';
import { buildRuntimes } from './runtimes.mjs';
import { buildTutorials } from './tutorials.mjs';

const site = join(root, 'dist/site');

const ELEMENT = 'web/api/element.ts';

/**
 * Left alone, the bundler makes a chunk for each set of lazy imports that share a module, and many of those are tiny.
 * Each group here takes the modules that it names, with all that they import and that no group above it has taken.
 * @type {import('rolldown').CodeSplittingGroup[]}
 */
const CHUNKS = [
  { name: 'lattice-lab', tags: ['$initial'] },
  { name: 'embed', test: /web.app.site.embed/ },
  { name: 'problems', test: /web.(labs.problems|labs.language-table|app.export.own-site)|lit-html/ },
  { name: 'lessons', test: /web.(labs.lessons|app.explore.actions|app.learn.notation|core.steps)/ },
  { name: 'code', test: /web.(app.code|app.learn.words|app.learn.learn.css|labs.listing)/ },
  { name: 'editor', test: /web.app.editor.rows/ },
  { name: 'page', test: /web.app.(site.site|page.page)/ },
];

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

/** @param {Record<string, string>} pageTemplate @param {string} licences */
async function buildSingleFile(pageTemplate, licences) {
  const [script] = await bundle('inlined', ELEMENT, {}, pageTemplate);
  // Inside a script element, only these can end it early.
  const code = script?.code.replace(/<(\/script|!--)/gi, '\\x3C$1');
  const scripts = `${wasmElement(packed(stampedBinary()))}\n<script type="module">${code}</script>\n<script type="text/plain">\n${licences}</script>`;
  writeFileSync(join(site, 'offline.html'), pageHtml({ kind: 'offline', scripts }));
}

/** @param {Record<string, string>} pageTemplate from `buildPageTemplate` */
export async function buildSite(pageTemplate) {
  // Every chunk lies beside the wasm, so each finds it by the same relative address.
  const chunks = await bundle(
    'fetched',
    { 'lattice-lab': ELEMENT },
    {
      dir: site,
      codeSplitting: { groups: CHUNKS },
      chunkFileNames: 'chunk-[name]-[hash].js',
      // This has Chromium compile the entry while it downloads, and not function by function as it first runs.
      postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
    },
    pageTemplate,
  );
  await bundle('fetched', 'web/api/index.ts', { file: join(site, 'api.js') });
  const embed = scriptTags(chunks, 'web/app/site/embed.ts');
  writeFileSync(join(site, 'embed.html'), pageHtml({ kind: 'embed', scripts: embed }));
  const index = scriptTags(chunks, 'web/app/site/site.ts', 'web/app/page/page.ts', 'web/core/input-errors/index.ts');
  writeFileSync(join(site, 'index.html'), pageHtml({ kind: 'index', scripts: index }));
  const licences = await notices([...bundledFiles]);
  writeFileSync(join(site, 'licenses.txt'), licences);
  await buildSingleFile(pageTemplate, licences);
  await buildRuntimes(site);
  buildGuide(join(site, 'guide'), ICON);
  await buildTutorials(join(site, 'tutorials'), ICON);
  run(process.execPath, ['dist/cli.js', 'render', 'lab=lines', '-o', join(site, 'preview.png'), '--size', '1200x630']);
}
