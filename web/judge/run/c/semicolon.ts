// A missing semicolon can make a compiler complain of something else, some lines later.
import { lineAt, tokensOf } from './tokens.js';

const NEEDS_NO_SEMICOLON = /^\s*(\}\s*)?(if|else|for|switch|do|template)\b|^\s*while\b|^\s*#/;

/**
 * The text with a semicolon after the last line before `errorLine` that seems to lack one, and that line. It is a guess,
 * which only compiling can confirm.
 */
export function withSemicolon(source: string, errorLine: number): { source: string; line: number } | undefined {
  const rows = source.split('\n');
  const tokens = tokensOf(rows.slice(0, errorLine).join('\n'));
  const end = tokens
    .filter(({ text, to }, index) => {
      const next = tokens[index + 1];
      const endsLine = next && /^[a-z_]/i.test(next.text) && source.slice(to, next.from).includes('\n');
      const row = endsLine ? (rows[lineAt(source, to) - 1] ?? '') : '';
      const endsValue = /[\w)\]"']$/.test(text) || (text === '}' && /=\s*\{/.test(row));
      return endsLine && endsValue && !NEEDS_NO_SEMICOLON.test(row);
    })
    .at(-1)?.to;
  return end ? { source: `${source.slice(0, end)};${source.slice(end)}`, line: lineAt(source, end) } : undefined;
}
