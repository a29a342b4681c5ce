// What is wrong at a run's first wrong step, for the verdict and the stepper alike. It says what the line did, which
// is certain, and not that the line is at fault.
import { type Both, counted, grouped, type Language, visible } from '../../core/words.js';
import { type RightAnswer, resultRows, type Wrong, widthOf } from './first-wrong.js';
import { replay, type Trace } from './trace.js';

const MOST_QUOTED = 30;

/** With its line ends and other unseen characters shown. */
export const excerpt = (text: string): string =>
  visible(text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);

type Size = [columns: number, rows: number];

const en = {
  blank: 'a space',
  lineBreak: 'a line break',
  nothing: 'nothing',
  extraPoint: (name: string, point: string) => `${name} gains ${point}, which is no star.`,
  missingPoint: (name: string, point: string) => `${name} gains no point after this, and lacks the star ${point}.`,
  wrongCell: (cell: string, own: string, due: string) => `${cell} gets ${own}, where the answer has ${due}.`,
  missingCell: (cell: string, own: string, due: string) =>
    `The grid is finished, and ${cell} still holds ${own}, where the answer has ${due}.`,
  sharedRows: (name: string, line: number, cell: string, own: string, due: string) =>
    `Since line ${line}, ${name} has held one row many times over, so this write lands in each copy: ${cell} gets ${own} too, where the answer has ${due}.`,
  wrongSize: (name: string, own: Size, due: Size) =>
    `${name} comes out ${own[0]} wide and ${own[1]} high, but the answer is ${due[0]} wide and ${due[1]} high.`,
  printedCell: (row: number, column: number, own: string, due: string) =>
    `This prints ${own} at row ${row}, column ${column} (from 0), where the answer has ${due}.`,
  printedRow: (line: number, own: string, due: string) => `Output line ${line} is ${own}, where ${due} is due.`,
  source: (name: string, line: number) => `${name} got that value on line ${line}.`,
  returnedCell: (row: number, column: number, own: string, due: string) =>
    `This returns ${own} at row ${row}, column ${column} (from 0), where the answer has ${due}.`,
  endsEarly: (own: number, due: number) =>
    `The program ends here, with ${counted(own, 'row')} of the ${grouped(due)} due.`,
  stops: 'The program stops here, with no answer.',
};

const ko: typeof en = {
  blank: '공백',
  lineBreak: '줄바꿈',
  nothing: '없음',
  extraPoint: (name, point) => `${name}에 별이 아닌 점이 들어갑니다: ${point}.`,
  missingPoint: (name, point) => `${name}에는 이 뒤로 점이 더 들어가지 않는데, 빠진 별이 있습니다: ${point}.`,
  wrongCell: (cell, own, due) => `${cell}에 넣은 값은 ${own}, 정답은 ${due}입니다.`,
  missingCell: (cell, own, due) => `격자를 다 채웠는데 ${cell}의 값은 아직 ${own}, 정답은 ${due}입니다.`,
  sharedRows: (name, line, cell, own, due) =>
    `코드 ${line}번째 줄부터 ${name}의 여러 행이 같은 배열 하나여서, 한 행에 쓰면 함께 바뀝니다. ${cell}의 값은 ${own}, 정답은 ${due}입니다.`,
  wrongSize: (name, own, due) =>
    `${name}의 크기는 가로 ${own[0]}칸, 세로 ${own[1]}칸이 되는데, 정답은 가로 ${due[0]}칸, 세로 ${due[1]}칸입니다.`,
  printedCell: (row, column, own, due) => `${row}행 ${column}열(0부터 셈)에 출력한 값은 ${own}, 정답은 ${due}입니다.`,
  printedRow: (line, own, due) => `출력 ${line}번째 줄은 ${own}, 정답은 ${due}입니다.`,
  source: (name, line) => `이 값은 코드 ${line}번째 줄에서 ${name}에 들어갔습니다.`,
  returnedCell: (row, column, own, due) => `반환한 값의 ${row}행 ${column}열(0부터 셈)은 ${own}, 정답은 ${due}입니다.`,
  endsEarly: (own, due) => `정답은 ${grouped(due)}행인데 ${grouped(own)}행만 내고 여기서 끝납니다.`,
  stops: '답을 내지 못하고 여기서 멈춥니다.',
};

