// What only an article's figures need. Each is small, so they load together.
export { Labels } from './labels.js';
export { Layout } from './layout.js';
export { prepare as prepareForPrint } from './print.js';
export { follow as followProseLink } from './prose.js';
