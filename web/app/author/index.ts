// What only an article's figures need. Each is small, so they load together.
export { Layout } from './layout.js';
export { prepareForPrint } from './print.js';
export { followProseLink } from './prose.js';
