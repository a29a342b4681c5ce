// Makes and reads the address that carries a student's answer to a teacher. It points to the site that is served
// beside the script. A bundled script or a downloaded figure has no such site, so the address then points to the
// page that holds the exercise.
import { keyIn, withKeys } from '../../core/link.js';
import type { Shell } from '../../shell/shell.js';
import { pageLink } from '../export/snippets.js';

/** These query parameters of the host page hold the answer's link, and say which of the page's figures it is for. */
const TRY = 'lattice-lab-try';
const FIGURE = 'lattice-lab-figure';

const figureId = (element: HTMLElement) =>
  element.id || String([...document.querySelectorAll<HTMLElement>('lattice-lab')].indexOf(element) + 1);

/** A page on a disk, or in a frame with no address of its own, has none that a teacher could open. */
export const canSend = (site?: string): boolean => !!site || location.protocol.startsWith('http');

export function addressOfTry({ element, figure }: Pick<Shell, 'element' | 'figure'>, site?: string): string {
  // The teacher does not need the student's view, layout, language or theme.
  const link = withKeys(figure.link(), { view: null, controls: null, parts: null, lang: null, theme: null });
  if (site) return pageLink({ site, link });
  const page = new URL(location.href);
  page.searchParams.set(TRY, link);
  page.searchParams.set(FIGURE, figureId(element));
  if (element.id) page.hash = element.id;
  return page.href;
}

/** Opens the answer in the page's address, if it is for this figure. Its whole link is opened, as its seed may differ. */
export function takeSentTry({ element, figure }: Pick<Shell, 'element' | 'figure'>): void {
  const query = new URLSearchParams(location.search);
  const sent = query.get(TRY);
  if (!sent || query.get(FIGURE) !== figureId(element) || keyIn(sent, 'lab') !== figure.lab) return;
  const { lang = null, theme = null, controls = null, parts = null } = figure.status.keys;
  figure.open(withKeys(sent, { lang, theme, controls, parts }));
}
