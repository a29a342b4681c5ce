// Programmers calls `solution` and compares the list that it returns, exactly. What the program prints does not count.
import { rowsOf } from '../../core/session.js';
import { resultIn } from './console.js';
import type { Judge, Reading, Shape } from './judge.js';
import { asPasted, isHuge, listIn } from './lists.js';

const quoted = (value: unknown) => JSON.stringify(value).slice(0, 60);

function readStrings(items: string[]): Reading {
  const broken = items.find((item) => item.includes('\n'));
  const rows = items.map((item) => `${item.replaceAll('\n', '↵')}\n`).join('');
  return { rows, exact: true, flaw: broken === undefined ? undefined : { name: 'line-break', text: quoted(broken) } };
}

/** A value of the wrong type is still compared if it spells rows, so that one report has all that is wrong. */
function readValue(value: unknown): Reading {
  if (value === null) return { rows: null, flaw: { name: 'null', text: 'null' } };
  if (!Array.isArray(value)) {
    return { rows: typeof value === 'string' ? value : null, flaw: { name: 'not-a-list', text: quoted(value) } };
  }
  const other = value.findIndex((item) => typeof item !== 'string');
  if (other < 0) return readStrings(value);
  const spelt = value.flat().every((part) => typeof part === 'string');
  const rows = spelt ? value.map((item) => [item].flat().join('')).join('\n') : null;
  return { rows, flaw: { name: 'not-strings', text: quoted(value[other]) } };
}

function readJson(text: string, shape: Shape): Reading | undefined {
  if (isHuge(text, shape)) return undefined;
  try {
    return readValue(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * Reads a printed list as the returned value, exactly. Plain rows are read leniently, since printing added their line
 * ends.
 */
function readPrinted(text: string, shape: Shape): Reading {
  const nested =
    /^\s*\[\s*\[/.test(text) && !isHuge(text, shape) ? readJson(text.replaceAll("'", '"'), shape) : undefined;
  if (nested) return nested;
  const list = listIn(text, shape);
  if (list?.bracketed) return readStrings(list.items);
  if (list) return { rows: list.items.join('\n') };
  // After debugging prints, the list is spelt out as rows, so that the answer can be found among them.
  const last = text.trimEnd().lastIndexOf('\n[') + 1;
  const ending = last > 0 ? listIn(text.slice(last), shape) : null;
  return { rows: ending ? text.slice(0, last) + ending.items.join('\n') : text };
}

/** Reads a value as the console shows it, which is JSON. */
const readReturned = (text: string, shape: Shape): Reading => readJson(text, shape) ?? readPrinted(text, shape);

export const programmers: Judge = {
  name: 'Programmers',
  calling: 'solution',
  writeAnswer: (answer) => JSON.stringify(rowsOf(answer)),
  resultOf: ({ output, returned }, calling) => (calling === 'solution' ? (returned ?? '') : output),
  readRun({ output, returned }, calling, shape) {
    if (calling === 'streams') return readPrinted(asPasted(output, shape), shape);
    return returned === undefined ? { rows: null, flaw: { name: 'no-return' } } : readReturned(returned, shape);
  },
  readPaste(text, shape) {
    const result = resultIn(text);
    return result === null ? readPrinted(asPasted(text, shape), shape) : readReturned(result, shape);
  },
  pastedList: () => ({ exact: true }),
};
