// Listens for the links in a page's prose that point into a figure. The code that follows them loads on first use.
import { lazy } from '../lazy.js';
import type { Shell } from '../shell.js';

export function listenForProse(element: Element, signal: AbortSignal, started: () => Promise<Shell | undefined>): void {
  // Each event waits for the one before, since imports of a module that is still loading may end in any order.
  let previous: Promise<void> | undefined;
  const listener = (event: Event) => {
    const link = (event.composedPath()[0] as Element).closest?.<HTMLAnchorElement>('a[data-lattice-lab]');
    if (!link || link.dataset.latticeLab !== element.id) return;
    // A site's router hears the click first, but it ignores a link that has a target.
    link.target ||= '_self';
    if (event.type === 'click') event.preventDefault();
    // The figure reports its own failure to start. If this code fails to load, that is shown only after a click.
    previous = Promise.all([lazy.author().catch(() => {}), started(), previous]).then(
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
