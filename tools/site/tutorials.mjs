// The articles, from their Markdown in tutorials/. They use the element as any author would. This only saves them
// some typing: a link's title names the figure that it points into, and each figure gets `inherit` and a poster.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { root, run } from '../setup/shell.mjs';
import { documentHtml } from './guide.mjs';
import { escapeHtml } from './html.mjs';

const source = join(root, 'tutorials');

/** A poster's size for each class of figure. */
const POSTERS = { thin: '440x120', strip: '440x200', plain: '400x340' };

/** @param {string} attributes @returns {Record<string, string>} */
const parse = (attributes) =>
  Object.fromEntries([...attributes.matchAll(/(\w+)=(["'])(.*?)\2/g)].map(([, name, , value]) => [name, value]));

/**
 * Draws a figure in both themes, and links the picture to the whole app.
 * @param {string} folder @param {string} name @param {string} attributes @param {string} caption
 */
function poster(folder, name, attributes, caption) {
  const { id: _id, class: kind = '', parts = '', ...keys } = parse(attributes);
  if (!parts.includes('picture') && !keys.task) return '';
  const link = Object.entries(keys)
    .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
    .join('&');
  const size = kind === 'thin' || kind === 'strip' ? POSTERS[kind] : POSTERS.plain;
  for (const theme of ['light', 'dark']) {
    const file = join(folder, `${name}-${theme}.svg`);
    run(process.execPath, ['dist/cli.js', 'render', `${link}&theme=${theme}`, '-o', file, '--size', size]);
  }
  return `<a href="../#${escapeHtml(link)}"><picture><source srcset="${name}-dark.svg" media="(prefers-color-scheme: dark)"><img src="${name}-light.svg" alt="${escapeHtml(caption)}" loading="lazy"></picture></a>`;
}

/** @param {string} folder @param {string} icon */
export function buildTutorials(folder, icon) {
  mkdirSync(folder, { recursive: true });
  const css = readFileSync(join(source, 'article.css'), 'utf8');
  for (const file of readdirSync(source).filter((name) => name.endsWith('.md'))) {
    const name = file.slice(0, -'.md'.length);
    const [lab, korean] = name.split('.');
    const markdown = readFileSync(join(source, file), 'utf8');
    let count = 0;
    const figures = markdown.replace(/^<lattice-lab (.*?)>(<p.*)<\/lattice-lab>$/gm, (_, attributes, children) => {
      const picture = poster(folder, `${name}-${++count}`, attributes, children.replace(/<.*?>/g, ''));
      return `<lattice-lab inherit ${attributes}>\n${picture}${children}\n</lattice-lab>`;
    });
    const body = marked.parse(figures, { async: false }).replace(/(<a href="#[^"]*") title=/g, '$1 data-lattice-lab=');
    const other = korean ? `<a lang="en" href="${lab}.html">English</a>` : `<a lang="ko" href="${lab}.ko.html">한국어</a>`;
    const nav = `<a href="../#lab=${lab}">Lattice Lab</a> · ${other}`;
    writeFileSync(join(folder, `${name}.html`), documentHtml({ name, markdown, icon, css, nav, body }));
  }
}
