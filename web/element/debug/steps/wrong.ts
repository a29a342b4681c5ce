// What is wrong at the first wrong step, in a sentence, and then what the maths says of it.
import { wordFindings } from '../../../check/wording.js';
import { type Language, visible } from '../../../core/words.js';
import type { Wrong } from '../../../run/first-wrong.js';
import { type Story, widthOf } from './story.js';
import { stepsText } from './text.js';

const MOST_QUOTED = 30;

/** Stands either side of a name from the program. What is quoted from its output never holds one. */
export const CODE_MARK = '\u0001';
export const asCode = (name: string): string => CODE_MARK + name + CODE_MARK;

/** With its line ends and other unseen characters shown. */
export const excerpt = (text: string): string =>
  visible(text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);

function whatIsWrong(story: Story, wrong: Wrong, areNumbers: boolean, language: Language): string {
  const text = stepsText[language];
  const { result, question, trace, findings } = story;
  const quoted = (part?: string) => (!part ? text.nothing : part === ' ' ? text.blank : `“${excerpt(part)}”`);
  const form = findings && wordFindings(findings, language).find(({ role }) => role === 'form')?.text;
  if (wrong.why === 'stopped') {
    const ended = findings && text.endsEarly(result.length, question.rows.length);
    return trace.run.places?.[0]?.what[language] ?? form ?? ended ?? text.stops;
  }
  const figure = 'figure' in wrong && story.at(wrong.step).figures.find(({ id }) => id === wrong.figure.id);
  const name = figure ? figure.name : '';
  if ('point' in wrong) {
    const point = `(${wrong.point.join(',\u00a0')})`.replaceAll('-', '−');
    return (wrong.why === 'extra-point' ? text.extraPoint : text.missingPoint)(asCode(name), point);
  }
  const { row, column } = wrong.cell;
  // The rows of a result have lost the spaces at their ends.
  const [own, due] = [result, question.rows].map((rows) => rows[row]?.[column]);
  const [ours, theirs] = [quoted(own), quoted(due)];
  const size = (rows: readonly string[]): [number, number] => [widthOf(rows), rows.length];
  const cell = `${name}[${'figure' in wrong && wrong.figure.flipped ? result.length - 1 - row : row}][${column}]`;
  switch (wrong.why) {
    case 'wrong-size':
      return text.wrongSize(asCode(name), size(result), size(question.rows));
    case 'wrong-cell':
      return text.wrongCell(asCode(cell), quoted(own ?? ' '), theirs);
    case 'missing-cell':
      return text.missingCell(asCode(cell), quoted(own ?? ' '), theirs);
    case 'returned':
      return form ?? text.returnedCell(`[${row}][${column}]`, ours, theirs);
    case 'printed': {
      if (areNumbers) return text.printedRow(row + 1, quoted(result[row]), quoted(question.rows[row]));
      const printed = trace.run.output.split('\n', row + 1)[row]?.[column];
      return text.printedCell(row + 1, column + 1, printed ? quoted(printed) : text.lineBreak, theirs);
    }
  }
}

export function wordWrong(story: Story, wrong: Wrong, areNumbers: boolean, language: Language): [string, string] {
  const { reasons } = story;
  // A check that had to move the picture to fit it may be speaking of another cell.
  const why = reasons && reasons.missing + reasons.extra === 1 ? wordFindings(reasons, language) : [];
  return [whatIsWrong(story, wrong, areNumbers, language), why.filter(({ role }) => role === 'why').at(-1)?.text ?? ''];
}
