// The errors that must be said even when nothing more can be loaded, in English. The others are in input-errors/.
export const en = {
  errors: {
    'out-of-memory': 'There is not enough memory for this input.',
    'input-too-long-for-page': 'The page takes up to 2 MiB of input. The lattice-lab command line takes 32 MiB.',
    'load-failed': 'Lattice Lab could not load. Check the connection; it also needs a browser with WebAssembly.',
  },
  /** One of these stands before the sentence. */
  places: {
    inText: (line: number, column: number) => `Line ${line}, column ${column}: `,
    row: (row: number) => `Row ${row}: `,
  },
};
