// What index.html and offline.html add to their element: they keep the reader's work, and tie the figure to the address bar.
import { isLab } from '../../core/labs.js';
import { keyIn, linkIn } from '../../core/link.js';
import { isFramed } from '../../shell/box.js';
import type { PageElement } from '../../shell/hooks.js';
import { historyOf, savedFigure } from '../history/recorder.js';
import { pageWords } from '../page/words.js';
import { Address } from './address.js';
import { attach } from './document.js';
import { serve as serveAsEmbed } from './embed.js';
import { migrate } from './migration.js';
import { BrowserStore } from './storage.js';

function serveAsSite(element: PageElement): void {
  const framed = isFramed();
  const store = framed ? undefined : new BrowserStore();
  const starting = new AbortController();
  addEventListener('hashchange', () => Object.assign(element, { link: location.hash }), { signal: starting.signal });
  attach(element, {
    store,
    start(shell) {
      starting.abort();
      if (store) {
        store.onFailure = () => shell.notices.tell(pageWords[shell.settings.language].notSaved, 3);
        migrate(store, shell.figure.engine);
      }
      const lastFigure = () => {
        const lab = shell.store.get('lab') ?? '';
        return isLab(lab) ? savedFigure(shell.store, lab) : undefined;
      };
      historyOf(shell);
      shell.mount(new Address(shell, lastFigure, framed));
    },
  });
}

export function serve(element: PageElement): void {
  // The single file has no embed.html beside it, so there the link's own controls make the page an embed.
  if (isFramed() && keyIn(linkIn(location.hash), 'controls') !== undefined) serveAsEmbed(element, location.pathname);
  else serveAsSite(element);
}
