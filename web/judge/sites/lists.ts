// Reads a list of rows as any language prints it.
import type { Shape } from './judge.js';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', 0: '\0' };

function unescaped(literal: string): string {
  return literal.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long?: string, short?: string, other = '') => {
    const hex = long ?? short;
    return hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[other] ?? other);
  });
}

/** The strings of `"a", 'b'`, or null if there is anything else between them. */
function quotedRows(text: string): string[] | null {
  const rows: string[] = [];
  const item = /[\s,]*(?:"([^"\n]*)"|'([^'\n]*)'|[“”]([^“”\n]*)[“”]|[‘’]([^‘’\n]*)[‘’])/y;
  let end = 0;
  for (let match = item.exec(text); match; match = item.exec(text)) {
    rows.push(unescaped(match[1] ?? match[2] ?? match[3] ?? match[4] ?? ''));
    end = item.lastIndex;
  }
  return rows.length > 0 && /^[\s,]*$/.test(text.slice(end)) ? rows : null;
}

/** `2,157,079,204` is one number that the judge would reject, unless that many answers are due. */
function hasThousandsMarks(text: string, shape: Shape): boolean {
  const numbers = text.split('\n').map((row) => row.trim());
  const grouped = numbers.every((number) => /^-?\d{1,3}(?:,\d{3}){0,12}$/.test(number));
  return grouped && (numbers.length > 1 || text.split(',').length !== shape.rows);
}

/** Go joins a list with spaces, so rows that hold spaces can be told apart only by their width. */
function spaceJoinedRows(text: string, { columns, spaced }: Shape): string[] {
  if (!spaced) return text.match(/\S+/g) ?? [];
  const rows: string[] = [];
  for (let at = 0; at < text.length; at += columns + 1) {
    if ((text[at + columns] ?? ' ') !== ' ') return [text.replace(/^\n/, '')];
    rows.push(text.slice(at, at + columns));
  }
  return rows;
}

export const mostPieces = ({ rows }: Shape): number => 8 * rows + 2_000_000;

/** Whether a text has so many more pieces than the answer that to split it would only fill the memory. */
export function isHuge(text: string, shape: Shape): boolean {
  const piece = shape.spaced ? /[,"'[{\\\r\n]/g : /[,"'[{\\\s]/g;
  let allowed = mostPieces(shape);
  while (allowed > 0 && piece.test(text)) allowed--;
  return allowed === 0;
}

/** Removes a byte order mark, and turns lone carriage returns into line ends. */
export function asPasted(text: string, shape: Shape): string {
  const plain = text.replace(/^\uFEFF/, '');
  return plain.includes('\n') || isHuge(plain, shape) ? plain : plain.replaceAll('\r', '\n');
}

interface List {
  items: string[];
  bracketed: boolean;
}

/** Null if the text is plain rows. */
export function listIn(text: string, shape: Shape): List | null {
  const bare = text.trim();
  const bracketed = /^[[({]/.test(bare) && '])}'.includes(bare.slice(-1));
  if (!(bracketed || /^["'“”‘’]|,/.test(bare)) || isHuge(bare, shape)) return null;
  const inside = (bracketed ? bare.slice(1, -1) : bare).replaceAll('\r\n', '\n');
  const quoted = quotedRows(inside);
  if (quoted) return { items: quoted, bracketed };
  // Text with inner brackets, or with words on lines that no comma joins, is some other print and not a list.
  if (/[[\]]/.test(inside)) return null;
  const prose = /[^,\s][ \t]*\n/.test(inside) && /[\p{L}:=(]/u.test(inside);
  const joined = bracketed || !(prose || hasThousandsMarks(inside, shape));
  if (inside.includes(',')) {
    return joined ? { items: inside.trim().split(/,[ \t]*\n\s*|, ?/), bracketed } : null;
  }
  return bracketed ? { items: spaceJoinedRows(inside, shape), bracketed } : null;
}
