// What index.html and offline.html add to their element: they keep the reader's work, and tie the figure to the address bar.
import { keyIn, linkIn } from '../../core/link.js';
import { Address } from './address.js';
import { attach, isFramed, type PageElement } from './document.js';
import { serve as serveAsEmbed } from './embed.js';
import { Keeper } from './keeper.js';
import { BrowserStore } from './storage.js';

const NOT_KEPT = {
  en: 'This browser would not save that, so it will be gone once the tab is closed.',
  ko: '브라우저에 저장하지 못했습니다. 탭을 닫으면 사라집니다.',
};

function serveAsSite(element: PageElement): void {
  const framed = isFramed();
  const store = framed ? undefined : new BrowserStore();
  const starting = new AbortController();
  addEventListener('hashchange', () => Object.assign(element, { link: location.hash }), { signal: starting.signal });
  attach(element, {
    store,
    start(shell) {
      starting.abort();
      shell.mount(new Address(shell, shell.mount(new Keeper(shell)), framed));
      if (!store) return;
      store.onLoss = () => {
        shell.notices.tell(NOT_KEPT[shell.settings.language], 2);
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