interface Telling {
  trace: Trace;
  right: RightAnswer;
  /** What the judge has against the result as a whole. */
  form?: Both<string>;
  /** Marks a name from the program. */
  asCode?(name: string): string;
}

/** The variable that took a printed number, and its line. Nothing if the number is so small that it may be chance. */
function sourceOf({ steps }: Trace, printed: string, until: number): [name: string, line: number] | undefined {
  const takers = steps
    .slice(0, until + 1)
    .flatMap(([line, ...changes]) =>
      changes.flatMap((change): [string, number][] =>
        change[0] === 'set' && change[3]?.replace(/n$/, '') === printed ? [[change[2], line]] : [],
      ),
    );
  const isAlone = takers.every(([name]) => name === takers[0]?.[0]);
  return isAlone ? takers.at(-1) : printed.length > 6 ? takers[0] : undefined;
}

export function wordWrong(wrong: Wrong, telling: Telling, language: Language): string {
  const { trace, right, asCode = (name) => name } = telling;
  const text = { en, ko }[language];
  const [result, form] = [resultRows(trace.run), telling.form?.[language]];
  const quoted = (part?: string) => (!part ? text.nothing : part === ' ' ? text.blank : `“${excerpt(part)}”`);
  if (wrong.why === 'stopped') {
    const isShort = trace.run.ending === 'finished' && result.length < right.rows.length;
    const ended = isShort ? text.endsEarly(result.length, right.rows.length) : text.stops;
    return trace.run.places?.[0]?.what[language] ?? form ?? ended;
  }
  const figures = 'figure' in wrong ? replay(trace)(wrong.step).figures : [];
  const name = figures.find(({ id }) => 'figure' in wrong && id === wrong.figure.id)?.name ?? '';
  if ('point' in wrong) {
    const point = `(${wrong.point.join(', ')})`.replaceAll('-', '−');
    return (wrong.why === 'extra-point' ? text.extraPoint : text.missingPoint)(asCode(name), point);
  }
  const { row, column } = wrong.cell;
  // The rows of a result have lost the spaces at their ends.
  const [own, due] = [result[row]?.[column], quoted(right.rows[row]?.[column])];
  const size = (rows: readonly string[]): Size => [widthOf(rows), rows.length];
  const cell = asCode(
    `${name}[${'figure' in wrong && wrong.figure.flipped ? result.length - 1 - row : row}][${column}]`,
  );
  switch (wrong.why) {
    case 'wrong-size':
      return text.wrongSize(asCode(name), size(result), size(right.rows));
    case 'wrong-cell':
      return text.wrongCell(cell, quoted(own ?? ' '), due);
    case 'missing-cell':
      return text.missingCell(cell, quoted(own ?? ' '), due);
    case 'shared-rows':
      return text.sharedRows(asCode(name), trace.steps[wrong.since]?.[0] ?? 0, cell, quoted(own ?? ' '), due);
    case 'returned':
      return form ?? text.returnedCell(row, column, quoted(own), due);
    case 'printed': {
      const printed = trace.run.output.split('\n', row + 1)[row]?.[column];
      if (!/^\d/.test(right.rows[0] ?? ''))
        return text.printedCell(row, column, printed ? quoted(printed) : text.lineBreak, due);
      const told = text.printedRow(row + 1, quoted(result[row]), quoted(right.rows[row]));
      const [variable, line] = sourceOf(trace, result[row] ?? '', wrong.step) ?? [];
      return variable && line ? `${told} ${text.source(asCode(variable), line)}` : told;
    }
  }
}
