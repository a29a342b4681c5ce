// The articles, from their Markdown in tutorials/. They use the element as any author would. This only saves them
// some typing: a link's title names the figure that it points into, and each figure gets `inherit` and a poster.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Marked } from 'marked';
import { root } from '../setup/shell.mjs';
import { bundle } from './bundle.mjs';
import { documentHtml } from './guide.mjs';
import { escapeHtml } from './html.mjs';

const source = join(root, 'tutorials');

/** A poster's size for each class of figure. */
const POSTERS = {
  thin: { width: 440, height: 120 },
  strip: { width: 440, height: 200 },
  plain: { width: 400, height: 340 },
};

/** A line of prose does not break inside a formula. */
const marked = new Marked({
  walkTokens(token) {
    if (token.type === 'text') token.text = token.text.replace(/ ([=×−+]) /g, '\u00a0$1\u00a0');
  },
});

/** @typedef {(link: string, size: { width: number, height: number }) => Uint8Array} Draw */

/** The command line's `render` would take a process for each picture. @returns {Promise<Draw>} */
async function startDrawing() {
  const outfile = join(root, 'dist/posters.mjs');
  const contents = `import { pictureOf } from './web/core/picture.js';
    import { Session } from './web/core/session.js';
    import { startWhole } from './web/core/whole-binary.js';
    const engine = await startWhole();
    export default (link, size) => Session.with(engine, link, null, (session) => pictureOf(session, size, true));`;
  await bundle('read', { stdin: { contents, resolveDir: root }, outfile });
  return (await import(pathToFileURL(outfile).href).finally(() => rmSync(outfile))).default;
}

/** @param {string} attributes @returns {Record<string, string>} */
const parse = (attributes) =>
  Object.fromEntries([...attributes.matchAll(/(\w+)=(["'])(.*?)\2/g)].map(([, name, , value]) => [name, value]));

/**
 * Draws a figure in both themes, and links the picture to the whole app.
 * @param {Draw} draw @param {string} folder @param {string} name @param {string} attributes @param {string} caption
 */
function poster(draw, folder, name, attributes, caption) {
  const { id: _id, class: kind = '', parts = '', ...keys } = parse(attributes);
  if (!parts.includes('picture') && !keys.task) return '';
  const link = Object.entries(keys)
    .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
    .join('&');
  const size = kind === 'thin' || kind === 'strip' ? POSTERS[kind] : POSTERS.plain;
  for (const theme of ['light', 'dark'])
    writeFileSync(join(folder, `${name}-${theme}.svg`), draw(`${link}&theme=${theme}`, size));
  return `<a href="../#${escapeHtml(link)}"><picture><source srcset="${name}-dark.svg" media="(prefers-color-scheme: dark)"><img src="${name}-light.svg" alt="${escapeHtml(caption)}" loading="lazy"></picture></a>`;
}

/** @param {string} folder @param {string} icon */
export async function buildTutorials(folder, icon) {
  const draw = await startDrawing();
  mkdirSync(folder, { recursive: true });
  const css = readFileSync(join(source, 'article.css'), 'utf8');
  for (const file of readdirSync(source).filter((name) => name.endsWith('.md'))) {
    const name = file.slice(0, -'.md'.length);
    const [lab, korean] = name.split('.');
    const markdown = readFileSync(join(source, file), 'utf8');
    let count = 0;
    const figures = markdown.replace(/^<lattice-lab (.*?)>(<p.*)<\/lattice-lab>$/gm, (_, attributes, children) => {
      const picture = poster(draw, folder, `${name}-${++count}`, attributes, children.replace(/<.*?>/g, ''));
      return `<lattice-lab inherit ${attributes}>\n${picture}${children}\n</lattice-lab>`;
    });
    const body = marked.parse(figures, { async: false }).replace(/(<a href="#[^"]*") title=/g, '$1 data-lattice-lab=');
    const other = korean
      ? `<a lang="en" href="${lab}.html">English</a>`
      : `<a lang="ko" href="${lab}.ko.html">한국어</a>`;
    const nav = `<a href="../#lab=${lab}">Lattice Lab</a> · ${other}`;
    writeFileSync(join(folder, `${name}.html`), documentHtml({ name, markdown, icon, css, nav, body }));
  }
}
