import { readSite } from './snippets.js';

/** Where this very site is served from. The chunks lie at its root. */
export const ownSite = (): string =>
  readSite(SINGLE_FILE ? location.href : new URL('.', String(import.meta.url)).href) ?? '';
