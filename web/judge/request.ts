import type { CodeLanguage } from '../labs/languages.js';

export interface JudgeRequest {
  language: CodeLanguage;
  /** The program, as its author keeps it. */
  source: string;
  /** Aborting ends the program, and rejects with the signal's reason. */
  signal?: AbortSignal;
}
