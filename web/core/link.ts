// Reads and edits links (docs/links.md) as text. No other TypeScript splits, matches or builds one.
//
// Only the C core knows what a value means, and only it writes a link in its usual form: for either, open a Session.
// This module follows the syntax of src/session/link.c, and works before the wasm has loaded.

/** Link keys and their values, unescaped. Null removes a key, and is written as the key with no `=`. */
export type Changes = Record<string, string | null>;

/** One key of a link. `text` is the whole pair as it was written, and `value` still has its escapes. */
interface Pair {
  text: string;
  key: string;
  value: string | undefined;
}

/** What an address, with or without its scheme, has before its fragment, or else before its query. */
const BEFORE_LINK = /^(?:[a-z]+:[^#]*|[^#=?]*(?:\?[^#]*)?)#|^[^#=?]*\?/i;

/** The link in a whole address or in a `location.hash`. A bare link is returned as it is. */
export const linkIn = (address: string): string => address.replace(BEFORE_LINK, '');

function pairsOf(link: string): Pair[] {
  return link
    .split('&')
    .filter(Boolean)
    .map((text) => {
      // An HTML editor that escapes a link twice leaves `amp;` before each key.
      const [key = '', value] = text.replace(/^amp;/, '').split(/=(.*)/s);
      return { text, key, value };
    });
}

const joined = (pairs: Pair[]) => pairs.map(({ text }) => text).join('&');

/** A value with a bad escape stays as it is, so that the core can report it. */
function unescaped(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

export const readLink = (link: string): Changes =>
  Object.fromEntries(pairsOf(link).map(({ key, value }) => [key, value === undefined ? null : unescaped(value)]));

/** Escapes only what the core would misread. A link that goes into a page should come from `Session.link`. */
export const writeLink = (changes: Changes): string =>
  Object.entries(changes)
    .map(([key, value]) => (value === null ? key : `${key}=${value.replace(/[%&]/g, encodeURIComponent)}`))
    .join('&');

/** A link with only these of its keys, in the order and spelling that it had. */
export const onlyKeys = (link: string, keys: readonly string[]): string =>
  joined(pairsOf(link).filter(({ key }) => keys.includes(key)));

/** The value of one key, unescaped. */
export const keyIn = (link: string, key: string): string | undefined =>
  readLink(onlyKeys(link, [key]))[key] ?? undefined;

/** A link with these keys set or removed. */
export function withKeys(link: string, changes: Changes): string {
  const kept = pairsOf(link).filter(({ key }) => !Object.hasOwn(changes, key));
  const added = pairsOf(writeLink(changes)).filter(({ value }) => value !== undefined);
  return joined([...kept, ...added]);
}

/** The changes that remove these keys. */
export const removing = (keys: readonly string[]): Changes => Object.fromEntries(keys.map((key) => [key, null]));

/** The link that turns `before` into `after`, as a prose link does. */
export function difference(before: string, after: string): string {
  const [old, now] = [pairsOf(before), pairsOf(after)];
  const set = now.filter(({ text }) => !old.some((pair) => pair.text === text));
  const removed = old.filter(({ key }) => !now.some((pair) => pair.key === key));
  return joined([...set, ...removed.map((pair) => ({ ...pair, text: pair.key }))]);
}

/** The first key promises the last, so the core can tell when the link has lost its end. */
export const withEndCheck = (link: string): string => `to=end&${link}&end=1`;

/** For measuring a link: each escape becomes one character, since it stands for one byte. */
export const withoutEscapes = (link: string): string => link.replace(/%[\da-f]{2}/gi, '.');
