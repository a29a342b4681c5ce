// What an author pastes. A link is already percent-encoded; everything else is escaped here.
import { type Changes, readLink, withEndCheck, withKeys } from '../../core/link.js';
import { heightFor, showsPicture } from './layout.js';

export interface Sharing {
  /** Where the site is served: its folder with a final slash, or the page itself if that is the single file. */
  site: string;
  /** The site may be offline.html alone, under any name, so nothing else can be asked of it. */
  singleFile: boolean;
  link: string;
  /** What an embed shows of it: the key `controls` or `parts`, or neither for the usual layout. */
  layout: Changes;
  title: string;
  /** For readers who get no figure: what it shows, the words of a link to it, and perhaps a picture's address. */
  description: string;
  invitation: string;
  poster: string;
  caption: string;
  /** The element's id, if links in the prose point into it. */
  id: string;
}

/** The room that a caption of a line or two takes. */
const CAPTION_HEIGHT = 48;

const escaped = (text: string, special: RegExp) =>
  text.replace(special, (character) => (character === '&' ? '&amp;' : `&#${character.charCodeAt(0)};`));

/** Braces would start a template in Vue, MDX and Jekyll. Single quotes keep a mark's label readable. */
export function htmlAttribute(name: string, value: string): string {
  const safe = escaped(value, /[&'<>{}\r\n]/g);
  return safe.includes('"') ? `${name}='${safe}'` : `${name}="${safe}"`;
}

/** Some kinds of Markdown go on reading their own marks between the tags. */
export const htmlText = (text: string) => escaped(text, /[&<>{}[\]*_`~$\\\r\n]/g);

/** Without a scheme, an address starts with a host's name. A path on a disk does not, nor does a file's name. */
const BARE_HOST = /^(?![^/]*\.html?([?#]|$))(localhost|\[[\da-f:]+\]|[^\s/:.]+(\.[^\s/:.]+)+)(:\d+)?([/?#]|$)/i;

/** An address that an author typed, as `site`; null if it is not one. */
export function readSite(typed: string): string | null {
  const text = typed.trim();
  const hasScheme = /^[a-z]+:\/\//i.test(text);
  if (text.includes('\\') || !(hasScheme || BARE_HOST.test(text))) return null;
  try {
    const url = new URL(hasScheme ? text : `https://${text}`);
    if (!/^(https?|file):$/.test(url.protocol) || url.host.includes('%') || (!hasScheme && url.username)) return null;
    const path = url.pathname.replace(/\/(index|embed)\.html$/, '/');
    const address = `${url.protocol}//${url.host}${/(\/|\.html?)$/.test(path) ? path : `${path}/`}`;
    return address.replace(/[()'"<>]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  } catch {
    return null;
  }
}

export const isPrivate = (site: string): boolean =>
  /^file:|^https?:\/\/(([^/]*\.)?localhost|127\.[\d.]+|\[::1\]|10\.[\d.]+|(192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)[:/]/.test(
    site,
  );

export const pageLink = ({ site, link }: Pick<Sharing, 'site' | 'link'>): string => `${site}#${withEndCheck(link)}`;

export const embedLink = ({ link, layout }: Sharing): string => withKeys(link, layout);

/** An element with no picture is as high as its content. */
export const embedHeight = (link: string, caption: string): number | undefined =>
  showsPicture(link) ? heightFor(link) + (caption ? CAPTION_HEIGHT : 0) : undefined;

const anchor = (sharing: Sharing) =>
  `<a ${htmlAttribute('href', pageLink(sharing))}>${htmlText(sharing.invitation)}</a>`;

/**
 * No browser shows an iframe's children, so the words for a feed or a failed load stand under it. The frame is not
 * lazy, since one that has not loaded prints as an empty box.
 */
export function iframeSnippet(sharing: Sharing): string {
  const { site, singleFile, title, layout, caption, description } = sharing;
  // A site's front page is an embed when it is framed and its link has `controls`.
  const source = singleFile
    ? `${site}#${withEndCheck(withKeys(embedLink(sharing), { controls: layout.controls ?? 'compact' }))}`
    : `${site}embed.html#${withEndCheck(embedLink(sharing))}`;
  return `<figure style="margin:1em 0">
  <iframe ${htmlAttribute('src', source)} ${htmlAttribute('title', title)} width="100%" height="${heightFor(embedLink(sharing))}" style="border:0" allow="clipboard-write; fullscreen"></iframe>
  <figcaption>${htmlText(caption || description)} ${anchor(sharing)}</figcaption>
</figure>`;
}

/**
 * The children are all inline elements, since Markdown may wrap the whole in a paragraph, which a block would end. The
 * first holds the figure's place until the script has loaded: `display` on the element itself would defeat `hidden`.
 */
export function elementSnippet(sharing: Sharing): string {
  const { site, description, poster, caption, id } = sharing;
  const link = embedLink(sharing);
  const keys = Object.entries(readLink(link)).map(([name, value]) => htmlAttribute(name, value ?? ''));
  if (id) keys.unshift(htmlAttribute('id', id));
  const height = heightFor(link);
  const sized = showsPicture(link);
  const style = sized ? ` style="height:${embedHeight(link, caption)}px"` : '';
  const image = `<img ${htmlAttribute('src', poster)} alt="" loading="lazy" style="display:block;max-width:100%;max-height:${height - 100}px" />`;
  return [
    `<script type="module" ${htmlAttribute('src', `${site}lattice-lab.js`)}></script>`,
    `<link rel="preload" ${htmlAttribute('href', `${site}lattice-lab.wasm`)} as="fetch" crossorigin="anonymous" />`,
    `<lattice-lab ${keys.join(' ')} inherit${style}>`,
    `  <span style="display:block${sized ? `;min-height:${height}px` : ''}">${poster && sized ? image : ''}${htmlText(description)} ${anchor(sharing)}</span>`,
    ...(caption ? [`  <span slot="caption" style="display:block">${htmlText(caption)}</span>`] : []),
    '</lattice-lab>',
  ].join('\n');
}

export const proseSnippet = (id: string, keys: string, words: string): string =>
  `<a ${htmlAttribute('href', `#${keys}`)} ${htmlAttribute('data-lattice-lab', id)}>${htmlText(words)}</a>`;

export const markdownSnippet = (sharing: Sharing, picture: string): string =>
  `[![${sharing.title}](${picture})](${pageLink(sharing)})`;
