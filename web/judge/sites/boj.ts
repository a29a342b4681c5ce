// BOJ feeds standard input and compares standard output, forgiving blanks at the ends of rows and of the text.
import { resultIn } from './console.js';
import type { Flaw, Judge, Reading, Shape } from './judge.js';
import { asPasted, listIn } from './lists.js';

const listFlaw = (text: string): Flaw => ({ name: 'printed-list', text: text.trim().slice(0, 60) });

function readPrinted(text: string, shape: Shape): Reading {
  const list = listIn(text, shape);
  return list ? { rows: list.items.join('\n'), flaw: listFlaw(text) } : { rows: text };
}

export const boj: Judge = {
  name: 'BOJ',
  calling: 'streams',
  writeAnswer: (answer) => answer,
  resultOf: ({ output }) => output,
  readRun: ({ output }, _, shape) => readPrinted(output, shape),
  readPaste: (text, shape) => readPrinted(asPasted(resultIn(text) ?? text, shape), shape),
  pastedList: (start) => ({ flaw: listFlaw(start) }),
};
