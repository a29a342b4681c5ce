// The words of the Explore screen, in English.

export const en = {
  undo: 'Undo',
  redo: 'Redo',
  file: 'Open a file',
  clear: 'Clear',
  smaller: 'Smaller',
  larger: 'Larger',
  examples: 'Examples',
  article: 'Article',
  hide: 'Hide',
  copyArray: 'Copy array',
  download: 'Download',
};
