// The judge, over any runner. No DOM, and no Node.

export { type JudgeOptions, judge, MOST_SOURCE } from './judge.js';
export * from './judgement.js';
export { judgeRuns, type TestInput, type TripOptions, testInputs } from './round-trip.js';
export { type Wording, wordJudgement, wordProgress } from './wording.js';
