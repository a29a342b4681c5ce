// Chooses where a row of History starts to quote a program. Versions of one program open alike, so their first lines
// would not tell them apart.

/** A phone's row has room for this many characters before a difference, and for a few after it. */
const MOST_BEFORE = 22;

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The text from just before the place where it parts from the last of the `others`, and that place's line, from 1. */
export function previewOf(text: string, others: string[]): { quoted: string; line: number } {
  const whole = text.trimEnd();
  const parting = Math.min(whole.length - 1, Math.max(0, ...others.map((other) => sharedLength(whole, other))));
  if (parting <= MOST_BEFORE) return { quoted: whole.trimStart(), line: 1 };
  const lines = whole.slice(0, parting).split('\n');
  const before = lines.at(-1)?.trimStart() ?? '';
  const lead = before.length > MOST_BEFORE ? `…${before.slice(-MOST_BEFORE).replace(/^\S*\s+/, '')}` : before;
  return { quoted: (lead + whole.slice(parting)).trimStart(), line: lines.length };
}
