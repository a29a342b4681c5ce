// The words of History, in English.
import { counted } from '../../core/words.js';

export const en = {
  history: 'History',
  kinds: { figure: 'Input', code: 'Code', output: 'Output' },
  lines: (count: number) => counted(count, 'line'),
  lineOf: (line: number, count: number) => `line ${line} of ${count}`,
  marked: 'with marks',
  onScreen: 'On screen',
  now: 'just now',
  longAgo: 'earlier',
  empty: 'Whatever you type, paste or mark in this lab will be kept here.',
  inBrowser: (most: number) => `This browser keeps each lab’s last ${most} inputs, programs and outputs.`,
  onPage: (most: number) => `The last ${most} inputs, programs and outputs are kept until you leave this page.`,
  unsaved: 'This browser would not save your latest work. Copy what you need before you close the tab.',
};
