import { counted } from '../../../core/words.js';

export const en = {
  title: 'Run your Java elsewhere, once',
  preparing: 'Adding the test inputs…',
  take: (inputs: number) => `Copy your program with ${counted(inputs, 'test input')} added. Its line numbers are kept.`,
  copy: 'Copy the program',
  save: 'Save as a file',
  run: 'Run it where you usually do: an IDE or an online compiler. It needs no input.',
  runSolution:
    'Run it where you usually do: an IDE, an online compiler, or Programmers’ “코드 실행”. Do not submit it.',
  paste: 'Paste all that it prints here.',
  console: 'What the program printed',
  reading: 'Reading the results…',
};
