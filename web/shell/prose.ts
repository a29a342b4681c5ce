// Notices the links in a host's prose that point into a figure. What they do loads when one is first met.
import { lazy } from './lazy.js';
import type { Shell } from './shell.js';

export function listenForProse(element: Element, signal: AbortSignal, started: () => Promise<Shell | undefined>): void {
  const listener = (event: Event) => {
    const link = (event.composedPath()[0] as Element).closest?.<HTMLAnchorElement>('a[data-lattice-lab]');
    if (!link || link.dataset.latticeLab !== element.id) return;
    // A site's router, which hears the click first, leaves a link with a target alone.
    link.target ||= '_self';
    if (event.type === 'click') event.preventDefault();
    // The figure reports its own failure to start. Only a press is worth a complaint that the code has not come.
    Promise.all([lazy.author().catch(() => {}), started()]).then(
      ([author, shell]) => {
        if (author && shell) author.followProseLink(shell, link, event);
        else if (event.type === 'click') shell?.loads.want(lazy.author);
      },
      () => {},
    );
  };
  for (const type of ['click', 'pointerover', 'pointerout', 'focusin', 'focusout'])
    addEventListener(type, listener, { signal, capture: true });
}
