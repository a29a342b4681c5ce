// What the JVM says of a run, in plain words.
import type { Both } from '../../../core/words.js';
import { commonest } from '../places.js';
import type { Place } from '../runner.js';
import { usualErrors } from '../usual-errors.js';
import { inBoth } from '../words.js';
import type { Reply } from './jvm.js';

function thrownWords(thrown: string): Both<string> {
  const [, type = '', message = ''] = /^(?:[\w.]*\.)?([^:]*):? ?(.*)/.exec(thrown) ?? [];
  if (type === 'ArithmeticException' && /by zero/i.test(message)) return usualErrors.divisionByZero();
  if (type === 'FileNotFoundException' || type === 'NoSuchFileException') return usualErrors.noFile();
  if (type === 'StackOverflowError') return usualErrors.deepRecursion();
  if (type === 'OutOfMemoryError') return usualErrors.memorySpent();
  if (type.endsWith('IndexOutOfBoundsException')) {
    const [, index, length] = /^index:? (-?\d+)\D+(?:length|size):? (\d+)$/i.exec(message) ?? [];
    return usualErrors.outOfRange(index, length);
  }
  if (type === 'NegativeArraySizeException' && message) return inBoth((words) => words.java.negativeLength(message));
  if (type === 'NullPointerException') return inBoth((words) => words.java.nullValue);
  if (type === 'NoSuchElementException') return inBoth((words) => words.java.nothingLeft);
  const said = message ? `${type}: ${message}` : type;
  return inBoth((words) => words.java.throws(said));
}

/** Where the run threw, or else where it spent the later half of its time. */
export function placesOf({ thrown, lines = [], samples = [] }: Pick<Reply, 'thrown' | 'lines' | 'samples'>): Place[] {
  if (thrown) {
    const line = thrown.includes('StackOverflowError') ? commonest(lines) : lines[0];
    return line ? [{ line, what: thrownWords(thrown) }] : [];
  }
  const line = commonest(samples.slice(Math.floor(samples.length / 2)));
  return line ? [{ line, what: usualErrors.timeSpent() }] : [];
}
