// The HTML around the element, for index.html, embed.html and offline.html.
import { en } from './words.en.mjs';
import { ko } from './words.ko.mjs';

const TITLE = 'Lattice Lab';
const DESCRIPTION = `${en.description} ${ko.description}`;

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
 * @param {'index' | 'embed' | 'offline'} page.kind
 * @param {string} page.css
 * @param {string} page.icon its address
 * @param {string} page.scripts
 */
export function pageHtml({ kind, css, icon, scripts }) {
  const guide = `<a lang="en" class="about" href="guide/embedding.html">${en.guide}</a><a lang="ko" class="about" href="guide/embedding.ko.html">${ko.guide}</a>
${both('a', 'class="about" href="licenses.txt"', 'licences')}`;
  const tooLong = both('p', 'class="long" role="status"', 'tooLong');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${TITLE}</title>
${kind === 'embed' ? '' : `<meta name="description" content="${DESCRIPTION}">\n${kind === 'index' ? previewTags() : ''}`}
<link rel="icon" href="${icon}">
<style>${css}</style>
</head>
<body${kind === 'embed' ? ' class="embed"' : ''}>
<main>
<h1>${TITLE}</h1>
<lattice-lab loading="eager" ${kind === 'embed' ? 'lattice-lab-page="embed"' : 'lattice-lab-page="site" controls="full"'}>
<p>${en.notLoaded}<br><span lang="ko-KR">${ko.notLoaded}</span><br><button onclick="location.reload()">${en.retry} · ${ko.retry}</button></p>
</lattice-lab>
</main>
<footer>${kind === 'embed' ? '' : tooLong}${kind === 'index' ? guide : ''}
${both('a', 'class="open" href="./" target="_blank" rel="noopener"', 'open')}</footer>
${scripts}
</body>
</html>
`;
}
