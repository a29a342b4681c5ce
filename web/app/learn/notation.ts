// Reads the notation of the walkthroughs' sentences and formulas, for the page and for an exported picture.

/** A stretch of a sentence that is set in one way. */
export interface Piece {
  kind: 'plain' | 'code' | 'term';
  text: string;
}

/**
 * Sets true minus signs, and prevents a line break inside a short formula or a pair of coordinates. A formula of long
 * numbers may break before a sign, or else a narrow line would have to break it inside a number.
 */
export const withSpacing = (sentence: string): string =>
  sentence
    .replace(/-(?=\d)/g, '−')
    .replace(/ ([=%/×]|[−+](?= \w{1,3}\b)) /g, '\u00a0$1\u00a0')
    .replace(/([\d,]{5})\u00a0(?=[=×]\u00a0[\d,]{7})/g, '$1 ')
    .replace(/(\(\S{1,12},) /g, '$1\u00a0');

/** Code of fewer characters than this is not broken across lines. */
export const SHORT_CODE = 30;

/** A sentence may set `code` in backticks, and a **new term** in double asterisks. */
export const piecesOf = (sentence: string): Piece[] =>
  sentence.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((piece, index) => {
    if (index % 2 === 0) return { kind: 'plain', text: withSpacing(piece) };
    return piece.startsWith('`')
      ? { kind: 'code', text: piece.slice(1, -1) }
      : { kind: 'term', text: piece.slice(2, -2) };
  });

/** How the parts of a formula are made into something that can be shown. */
export interface FormulaSetter<Item> {
  row(items: Item[]): Item;
  fraction(top: Item, bottom: Item): Item;
  power(base: Item, exponent: string): Item;
  sum(from: Item, to: Item): Item;
  number(digits: string): Item;
  name(letters: string): Item;
  sign(sign: string): Item;
}

/** A hyphen subtracts, while a true minus sign belongs to the number after it. */
const TOKEN = /−?\d+|[A-Za-z]+|\S/g;

/** In a formula, {a|b} is a fraction, x^2 a power, and Σ[from|to] a sum. */
export function setFormula<Item>(formula: string, setter: FormulaSetter<Item>): Item {
  const tokens: string[] = formula.match(TOKEN) ?? [];
  /** Consumes tokens up to and including a `|`, `}` or `]`. */
  function row(): Item {
    const items: Item[] = [];
    for (let token = tokens.shift(); token && !'|}]'.includes(token); token = tokens.shift()) {
      if (token === '{') items.push(setter.fraction(row(), row()));
      else if (token === '^') items.push(setter.power(items.pop() ?? setter.row([]), tokens.shift() ?? ''));
      else if (token === 'Σ' && tokens.shift()) items.push(setter.sum(row(), row()));
      else if (/\d/.test(token)) items.push(setter.number(token));
      else if (/[a-z]/i.test(token)) items.push(setter.name(token));
      else items.push(setter.sign(token === '-' ? '−' : token));
    }
    return setter.row(items);
  }
  return row();
}
