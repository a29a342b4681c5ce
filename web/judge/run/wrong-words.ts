// What is wrong at a run's first wrong step, for the verdict and the stepper alike. It says what the line did, which
// is certain, and not that the line is at fault.
import { type Both, type Language, visible } from '../../core/words.js';
import { type RightAnswer, resultRows, type Wrong, widthOf } from './first-wrong.js';
import { replay, type Trace } from './trace.js';
import type { Size } from './words.en.js';
import { runWords } from './words.js';

const MOST_QUOTED = 30;

/** With its line ends and other unseen characters shown. */
export const excerpt = (text: string): string =>
  visible(text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);

interface Context {
  trace: Trace;
  right: RightAnswer;
  /** What the judge has against the result as a whole. */
  form?: Both<string>;
  /** Formats a name from the program as code. */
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

export function wordWrong(wrong: Wrong, context: Context, language: Language): string {
  const { trace, right, asCode = (name) => name } = context;
  const text = runWords[language].wrongStep;
  const [result, form] = [resultRows(trace.run), context.form?.[language]];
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
