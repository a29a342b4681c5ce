// Notices the links in a host's prose that point into a figure. What they do loads when one is first met.
import type { Shell } from './shell.js';

const loadProse = () => import('./author/prose.js');

export function listenForProse(element: Element, signal: AbortSignal, started: () => Promise<Shell | undefined>): void {
  const listener = (event: Event) => {
    const link = (event.composedPath()[0] as Element).closest?.<HTMLAnchorElement>('a[data-lattice-lab]');
    if (!link || link.dataset.latticeLab !== element.id) return;
    // A site's router, which hears the click first, leaves a link with a target alone.
    link.target ||= '_self';
    if (event.type === 'click') event.preventDefault();
    // Only a press is worth a complaint. The figure reports its own failure to start.
    Promise.all([loadProse().catch(() => {}), started()]).then(
      ([part, shell]) => {
        if (event.type === 'click') shell?.parts.use(loadProse, ({ follow }) => follow(shell, link, event));
        else if (shell) part?.follow(shell, link, event);
      },
      () => {},
    );
  };
  for (const type of ['click', 'pointerover', 'pointerout', 'focusin', 'focusout'])
    addEventListener(type, listener, { signal, capture: true });
}
