// The type of a lab's starters.ts: programs that take the judge's input and give their result in its form.
import type { Both } from '../../core/words.js';
import type { CodeLanguage } from '../../labs/languages.js';

export interface LabStarters {
  /** What is left for the learner to write. */
  task: Both<string>;
  /** Each has the word TASK in a comment, where that goes. */
  sources: Record<CodeLanguage, string>;
}
