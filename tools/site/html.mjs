// The HTML around the element, for index.html, embed.html, offline.html and a downloaded figure.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';
import { minifiedCss } from './bundle.mjs';
import { en } from './words.en.mjs';
import { ko } from './words.ko.mjs';

const TITLE = 'Lattice Lab';
const DESCRIPTION = `${en.description} ${ko.description}`;

const svg = readFileSync(join(root, 'web/app/site/icon.svg'), 'utf8').trim();
export const ICON = `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[#%&<>]/g, encodeURIComponent)}`;

/** A downloaded figure's link and caption are gaps, which web/app/export/figure-page.ts fills in. */
const ATTRIBUTES = {
  index: 'lattice-lab-page="site" controls="full"',
  offline: 'lattice-lab-page="site" controls="full"',
  embed: 'lattice-lab-page="embed"',
  figure: '{{link}}',
};

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} tag @param {string} attributes @param {keyof typeof en} name */
const both = (tag, attributes, name) =>
  `<${tag} lang="en" ${attributes}>${en[name]}</${tag}><${tag} lang="ko" ${attributes}>${ko[name]}</${tag}>`;

/** Chat apps want the picture's whole address, which only the publisher knows. */
const previewTags = () => `<meta property="og:title" content="${TITLE}">
<meta property="og:description" content="${DESCRIPTION}">
<meta property="og:type" content="website">
<meta property="og:image" content="${escapeHtml((process.env.LATTICE_LAB_SITE_URL ?? '').replace(/([^/])$/, '$1/'))}preview.png">
<meta name="twitter:card" content="summary_large_image">`;

/**
 * @param {object} page
 * @param {keyof typeof ATTRIBUTES} page.kind
 * @param {string} page.scripts
 */
export function pageHtml({ kind, scripts }) {
  const guide = `<a lang="en" class="about" href="guide/embedding.html">${en.guide}</a><a lang="ko" class="about" href="guide/embedding.ko.html">${ko.guide}</a>
${both('a', 'class="about" href="licenses.txt"', 'licences')}`;
  const tooLong = both('p', 'class="long" role="status"', 'tooLong');
  const footer = `<footer>${kind === 'embed' ? '' : tooLong}${kind === 'index' ? guide : ''}
${both('a', 'class="open" href="./" target="_blank" rel="noopener"', 'open')}</footer>`;
  const isApp = kind === 'index' || kind === 'offline';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${kind === 'figure' ? '{{title}}' : TITLE}</title>
${isApp ? `<meta name="description" content="${DESCRIPTION}">\n${kind === 'index' ? previewTags() : ''}` : ''}
<link rel="icon" href="${ICON}">
<style>${minifiedCss(join(root, 'web/app/site/page.css'))}</style>
</head>
<body${isApp ? '' : ` class="${kind}"`}>
<main>
<h1>${TITLE}</h1>
<lattice-lab loading="eager" ${ATTRIBUTES[kind]}>
<p>${en.notLoaded}<br><span lang="ko-KR">${ko.notLoaded}</span><br><button onclick="location.reload()">${en.retry} · ${ko.retry}</button></p>${kind === 'figure' ? '{{caption}}' : ''}
</lattice-lab>
</main>
${kind === 'figure' ? '' : footer}
${scripts}
</body>
</html>
`;
}
