// The words of the Explore screen, in English.

export const en = {
  learn: 'See how it is solved',
  exercise: 'Try it yourself',
  more: 'More',
  undo: 'Undo',
  redo: 'Redo',
  file: 'Open a file',
  clear: 'Clear',
  smaller: 'Smaller',
  larger: 'Larger',
  examples: 'Examples',
  picture: 'Picture',
  article: 'Read the article',
  copyArray: 'Copy array',
  download: 'Download',
};
