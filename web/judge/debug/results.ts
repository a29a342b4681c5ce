// A program's result beside the answer, and what else it printed.
import { html, nothing, type TemplateResult } from 'lit-html';
import { rowsOf } from '../../core/session.js';
import { type Language, visible } from '../../core/words.js';
import type { Markup } from '../../shell/shell.js';
import type { Findings } from '../check/check.js';
import type { Result } from '../search/index.js';
import { debugWords } from './words.js';

/** The part of a text that is shown. */
interface Excerpt {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

const FROM_START: Excerpt = { top: 0, left: 0, rows: 300, columns: 300 };
/** A larger answer is shown only around its first difference. */
const MOST_SIDE = 30;
const AROUND = { rows: 9, columns: 27 };

const legible = (text: string) => visible(text.replaceAll('\t', '    '));

/** With `other`, the characters that differ from it are marked. */
function viewRows(rows: string[], { top, left, rows: height, columns }: Excerpt, other?: string[]): TemplateResult[] {
  const shown = rows.slice(top, top + height).map((row, at) => {
    const due = other && (other[top + at] ?? '');
    const part = row.slice(left, left + columns);
    const marked = (character: string, column: number) =>
      character === (due?.[left + column] ?? ' ') ? legible(character) : html`<mark>${legible(character)}</mark>`;
    const content = due === undefined || due === row ? legible(part) : [...part].map(marked);
    return html`${left > 0 ? '…' : ''}${content}${row.length > left + columns ? '…' : ''}\n`;
  });
  return [...(top > 0 ? [html`…\n`] : []), ...shown, ...(rows.length > top + height ? [html`…`] : [])];
}

const linesOf = (text: string): string[] => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/, 60_000) : []);

/** A labelled box of a program's or a compiler's own text. */
export const viewPrinted = (name: string, text: string | undefined): Markup =>
  text?.trim()
    ? html`<div class="printed"><p class="note">${name}</p><pre tabindex="0">${viewRows(linesOf(text), FROM_START)}</pre></div>`
    : nothing;

/** A returned list is shown a row to a line, as the answer is, unless its form is what is wrong. */
function ownRows({ actual, run: { returned } }: Result, findings?: Findings): string[] {
  // JSON spells both None and undefined as null, which the program never wrote.
  if (returned === 'null') return [];
  const isList = returned !== undefined && !findings?.flaw && returned.startsWith('[');
  return isList ? JSON.parse(returned) : linesOf(actual);
}

function excerptOf(expected: string[], findings: Findings | undefined, fromStart: boolean): Excerpt {
  const { line = 1, column = 1 } = findings?.differences[0] ?? {};
  const [isTall, isWide] = [expected.length > MOST_SIDE, (expected[0]?.length ?? 0) > MOST_SIDE];
  if (fromStart || (!isTall && !isWide)) return FROM_START;
  const start = (at: number, length: number) => Math.max(0, at - 1 - Math.floor(length / 2));
  return {
    top: isTall ? start(line, AROUND.rows) : 0,
    left: isWide ? start(column, AROUND.columns) : 0,
    rows: isTall ? AROUND.rows : MOST_SIDE,
    columns: isWide ? AROUND.columns : FROM_START.columns,
  };
}

/** After Run the result is shown `fromStart`, since the learner's own prints may be anywhere in it. */
export function viewResults(result: Result, findings: Findings | undefined, fromStart: boolean, language: Language) {
  const text = debugWords[language];
  const [expected, own] = [rowsOf(result.expected), ownRows(result, findings)];
  const excerpt = excerptOf(expected, findings, fromStart);
  // Other text or another size shifts the cells, so marking every difference would then point at the wrong things.
  const compares = findings?.compared && !findings.surplus && !findings.flaw && !findings.remark?.rows;
  const columns = Math.min(expected[0]?.length ?? 1, excerpt.columns + 2);
  const isPicture = !/\d/.test(expected[0] ?? '');
  const side = (name: string, rows: TemplateResult[]) =>
    html`<div><p class="note">${name}</p><pre>${rows.length > 0 ? rows : html`<i>${text.nothing}</i>`}</pre></div>`;
  return html`<div class="pair ${isPicture ? 'cells' : ''}" tabindex="0" role="group" aria-label=${text.results} .style=${`--columns: ${columns}`}>
    ${side(text.expected, viewRows(expected, excerpt))}
    ${side(result.run.returned === undefined ? text.actual : text.returned, viewRows(own, excerpt, compares ? expected : undefined))}
  </div>`;
}
