// The articles, from their Markdown in tutorials/. They use the element as any author would. This only saves them
// some typing: a link's title names the figure that it points into, and each figure gets `inherit` and a poster.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import { root } from '../setup/shell.mjs';
import { importModules } from './bundle.mjs';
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

/** A link of at most this many characters is too narrow for a thumb, so the style sheet makes it a button. */
const SHORT_LINK = 3;

/**
 * Returns a figure's link in its usual form, and its picture.
 * @typedef {(keys: Record<string, string>, size: { width: number, height: number }) => { link: string, svg: Uint8Array }} Draw
 */

/** The command line's `render` would take a process for each picture. @returns {Promise<Draw>} */
async function startDrawing() {
  const modules = ['core/binary', 'core/link', 'core/picture', 'core/session'];
  const { startEngine, Session, pictureOf, writeLink } = await importModules('posters', modules);
  const engine = await startEngine();
  return (keys, size) =>
    Session.with(
      engine,
      writeLink(keys),
      null,
      (/** @type {import('../../web/core/session.js').Session} */ session) => {
        const link = session.link();
        session.edit({ theme: 'light' });
        return { link, svg: pictureOf(session, size, true) };
      },
    );
}

/** @param {string} attributes @returns {Record<string, string>} */
const parse = (attributes) =>
  Object.fromEntries([...attributes.matchAll(/(\w+)=(["'])(.*?)\2/g)].map(([, name, , value]) => [name, value]));

/**
 * Draws a figure, and links the picture to the whole app. The file is named after its contents, so that an article's
 * two languages share it.
 * @param {Draw} draw @param {string} folder @param {string} attributes @param {string} caption
 */
function poster(draw, folder, attributes, caption) {
  const { id: _id, class: kind = '', parts = '', ...keys } = parse(attributes);
  if (!parts.includes('picture') && !keys.task) return '';
  const size = kind === 'thin' || kind === 'strip' ? POSTERS[kind] : POSTERS.plain;
  const { link, svg } = draw(keys, size);
  const name = `poster-${createHash('sha256').update(svg).digest('hex').slice(0, 8)}.svg`;
  writeFileSync(join(folder, name), svg);
  return `<a href="../#${escapeHtml(link)}"><img class="poster" src="${name}" alt="${escapeHtml(caption)}" loading="lazy"></a>`;
}

/** @param {string} _ @param {string} href @param {string} id @param {string} words */
function proseLink(_, href, id, words) {
  const isShort = words.replace(/<.*?>/g, '').length <= SHORT_LINK;
  return `<a ${href} data-lattice-lab=${id}${isShort ? ' class="short"' : ''}>${words}</a>`;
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
    const figures = markdown.replace(/^<lattice-lab (.*?)>(<p.*)<\/lattice-lab>$/gm, (_, attributes, children) => {
      const picture = poster(draw, folder, attributes, children.replace(/<.*?>/g, ''));
      return `<lattice-lab inherit ${attributes}>\n${picture}${children}\n</lattice-lab>`;
    });
    const body = marked
      .parse(figures, { async: false })
      .replace(/<a (href="#[^"]*") title=("[^"]*")>(.*?)<\/a>/g, proseLink);
    const other = korean
      ? `<a lang="en" href="${lab}.html">English</a>`
      : `<a lang="ko" href="${lab}.ko.html">한국어</a>`;
    const nav = `<a href="../#lab=${lab}">Lattice Lab</a> · ${other}`;
    writeFileSync(join(folder, `${name}.html`), documentHtml({ name, markdown, icon, css, nav, body }));
  }
}
