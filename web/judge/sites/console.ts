// Reads the text that Programmers prints under "실행 결과", one block a test.

export interface ConsoleTest {
  /** Such as `테스트 2`. */
  name: string;
  input: string;
  /** What the solution returned; for a passed test, the expected value. Null if it returned nothing. */
  output: string | null;
  /** What stands in place of a result: an exception, a signal or a time-out. */
  exception: string | null;
  passed: boolean;
}

type Fields = Partial<Record<string, string>>;

/** A test's heading, the closing tally, or a field's label. Copying may turn the 〉 into a look-alike. */
const LABEL =
  /(테스트[ \t]*\d+)(?=\s*입력값)|테스트 결과|(?<!\d)\d+개 중 \d+개 성공|(입력값|기[댓대]값|실행 결과|출력)[ \t]*[〉〉>›]/g;

/** A time-out, as the console or the list of submitted tests words it. */
export const TIME_OUT = /실행 시간이 [\d.]{1,9}초를 초과|시간 초과/;

/** How a submission failed, if this is the list of its hidden tests, which shows neither inputs nor outputs. */
export function submissionIn(text: string): 'wrong' | 'crash' | 'slow' | undefined {
  if (!/테스트\s*\d+\s*[〉〉>›]\s*(?:통과|실패)/.test(text)) return undefined;
  return /런타임|signal/.test(text) ? 'crash' : TIME_OUT.test(text) ? 'slow' : 'wrong';
}

/** The list that the console's sentence says was due. */
export const expectedIn = (text: string): string | undefined =>
  /기[댓대]값\s*(\[[^\]]*\])/.exec(text)?.[1]?.replace(/\s/g, '');

/** The solution's own result in `실행한 결괏값 […]이(가) 기댓값 […]와(과) 다릅니다.`, or null if there is no such sentence. */
export function resultIn(text: string): string | null {
  const opening = /실행한 결[괏과]값/.exec(text);
  if (!opening) return null;
  const rest = text.slice(opening.index + opening[0].length);
  const end = rest.search(/(?:이\(가\)|이|가)\s*기[댓대]값/);
  return end < 0 ? null : rest.slice(0, end).trim();
}

/**
 * Wraps a test's output in the console's own sentence, so that it is read as a returned value and not as printed text.
 */
export const asResult = (output: string): string => `실행한 결괏값 ${output}이 기댓값`;

function toTest(fields: Fields, index: number): ConsoleTest {
  const result = fields['실행 결과'] ?? '';
  const expected = fields.기댓값 ?? fields.기대값 ?? null;
  const passed = result.startsWith('테스트를 통과');
  const output = passed ? expected : resultIn(result);
  // Some languages say only "실행 중단", and print the stack trace as the test's output.
  const exception = passed || output !== null ? '' : [result, fields.출력].filter(Boolean).join('\n');
  return {
    name: fields.name ?? `테스트 ${index + 1}`,
    input: fields.입력값 ?? '',
    output,
    exception: exception || null,
    passed,
  };
}

/** People keep the console's text in a comment under their code. Its marker is the one on the first input's line. */
function uncommented(text: string): string {
  const at = text.indexOf('입력값');
  const [, marker] = /^\s*(\/\/|#|\*)/.exec(text.slice(text.lastIndexOf('\n', at) + 1, at)) ?? [];
  return marker ? text.replace(new RegExp(`^[ \\t]*[${marker[0]}]+ ?`, 'gm'), '') : text;
}

/** The tests in Programmers' console text, or none if it is not such text. */
export function splitConsole(text: string): ConsoleTest[] {
  if (!text.includes('입력값')) return [];
  const plain = uncommented(text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '));
  const labels = [...plain.matchAll(LABEL)];
  const blocks: Fields[] = [];
  let name: string | undefined;
  for (const [index, { 0: whole, 1: heading, 2: label, index: at }] of labels.entries()) {
    if (label === '입력값') blocks.push({ name });
    name = heading;
    const fields = blocks.at(-1);
    if (label && fields) fields[label] ??= plain.slice(at + whole.length, labels[index + 1]?.index).trim();
  }
  return blocks.map(toTest);
}
