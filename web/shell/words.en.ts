// The words of the element's own controls, in English.
import { grouped } from '../core/words.js';

export const en = {
  answer: 'Answer',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'The clipboard is blocked here. The text is selected: copy it yourself.',
  close: 'Close',
  reveal: 'Reveal the answer',
  solving: 'Solving',
  cut: (rows: string, most: number) =>
    `${grouped(rows)} rows; up to ${most} rows and columns are shown. Copy gives them all.`,
  more: (count: number) => `…and ${grouped(count)} more.`,
  walkthrough: 'Walkthrough',
  previous: 'Previous',
  next: 'Next',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit',
  fullscreen: 'Full screen',
  reset: 'Reset',
  retry: 'Retry',
  loading: 'Loading…',
  notLoaded: 'Part of Lattice Lab could not load. The connection may have dropped, or the site may have been updated.',
  stalled: 'Loading is taking longer than usual. The connection may have stalled.',
  outdated: 'Lattice Lab has been updated since this browser last loaded it.',
  offline: 'There is no connection to the site. Try again once you are online.',
  reloadPage: 'Reload the page to try again.',
  noFullscreen: 'This browser allows no full screen here.',
  replaced: 'That is a whole test case, so it has replaced the input. Undo brings the old one back.',
  hints: {
    wheel: 'Hold Ctrl or ⌘ and scroll to zoom',
    touch: 'Use two fingers to move and zoom',
    keys: 'Arrows move, + and − zoom, 0 fits, Enter picks, Space starts and ends a drag',
  },
};
