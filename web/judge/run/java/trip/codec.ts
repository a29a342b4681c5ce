// Packs test inputs for a round trip, and unpacks its results, to keep both short. Trip.java is the other end.
type Rows = number[][];

/** CRC-32, which Java has built in. */
export function digest(text: string): number {
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** Numbers that rise in even steps, `period` apart, and wrap round within `span` of `low`. */
interface Rule {
  period: number;
  low: number;
  span: number;
}

const MOST_PERIOD = 42;
/** An input that needs more numbers than this spelt out is replaced by one like it. */
const MOST_SPELT = 600;
/** A shorter stretch is cheaper to spell out. */
const LEAST_STRETCH = 4;

/** The number that the rule gives at this position. It is NaN within the first two periods. */
function predicted(numbers: number[], at: number, { period, low, span }: Rule): number {
  const next = 2 * (numbers[at - period] ?? NaN) - (numbers[at - 2 * period] ?? NaN) - low;
  return low + (((next % span) + span) % span);
}

function ruleFor(numbers: number[], period: number): Rule {
  const low = numbers.reduce((a, b) => Math.min(a, b));
  return { period, low, span: numbers.reduce((a, b) => Math.max(a, b)) - low + 1 };
}

/** Each stretch is a count of numbers that are spelt out, those numbers, and a count that then follow from the rule. */
function stretches(numbers: number[], rule: Rule): number[] | undefined {
  const packed: number[] = [];
  let spelt: number[] = [];
  for (let at = 0; at < numbers.length; ) {
    let length = 0;
    while (numbers[at + length] === predicted(numbers, at + length, rule)) length++;
    if (length >= LEAST_STRETCH) {
      packed.push(spelt.length, ...spelt, length);
      [spelt, at] = [[], at + length];
    } else spelt.push(numbers[at++] ?? 0);
    if (packed.length + spelt.length > MOST_SPELT) return undefined;
  }
  return spelt.length > 0 ? [...packed, spelt.length, ...spelt, 0] : packed;
}

/** The rule, and then its stretches. Nothing if the numbers are many and follow no rule. */
export function packNumbers(numbers: number[]): number[] | undefined {
  const range = ruleFor(numbers, 0);
  const packings = Array.from({ length: MOST_PERIOD }, (_, index) => {
    const packed = stretches(numbers, { ...range, period: index + 1 });
    return packed ? [[index + 1, range.low, range.span, ...packed]] : [];
  }).flat();
  const [shortest] = packings.sort((a, b) => a.length - b.length);
  const plain = [0, numbers.length, ...numbers, 0];
  return shortest && (shortest.length < plain.length ? shortest : plain);
}

/** Rows that do not pack are replaced by as many, in the same range, which start the same and then follow a rule. */
export function packable(rows: Rows): Rows {
  const numbers = rows.flat();
  if (packNumbers(numbers)) return rows;
  const start = numbers.slice(0, 2 * MOST_PERIOD);
  const rule = ruleFor(numbers, MOST_PERIOD);
  while (start.length < numbers.length) start.push(predicted(start, start.length, rule));
  return rows.map(({ length }, row) => start.slice(row * length, (row + 1) * length));
}

/** Consoles collapse blanks, so they and JSON's punctuation get stand-ins. Other unusual bytes are `%` and two digits. */
const [MEANT, WRITTEN] = [' \n"[],', '_/!{}+'];

/** `(n)` repeats the last byte n times, and `(n-d)` copies n bytes from d before. */
export function unpackText(packed: string): string {
  const bytes: number[] = [];
  for (const [token, count, distance = 1, hex] of packed.matchAll(/\((\d{1,8})(?:-(\d+))?\)|%(\w\w)|./g)) {
    for (let left = Number(count ?? 0); left > 0; left--) bytes.push(bytes[bytes.length - Number(distance)] ?? 0);
    if (hex) bytes.push(Number.parseInt(hex, 16));
    else if (!count) bytes.push((MEANT[WRITTEN.indexOf(token)] ?? token).charCodeAt(0));
  }
  return new TextDecoder().decode(new Uint8Array(bytes));
}
