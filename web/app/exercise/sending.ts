// The address that carries a student's answer to a teacher: on the site that is served beside the script, if there is
// one. A bundled script has none, so there it is the host's own page, whose exercise then takes the answer up.
import { keyIn, withKeys } from '../../core/link.js';
import type { Shell } from '../../shell/shell.js';
import { ownSite } from '../export/own-site.js';
import { pageLink } from '../export/snippets.js';

/** The host page's query parameters: the try, and which of the page's figures it is for. */
const SENT = 'lattice-lab-try';
const PLACE = 'lattice-lab-figure';

const placeOf = (element: HTMLElement) =>
  element.id || String([...document.querySelectorAll<HTMLElement>('lattice-lab')].indexOf(element) + 1);

/** A loader for `Loads`. Many hosts answer any address with a page of their own, so the page itself is looked at. */
export async function findSite(): Promise<{ site?: string }> {
  const site = ownSite();
  if (SINGLE_FILE) return { site };
  const page = await fetch(`${site}embed.html`)
    .then((response) => response.text())
    .catch(() => '');
  return page.includes('<title>Lattice Lab</title>') ? { site } : {};
}

export function addressOfTry({ element, figure }: Shell, site?: string): string {
  // How the student's page was laid out is nothing to the teacher.
  const link = withKeys(figure.link(), { view: null, controls: null, parts: null, lang: null, theme: null });
  if (site) return pageLink({ site, link });
  const page = new URL(location.href);
  page.searchParams.set(SENT, link);
  page.searchParams.set(PLACE, placeOf(element));
  if (element.id) page.hash = element.id;
  return page.href;
}

/** Opens the answer in the page's address, if it is to this figure. The page may have given its sender another seed. */
export function takeSentTry({ element, figure }: Shell): void {
  const query = new URLSearchParams(location.search);
  const sent = query.get(SENT);
  if (!sent || query.get(PLACE) !== placeOf(element) || keyIn(sent, 'lab') !== figure.lab) return;
  const { lang = null, theme = null, controls = null, parts = null } = figure.status.keys;
  figure.open(withKeys(sent, { lang, theme, controls, parts }));
}
