// The guides that are served with the site, from their Markdown in docs/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { root } from '../setup/shell.mjs';
import { escapeHtml } from './html.mjs';
import { en } from './words.en.mjs';
import { ko } from './words.ko.mjs';

const PAGES = ['embedding', 'embedding.ko', 'publishing', 'publishing.ko', 'element', 'links', 'exercises'];

/**
 * A block of HTML marked `html live` is followed by the figure that it makes.
 * @param {string} markdown
 */
const withLiveFigures = (markdown) =>
  markdown.replace(/```html live\n([\s\S]*?)```/g, (_, code) => {
    const figures = code.replace(/<(script|link) .*\n/g, '').replaceAll('https://example.org/lab/', '../');
    return `\`\`\`html\n${code}\`\`\`\n\n<figure>${figures}</figure>\n`;
  });

/**
 * A page of prose, one folder below the site's root.
 * @param {{ name: string, markdown: string, icon: string, nav: string, body: string, css?: string }} page
 */
export const documentHtml = ({ name, markdown, icon, nav, body, css = '' }) => `<!doctype html>
<html lang="${name.endsWith('.ko') ? 'ko' : 'en'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(/^# (.*)/.exec(markdown)?.[1] ?? name)} · Lattice Lab</title>
<link rel="icon" href="${icon}">
<style>${readFileSync(join(root, 'web/app/site/guide.css'), 'utf8')}${css}</style>
<script type="module" src="../lattice-lab.js"></script>
</head>
<body><nav>${nav}</nav><main>${body.replace(/<(pre|table)>/g, '<$1 tabindex="0">')}</main></body>
</html>
`;

/** The id that GitHub gives a heading, so that one link serves the Markdown and the site. @param {string} html */
const idOf = (html) =>
  html
    .toLowerCase()
    .replace(/<[^>]*>|&#?\w+;|[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');

/** @param {string} folder @param {string} icon */
export function buildGuide(folder, icon) {
  mkdirSync(folder, { recursive: true });
  for (const name of PAGES) {
    const markdown = readFileSync(join(root, 'docs', `${name}.md`), 'utf8');
    const body = marked
      .parse(withLiveFigures(markdown), { async: false })
      .replace(/<(h[23])>(.*?)<\/\1>/g, (_, tag, title) => `<${tag} id="${idOf(title)}">${title}</${tag}>`)
      .replaceAll('href="../dist/site/offline.html"', 'href="../offline.html" download')
      // The docs' pictures are not part of the site, whose guides show live figures instead.
      .replace(/<p><img [^>]*><\/p>/g, '')
      // The other docs are not part of the site, so links to them become plain text.
      .replace(/<a href="([\w.]+)\.md(#[^"]*)?">(.*?)<\/a>/g, (_, page, part, text) =>
        PAGES.includes(page) ? `<a href="${page}.html${part ?? ''}">${text}</a>` : text,
      );
    const nav = `<a href="../">Lattice Lab</a> · <a href="../licenses.txt">${(name.endsWith('.ko') ? ko : en).licences}</a>`;
    writeFileSync(join(folder, `${name}.html`), documentHtml({ name, markdown, icon, nav, body }));
  }
}
