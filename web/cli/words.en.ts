// The command line's own sentences, in English.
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

  help: {
    usage: 'Usage',
    examples: 'Examples',
    solve: "Prints the judge's answer. With no INPUT, FILE or exercise's seed, reads standard input.",
    check: 'Compares your output with the answer, and names the mistake.',
    judge: 'Judges your program, in Python, JavaScript, C, C++ or Java, and shows where and why it fails.',
    stress: 'Runs any command until it fails, and prints a small counterexample.',
    picture: 'Draws the figure of a link.',
    page: 'Writes the figure as one live page, which needs no other file.',
    serve: 'Serves the site on this machine, and prints its address.',
    exitStatus: 'Exit status: 0 success, 1 a wrong answer or program was found, 2 bad input or usage, or no verdict.',
  },

  /** A `reason` is the system's own, in English. */
  refusals: {
    unknownCommand: (command: string) => `There is no command “${command}”. See lattice-lab --help.`,
    unknownOption: (option: string) => `There is no option “${option}”. See lattice-lab --help.`,
    needsValue: (option: string) => `${option} needs a value. See lattice-lab --help.`,
    takesNoValue: (option: string) => `${option} takes no value. See lattice-lab --help.`,
    needsNumber: (option: string, least: number, most: number, given: string) =>
      `${option} needs a number from ${least} to ${most}, not “${given}”.`,
    needsWholeNumber: (option: string, least: number, most: number, given: string) =>
      `${option} needs a whole number from ${least} to ${most}, not “${given}”.`,
    notOneOf: (what: string, choices: readonly string[], given: string) =>
      `${what} must be one of ${choices.join(', ')}, not “${given}”.`,
    unknownLanguage: (file: string, choices: readonly string[]) =>
      `The name “${file}” does not tell the language. Add --language with one of ${choices.join(', ')}.`,
    argumentsAndFile: 'Give the input as arguments or with -f, not both.',
    inputAndSeed: 'Give an input or --seed, not both.',
    cannotRead: (file: string, reason: string) => `Cannot read ${file}: ${reason}.`,
    cannotWrite: (file: string, reason: string) => `Cannot write ${file}: ${reason}.`,
    cannotPrint: (reason: string) => `Cannot write the output: ${reason}.`,
    cannotListen: (port: number, reason: string) => `Cannot listen on port ${port}: ${reason}.`,
  },

  render: {
    sizeOfPage: '--size is for a picture. A page fills its window or its frame.',
    captionOfPicture: '--caption is for a page, which is written with -o FILE.html.',
    badSize: (given: string) => `--size needs a width and a height, such as 800x600, not “${given}”.`,
    noRoom: (labels: number, first: string) =>
      `Note: at this size there is no room for ${counted(labels, 'label')} of the marks, starting with “${first}”.`,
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
