// C and C++ as the preprocessor sees them, so that a rewrite reaches into a #define, and never into a comment.
interface Token {
  text: string;
  from: number;
  to: number;
}

const COMMENT = String.raw`//(?:\\\n|.)*|/\*[^]*?\*/`;
const TOKEN = [
  String.raw`#[ \t]*include[ \t]*<.*?>`,
  String.raw`R"(?<fence>\w*)\([^]*?\)\k<fence>"`,
  String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`,
  String.raw`\.?\d(?:[eEpP][+-]|'\w|[\w.])*`,
  String.raw`[\p{L}_$][\p{L}\d_$]*`,
  String.raw`->|::|\.\.\.|[^ \t-\r]`,
].join('|');

export function tokensOf(source: string): Token[] {
  return [...source.matchAll(new RegExp(`${COMMENT}|(?<text>${TOKEN})`, 'gu'))].flatMap(({ groups, index }) =>
    groups?.text ? [{ text: groups.text, from: index, to: index + groups.text.length }] : [],
  );
}

export const lineAt = (source: string, offset: number): number => source.slice(0, offset).split('\n').length;

/** The text of the token so many places after this one. */
export type Near = (offset: number) => string;

/** Replaces each token for which `change` gives a text. Lines stay where they are. */
export function rewrite(source: string, change: (text: string, near: Near) => string | undefined): string {
  const tokens = tokensOf(source);
  const pieces = tokens.map(({ text, from }, index) => {
    const gap = source.slice(tokens[index - 1]?.to ?? 0, from);
    return gap + (change(text, (offset) => tokens[index + offset]?.text ?? '') ?? text);
  });
  return pieces.join('') + source.slice(tokens.at(-1)?.to ?? 0);
}

/** The text of each token that passes the test. */
export function tokensWhere(source: string, test: (text: string, near: Near) => boolean): string[] {
  const texts = tokensOf(source).map(({ text }) => text);
  return texts.filter((text, index) => test(text, (offset) => texts[index + offset] ?? ''));
}

export const isMember = (near: Near): boolean => near(-1) === '.' || near(-1) === '->';

/** Sends malloc and its kin through prelude.h, which knows each block's size. */
export function trackAllocation(source: string): string {
  const isCall = (near: Near, at: number) => /^(malloc|calloc|realloc|free)$/.test(near(at)) && near(at + 1) === '(';
  return rewrite(source, (text, near) => {
    if (text === 'std' && near(1) === '::' && isCall(near, 2)) return '';
    const isDeclared = near(-1) === 'void' || (near(-1) === '*' && near(-2) === 'void');
    return isCall(near, 0) && !isMember(near) && !isDeclared ? `LATTICE_${text.toUpperCase()}` : undefined;
  });
}
