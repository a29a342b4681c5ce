// The value of the link key `code`, as docs/links.md defines it.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { CODE_LANGUAGES } from '../../labs/languages.js';
import type { Code } from '../source-text.js';

/** Deflate grows at most about a thousand times, so a piece this long cannot take much memory. */
const PIECE = 512;

export function packCode({ language, source }: Code): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(source), { level: 9 }), true));
  return `${language}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Undefined if the value is damaged, or holds more than `mostBytes`. */
export function unpackCode(value: string, mostBytes: number): Code | undefined {
  const [, name, base64] = /^(\w+)\.([\w-]+)$/.exec(value) ?? [];
  const language = CODE_LANGUAGES.find((known) => known === name);
  if (!language || !base64) return undefined;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [source, bytes] = ['', 0];
  const inflate = new Inflate((piece, last) => {
    bytes += piece.length;
    source += decoder.decode(piece, { stream: !last });
  });
  try {
    const packed = strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at < packed.length && bytes <= mostBytes; at += PIECE)
      inflate.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  } catch {
    return undefined;
  }
  return bytes <= mostBytes ? { language, source: source.replace(/\r\n?/g, '\n') } : undefined;
}
