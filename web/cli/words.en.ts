// What `check`, `judge` and `stress` print around the judge's own sentences, in English.
import { counted } from '../core/words.js';

export const en = {
  input: 'Input',
  expected: 'Expected',
  actual: 'Your output',
  errors: 'Standard error',
  nothing: '(nothing)',
  line: (line: number) => `Line ${line}`,
  howToSave: 'To get it as a file, add --save FILE.',
  saved: (file: string) => `Saved as ${file}.`,
  foreign: (language: string, command: string) =>
    `judge cannot run ${language}. Build the program yourself, and test it with: ${command}`,
  /** Comes before a command. */
  tryThis: 'Try',

  /** Each comes before a link. */
  links: {
    figure: 'The figure, while lattice-lab serve runs',
    onThisInput: 'On this input',
    onExample: 'On the example',
  },

  check: {
    correct: 'Correct.',
    noResult: 'The program gave no result.',
    swapped: (file: string, command: string) =>
      `${file} holds an input, not an output. The input comes first: ${command}`,
  },

  stress: {
    noCounterexample: (tried: number) => `No counterexample in ${counted(tried, 'input')}.`,
    wrongAnswer: 'Wrong answer.',
    crashBySignal: (signal: string) => `The program crashed with ${signal}.`,
    crashByStatus: (status: string) => `The program crashed with exit status ${status}.`,
    timeOut: (seconds: number) => `The program timed out after ${seconds} s.`,
    outOfMemory: (megabytes: number) => `The program needed over ${megabytes} MB, and was stopped.`,
    endlessOutput: 'The program printed too much output, and was stopped.',
    tooSlow: (input: string, seconds: number) =>
      `Not checked: ${input} takes this program over ${seconds} s, which the judge would not allow. Raise --timeout to check it.`,
  },
};
