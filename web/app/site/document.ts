// What index.html, embed.html, offline.html and a downloaded figure all do with their one element.
import { isFramed } from '../../shell/box.js';
import { type Hooks, hooks, type PageElement } from '../../shell/hooks.js';

/** The element opens the link, and the page around it follows its language and theme. */
export function attach(element: PageElement, { store, start }: Partial<Hooks> = {}, link = location.hash): void {
  hooks.set(element, {
    store,
    start(shell) {
      const { documentElement } = document;
      const update = () => {
        const { language, theme } = shell.settings;
        if (documentElement.lang !== language) documentElement.lang = language;
        if (documentElement.dataset.theme !== theme) documentElement.dataset.theme = theme;
      };
      shell.mount({ update });
      start?.(shell);
    },
  });
  element.toggleAttribute('standalone', !isFramed());
  element.link = link;
}
