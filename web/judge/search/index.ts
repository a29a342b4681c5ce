// The judge, over any runner. No DOM, and no Node.

export { cleanCopied } from './copied.js';
export { type Explanation, explain, type WordedPlace } from './explanation.js';
export { type JudgeOptions, judge } from './judge.js';
export * from './judgement.js';
export { type Wording, wordJudgement, wordProgress } from './wording.js';
