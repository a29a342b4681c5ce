// What a page in an iframe adds: a way to the whole app, and one message to its parent. It takes no messages.
import { linkIn, withKeys } from '../../core/link.js';
import { isFramed } from '../../shell/box.js';
import type { PageElement } from '../../shell/hooks.js';
import { heightFor } from '../export/layout.js';
import { attach } from './document.js';

const PAUSE_MS = 100;

export function serve(element: PageElement, home = './'): void {
  document.body.classList.add('embed');
  attach(element);
  addEventListener('hashchange', () => Object.assign(element, { link: location.hash }));
  const anchors = document.querySelectorAll<HTMLAnchorElement>('a.open');
  let postedHeight = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const updateLinks = () => {
    const address = `${home}#${withKeys(element.link, { controls: null, parts: null })}`;
    for (const anchor of anchors) anchor.href = address;
  };
  const postHeight = () => {
    const height = heightFor(linkIn(location.hash), innerWidth);
    if (height !== postedHeight && isFramed()) window.parent.postMessage({ type: 'lattice-lab:height', height }, '*');
    postedHeight = height;
  };
  updateLinks();
  postHeight();
  element.ready.then(updateLinks, () => {});
  // A pan changes the link on every frame.
  element.addEventListener('change', () => {
    clearTimeout(timer);
    timer = setTimeout(updateLinks, PAUSE_MS);
  });
  addEventListener('hashchange', postHeight);
  addEventListener('resize', postHeight);
}
