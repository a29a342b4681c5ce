// The HTML around the element, for index.html, embed.html and offline.html.
const TITLE = 'Lattice Lab';
const DESCRIPTION =
  'Exact, interactive figures for three contest problems: the star carpet, stars at line crossings and odd-area squares. 별 찍기, 교점에 별 만들기, 홀수 정사각형을 그림으로 풀어 봅니다.';

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} tag @param {string} attributes @param {string} en @param {string} ko */
const both = (tag, attributes, en, ko) =>
  `<${tag} lang="en" ${attributes}>${en}</${tag}><${tag} lang="ko" ${attributes}>${ko}</${tag}>`;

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
  const guide = `<a lang="en" class="about" href="guide/embedding.html">Embedding guide</a><a lang="ko" class="about" href="guide/embedding.ko.html">퍼가기 안내</a>
${both('a', 'class="about" href="licenses.txt"', 'Licences', '라이선스')}`;
  const tooLong = both(
    'p',
    'class="long" role="status"',
    'This input is too long for the address bar, so only this browser has it. Share can save it as a file.',
    '입력이 너무 길어 주소창에 담지 못했습니다. 이 브라우저에만 남으니, 필요하면 공유에서 파일로 저장하세요.',
  );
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
<p>Lattice Lab has not loaded. The connection may be slow, or JavaScript may be off.<br><span lang="ko-KR">Lattice Lab을 불러오지 못했습니다. 연결이 느리거나 JavaScript가 꺼져 있을 수 있습니다.</span><br><button onclick="location.reload()">Retry · 다시 시도</button></p>
</lattice-lab>
</main>
<footer>${kind === 'embed' ? '' : tooLong}${kind === 'index' ? guide : ''}
${both('a', 'class="open" href="./" target="_blank" rel="noopener"', 'Open in Lattice Lab', 'Lattice Lab에서 열기')}</footer>
${scripts}
</body>
</html>
`;
}
