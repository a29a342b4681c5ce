// All that the figure knows of the judge. The shell loads this on need.
export { judgeFor } from './debug/judge.js';
export { DebugScreen } from './debug/screen.js';
