// What all wording shares. Korean sentences put no particle after a variable, since the right one depends on it.
export type Language = 'ko' | 'en';
export type Both<Text> = Record<Language, Text>;

/** What an error's sentence may show: the offending text, in quotes or not, and the values that its code lists in C. */
type ErrorValues = Record<'text' | 'unquoted' | 'a' | 'b' | 'c', string>;
export type ErrorWords<Code extends string> = Record<Code, string | ((values: ErrorValues) => string)>;

/** 2187 as 2,187, at any size. Both languages group by thousands. */
export const grouped = (value: string | number | bigint): string =>
  String(BigInt(value)).replace(/\B(?=(\d{3})+$)/g, ',');

/** A character that the core gave by its number. */
export const characterOf = (value: string): string => String.fromCharCode(Number(value));

/** "1 star", "2 stars". */
export const counted = (value: string | number, noun: string): string =>
  `${grouped(value)} ${noun}${String(value) === '1' ? '' : 's'}`;

/** Shows control and invisible characters by their number, so that they cannot act on a terminal or go unseen. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|[^\P{Zs} ]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return character === '\t' ? '\\t' : character === '\n' ? '\\n' : `\\u${code}`;
  });

/** The language of a tag such as `ko-KR`, if it is one of the two. */
export const languageOf = (tag?: string | null): Language | undefined =>
  /^(ko|en)\b/i.exec(tag ?? '')?.[0].toLowerCase() as Language | undefined;
