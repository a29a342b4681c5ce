// Slow, plain answers that share no code or formula with the core.

/** Built as the judge defines it: copies of the smaller pattern around a blank centre. */
export function carpetRows(side, base = 3, hole = 1) {
  if (side === 1) return ['*'];
  const part = carpetRows(side / base, base, hole);
  const rim = (base - hole) / 2;
  const full = part.map((row) => row.repeat(base));
  const holed = part.map((row) => row.repeat(rim) + ' '.repeat(row.length * hole) + row.repeat(rim));
  return Array.from({ length: base }, (_, band) => (band < rim || band >= rim + hole ? full : holed)).flat();
}

/** Stars as [x, y] bigints, top row first. A rounded crossing counts only if it satisfies both equations. */
export function starsOf(triples) {
  const lines = triples.map((line) => line.map(BigInt));
  const stars = new Map();
  for (const [index, [a, b, c]] of lines.entries()) {
    for (const [p, q, r] of lines.slice(0, index)) {
      if (a * q === b * p) continue;
      const y = (p * c - a * r) / (a * q - b * p);
      const x = a ? (-c - b * y) / a : (-r - q * y) / p;
      if (a * x + b * y + c === 0n && p * x + q * y + r === 0n) stars.set(`${x},${y}`, [x, y]);
    }
  }
  return [...stars.values()].sort(([x1, y1], [x2, y2]) => Number(y2 - y1 || x1 - x2));
}

export function boxOf(stars) {
  if (stars.length === 0) return null;
  const xs = stars.map(([x]) => x).sort((a, b) => Number(a - b));
  const [top, bottom] = [stars[0][1], stars.at(-1)[1]];
  return { left: xs[0], top, width: xs.at(-1) - xs[0] + 1n, height: top - bottom + 1n };
}

export function plotRows(triples) {
  const stars = starsOf(triples);
  const { left, top, width, height } = boxOf(stars) ?? { height: 0 };
  const starred = new Set(stars.map(String));
  const cell = (row, column) => (starred.has(`${left + BigInt(column)},${top - BigInt(row)}`) ? '*' : '.');
  return Array.from({ length: Number(height) }, (_, row) =>
    Array.from({ length: Number(width) }, (_, column) => cell(row, column)).join(''),
  );
}

/** Tries every corner and every side vector. */
export function squaresByCorners(m, n, counts = (area) => area % 2 === 1) {
  const inside = ([x, y]) => x >= 0 && x <= m && y >= 0 && y <= n;
  let count = 0n;
  for (let x = 0; x <= m; x++) {
    for (let y = 0; y <= n; y++) {
      for (let a = 1; a <= m; a++) {
        for (let b = 0; b <= n; b++) {
          const fits = inside([x + a, y + b]) && inside([x + a - b, y + b + a]) && inside([x - b, y + a]);
          if (fits && counts(a * a + b * b)) count++;
        }
      }
    }
  }
  return count;
}

/** Adds up the boxes one size at a time, for grids too large to search. */
export function squaresByBoxes(m, n) {
  let count = 0n;
  for (let side = 1; side <= Math.min(m, n); side += 2) {
    count += BigInt(side) * BigInt(m - side + 1) * BigInt(n - side + 1);
  }
  return count;
}

export const asText = (rows) => rows.map((row) => `${row}\n`).join('');

/** Each judge's input as rows of numbers, without a count or `0 0`. */
export function readInput(lab, input) {
  if (lab === 'lines' && input.startsWith('[')) return JSON.parse(input);
  const rows = input
    .trim()
    .split('\n')
    .map((row) => row.split(' ').map(Number));
  return lab === 'carpet' ? rows : lab === 'lines' ? rows.slice(1) : rows.slice(0, -1);
}

export function answerTo(lab, input) {
  const rows = readInput(lab, input);
  if (lab === 'carpet') return asText(carpetRows(rows[0][0]));
  return asText(lab === 'lines' ? plotRows(rows) : rows.map(([m, n]) => squaresByBoxes(m, n)));
}

const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

function legalLines(rows) {
  const isLine = (row) => row.length === 3 && row.every((value) => within(value, -1e5, 1e5)) && (row[0] || row[1]);
  const same = ([a, b, c], [p, q, r]) => a * q === b * p && a * r === c * p && b * r === c * q;
  if (!within(rows.length, 2, 1000) || !rows.every(isLine)) return false;
  if (rows.some((row, index) => rows.slice(0, index).some((other) => same(row, other)))) return false;
  const box = boxOf(starsOf(rows));
  return box !== null && box.width <= 1000n && box.height <= 1000n;
}

/** Whether the judge's own rules allow this input. */
export function isLegal(lab, input) {
  const rows = readInput(lab, input);
  if (lab === 'carpet') return /^(3|9|27|81|243|729|2187)\n$/.test(input);
  if (lab === 'lines') return legalLines(rows);
  const isGrid = (row) => row.length === 2 && row.every((side) => within(side, 1, 1e5));
  return input.endsWith('\n0 0\n') && within(rows.length, 1, 50000) && rows.every(isGrid);
}
