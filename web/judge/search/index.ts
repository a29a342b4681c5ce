// The judge, over any runner. No DOM, and no Node.
export { type BatteryInput, type BatteryOptions, battery, judgeRuns } from './battery.js';
export { type JudgeOptions, judge, MOST_SOURCE } from './judge.js';
export * from './outcome.js';
export { type Wording, wordOutcome, wordProgress } from './wording.js';
