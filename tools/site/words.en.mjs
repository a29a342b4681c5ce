// The words of the HTML around the element, which show before any script has run, in English.
export const en = {
  description:
    'Exact, interactive figures for three contest problems: the star carpet, stars at line crossings and odd-area squares.',
  guide: 'Embedding guide',
  licences: 'Licences',
  open: 'Open in Lattice Lab',
  tooLong: 'This input is too long for the address bar, so only this browser has it. Share can save it as a file.',
  notLoaded: 'Lattice Lab has not loaded. The connection may be slow, or JavaScript may be off.',
  retry: 'Retry',
};
