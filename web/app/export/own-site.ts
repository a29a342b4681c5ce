// The site that this script came from, if it came from one.
import { readSite } from './snippets.js';

/** Where this very site is served from. The chunks lie at its root. */
export const ownSite = (): string =>
  readSite(SINGLE_FILE ? location.href : new URL('.', String(import.meta.url)).href) ?? '';

/**
 * Looks for the site beside the script. A page that bundles the script has none, and neither has a downloaded figure.
 * Many hosts answer any address with a page, so this checks the page's title.
 */
export async function findSite(): Promise<{ site?: string }> {
  const site = ownSite();
  if (document.querySelector('[lattice-lab-page]')) return { site };
  if (SINGLE_FILE) return {};
  const page = await fetch(`${site}embed.html`)
    .then((response) => response.text())
    .catch(() => '');
  return page.includes('<title>Lattice Lab</title>') ? { site } : {};
}
