// Values as text, and as figures.
import { GRID_SIDE, MOST_POINTS, type Point, UNSET } from '../trace.js';

function listed<Item>(
  opening: string,
  items: Iterable<Item>,
  closing: string,
  room: number,
  textOf: (item: Item, room: number) => string,
): string {
  const parts: string[] = [];
  for (const item of items) {
    const text = room > 4 ? textOf(item, room - 4) : '…';
    parts.push(text);
    if (room <= 4) break;
    room -= text.length + 2;
  }
  return parts.length === 0 ? opening + closing : `${opening} ${parts.join(', ')} ${closing}`;
}

/** Much as Node shows a value, cut to about `room` characters. It calls no getter of the program's. */
export function short(value: unknown, room = 60): string {
  if (typeof value === 'string')
    return `'${JSON.stringify(value.slice(0, room)).slice(1, -1)}'${value.length > room ? '…' : ''}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function: ${value.name}]`;
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  if (Array.isArray(value) || value instanceof Object.getPrototypeOf(Int8Array))
    return listed('[', value as Iterable<unknown>, ']', room, short);
  if (value instanceof Set) return listed(`Set(${value.size}) {`, value, '}', room, short);
  if (value instanceof Map)
    return listed(
      `Map(${value.size}) {`,
      value,
      '}',
      room,
      ([key, one], left) => `${short(key, left)} => ${short(one, left)}`,
    );
  const field = (key: string, left: number) =>
    `${key}: ${short(Object.getOwnPropertyDescriptor(value, key)?.value, left)}`;
  return listed('{', Object.keys(value), '}', room, field);
}

function rowOf(row: unknown): string | undefined {
  if (typeof row === 'string') return row.slice(0, GRID_SIDE);
  if (row === undefined) return '';
  if (!Array.isArray(row)) return undefined;
  let text = '';
  for (let i = 0; i < Math.min(row.length, GRID_SIDE); i++)
    text += typeof row[i] === 'string' && row[i].length === 1 ? row[i] : UNSET;
  return text;
}

/** Rows of characters that are no letters or digits, which tells a picture from the input's words. */
export function gridOf(value: unknown): string[] | undefined {
  const items: unknown[] =
    typeof value === 'string' ? value.split('\n', GRID_SIDE) : Array.isArray(value) ? value.slice(0, GRID_SIDE) : [];
  // Single characters are one row's cells.
  if (!items.some((item) => Array.isArray(item) || (typeof item === 'string' && item.length > 1))) return undefined;
  const rows = Array.from(items, rowOf);
  const text = rows.join('');
  const isPicture = text.replaceAll(UNSET, '') !== '' && !/[\p{L}\p{N}\n]/u.test(text);
  return isPicture && rows.every((row) => row !== undefined) ? rows : undefined;
}

/** The rows of a grid that are the same array as another. */
export function sharedRows(grid: unknown): number[] {
  const rows: unknown[] = Array.isArray(grid) ? grid.slice(0, GRID_SIDE) : [];
  return rows.flatMap((row, at) => (Array.isArray(row) && rows.indexOf(row) !== rows.lastIndexOf(row) ? at : []));
}

function pairOf(item: unknown): unknown[] {
  // A Set cannot tell equal arrays apart, so programs keep their points as text.
  if (typeof item === 'string')
    return /^[[(]?(-?[\d.]+)(?:, ?|[ :_/|])(-?[\d.]+)[\])]?$/.exec(item)?.slice(1).map(Number) ?? [];
  if (Array.isArray(item)) return item;
  return typeof item === 'object' && item && 'x' in item && 'y' in item ? [item.x, item.y] : [];
}

export function pointsOf(value: unknown): Point[] | undefined {
  if (!(Array.isArray(value) || value instanceof Set || value instanceof Map)) return undefined;
  const points: Point[] = [];
  for (const item of value instanceof Map ? value.keys() : value) {
    const pair = pairOf(item);
    if (pair.length !== 2 || !pair.every((one) => typeof one === 'number' || typeof one === 'bigint')) return undefined;
    if (points.push([String(pair[0]), String(pair[1])]) === MOST_POINTS) break;
  }
  return points.length > 0 ? points : undefined;
}
