// The programming languages in which each lab has a model solution, and which the judge runs.
export const CODE_LANGUAGES = ['python', 'javascript', 'c', 'cpp', 'java'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
