// What a page in an iframe adds: a way to the whole app, and one message to its parent. It takes no messages.
import { element, reside } from './surround.js';

/** The height that suits this width and these controls. It never depends on the present height, so it cannot loop. */
function wantedHeight(link: string): number {
  const controls = /(?:^|&)controls=(\w+)/.exec(link)?.[1];
  const picture = Math.round(Math.min(Math.max(innerWidth * 0.66, 240), 480));
  return controls === 'none' ? picture : controls === 'full' ? 720 : innerWidth < 560 ? 560 : picture + 60;
}

export function serveAsEmbed(home: string): void {
  document.body.classList.add('embed');
  reside();
  addEventListener('hashchange', () => Object.assign(element, { link: location.hash }));
  const anchors = document.querySelectorAll<HTMLAnchorElement>('a.open');
  let told = 0;
  const point = () => {
    const address = `${home}#${element.link.replace(/&controls=\w*/, '')}`;
    for (const anchor of anchors) anchor.href = address;
  };
  const tell = () => {
    const height = wantedHeight(location.hash.slice(1));
    if (height !== told && window.parent !== window)
      window.parent.postMessage({ type: 'lattice-lab:height', height }, '*');
    told = height;
  };
  point();
  tell();
  element.ready.then(point, () => {});
  element.addEventListener('change', point);
  addEventListener('hashchange', tell);
  addEventListener('resize', tell);
}
