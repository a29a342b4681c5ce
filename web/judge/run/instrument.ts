// Instruments a program: wraps its expressions in calls that watch them, and keeps every line at its number.
import type { SyntaxNode } from '@lezer/common';
import MagicString from 'magic-string';

export type Span = Pick<SyntaxNode, 'from' | 'to'>;

export class SourceEditor {
  readonly #text: MagicString;
  readonly #lineStarts: number[];

  constructor(readonly source: string) {
    this.#text = new MagicString(source);
    this.#lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  }

  lineAt(offset: number): number {
    const next = this.#lineStarts.findIndex((start) => start > offset);
    return next < 0 ? this.#lineStarts.length : next;
  }

  textOf(span: Span | null | undefined): string {
    return span ? this.source.slice(span.from, span.to) : '';
  }

  /** Whether the expression can be written out again, on its own line, without doing anything twice. */
  isRepeatable(span: Span): boolean {
    return !/[\w>\]]\s*\(|\+\+|--|[=\n{]|\/[/*]/.test(this.textOf(span));
  }

  /** An outer expression must be wrapped before the ones inside it. */
  wrap({ from, to }: Span, before: string, after: string): void {
    this.#text.appendRight(from, before).prependLeft(to, after);
  }

  replace({ from, to }: Span, text: string): void {
    this.#text.update(from, to, text);
  }

  toString(): string {
    return this.#text.toString();
  }
}

/**
 * Builds an instrumented program. A wrapper can break a constant or a declaration, so the lines that the compiler
 * refuses are left alone on a second try, and all lines on a third. `build` returns what it built, or those lines.
 */
export async function buildInstrumented<Built>(
  build: (isWatched: (line: number) => boolean) => Promise<Built | number[]>,
): Promise<Built | undefined> {
  let refused: number[] = [];
  for (const tries of [1, 2, 3]) {
    const built = await build((line) => tries < 3 && !refused.includes(line));
    if (!Array.isArray(built)) return built;
    refused = built;
  }
  return undefined;
}
