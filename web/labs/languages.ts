// The programming languages, as the public types and the links name them. language-table.ts has a row for each. This
// list stands apart because the package's type declarations include it, and must not depend on a parser's types.
export const CODE_LANGUAGES = ['python', 'javascript', 'c', 'cpp', 'java'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
