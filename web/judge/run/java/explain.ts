// What the JVM says of a run, in plain words.
import type { Both } from '../../../core/words.js';
import { commonest } from '../places.js';
import type { Place } from '../runner.js';
import { usualErrors } from '../usual-errors.js';
import type { Reply } from './jvm.js';

function thrownWords(thrown: string): Both<string> {
  const [, type = '', message = ''] = /^(?:[\w.]*\.)?([^:]*):? ?(.*)/.exec(thrown) ?? [];
  if (type === 'ArithmeticException' && /by zero/i.test(message)) return usualErrors.divisionByZero();
  if (type === 'StackOverflowError') return usualErrors.deepRecursion();
  if (type === 'OutOfMemoryError') return usualErrors.memorySpent();
  if (type.endsWith('IndexOutOfBoundsException')) {
    const [, index, length] = /^index:? (-?\d+)\D+(?:length|size):? (\d+)$/i.exec(message) ?? [];
    return usualErrors.outOfRange(index, length);
  }
  if (type === 'NegativeArraySizeException' && message) {
    return {
      en: `This makes an array with a negative length, ${message}.`,
      ko: `길이가 음수인 배열을 만듭니다. 길이는 ${message}입니다.`,
    };
  }
  if (type === 'NullPointerException')
    return { en: 'A value that is used here is null.', ko: '여기서 쓰는 값이 null입니다.' };
  if (type === 'NoSuchElementException') {
    return {
      en: 'There is nothing left to take here: the input or a collection has run out.',
      ko: '더 꺼낼 값이 없습니다. 입력이 끝났거나 컬렉션이 비어 있습니다.',
    };
  }
  const said = message ? `${type}: ${message}` : type;
  return { en: `This throws ${said}`, ko: `예외가 발생합니다: ${said}` };
}

/** Where the run threw, or else where it spent the later half of its time. */
export function placesOf({ thrown, lines = [], samples = [] }: Reply): Place[] {
  if (thrown) {
    const line = thrown.includes('StackOverflowError') ? commonest(lines) : lines[0];
    return line ? [{ line, what: thrownWords(thrown) }] : [];
  }
  const line = commonest(samples.slice(Math.floor(samples.length / 2)));
  return line ? [{ line, what: usualErrors.timeSpent() }] : [];
}
