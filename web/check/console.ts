// For web/element/check/panel.ts.
export { type ConsoleTest, splitConsole } from '../judges/console.js';
