// What index.html and offline.html add to their element: they keep the reader's work, and tie the figure to the address bar.
import { keyIn, linkIn } from '../../core/link.js';
import type { PageElement } from '../../shell/hooks.js';
import { pageWords } from '../page/words.js';
import { Address } from './address.js';
import { Autosave } from './autosave.js';
import { attach, isFramed } from './document.js';
import { serve as serveAsEmbed } from './embed.js';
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
      shell.mount(new Address(shell, shell.mount(new Autosave(shell)), framed));
      if (!store) return;
      store.onLoss = () => {
        shell.notices.tell(pageWords[shell.settings.language].notSaved, 2);
        store.onLoss = undefined;
      };
    },
  });
}

export function serve(element: PageElement): void {
  // The single file has no embed.html beside it, so there the link's own controls make the page an embed.
  if (isFramed() && keyIn(linkIn(location.hash), 'controls') !== undefined) serveAsEmbed(element, location.pathname);
  else serveAsSite(element);
}
