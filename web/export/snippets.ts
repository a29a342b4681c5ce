// What an author pastes. A link is already percent-encoded; everything else is escaped here.
export interface Sharing {
  /** Where the site is served: its folder with a final slash, or the page itself if that is the single file. */
  site: string;
  /** The site is offline.html alone, under any name. */
  singleFile: boolean;
  link: string;
  controls: string;
  title: string;
  height: number;
}

const attribute = (text: string) =>
  text.replace(/[&"'<>\r\n]/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll('&#38;', '&amp;');

const withControls = ({ link, controls }: Sharing, usual?: string) =>
  controls === usual ? link : `${link}&controls=${controls}`;

/** The first mark promises the last, so that a link which has been cut short can say so. */
const sealed = (link: string) => `to=end&${link}&end=1`;

/** An address that an author typed, as `site`; null if it is not one. */
export function readSite(typed: string): string | null {
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`);
    if (!/^(https?|file):$/.test(url.protocol) || url.host.includes('%')) return null;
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

export const pageLink = ({ site, link }: Pick<Sharing, 'site' | 'link'>): string => `${site}#${sealed(link)}`;

export function iframeSnippet(sharing: Sharing): string {
  const { site, singleFile, title, height } = sharing;
  const source = singleFile
    ? `${site}#${sealed(withControls(sharing))}`
    : `${site}embed.html#${sealed(withControls(sharing, 'compact'))}`;
  return `<iframe src="${attribute(source)}" title="${attribute(title)}" width="100%" height="${height}" style="border:0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

export function elementSnippet(sharing: Sharing): string {
  const attributes = withControls(sharing, 'compact')
    .split('&')
    .map(
      (pair) =>
        `${pair.slice(0, pair.indexOf('='))}="${attribute(decodeURIComponent(pair.slice(pair.indexOf('=') + 1)))}"`,
    );
  // The style holds the figure's place until the script has loaded.
  return `<script type="module" src="${attribute(sharing.site)}lattice-lab.js"></script>
<lattice-lab ${attributes.join(' ')} style="display:block;height:${sharing.height}px"></lattice-lab>`;
}

export const markdownSnippet = (sharing: Sharing, picture: string): string =>
  `[![${sharing.title}](${picture})](${pageLink(sharing)})`;
