// The words of the Explore screen, in English.

export const en = {
  undo: 'Undo',
  redo: 'Redo',
  file: 'Open a file',
  clear: 'Clear',
  smaller: 'Smaller',
  larger: 'Larger',
  examples: 'Examples',
  problem: 'The problem',
  closing: '(the site has announced its closure)',
  article: 'Article',
  hide: 'Hide',
  copyArray: 'Copy array',
  download: 'Download',
};
