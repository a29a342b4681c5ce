// Instruments a program: wraps its expressions in calls that watch them, and keeps every line at its number.
import type { SyntaxNode } from '@lezer/common';
import MagicString from 'magic-string';
import { candidatesIn, nameOf } from './bounds.js';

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

const VARIABLE = /^(Identifier|FieldAccess|ArrayAccess|FieldExpression|SubscriptExpression)$/;
const READS_ITS_PARTS = /^(ArgumentList|(Binary|Conditional|Ternary|Cast|Parenthesized)Expression)$/;
const READS_ITS_END = /^(AssignmentExpression|InitDeclarator|VariableDeclarator)$/;

/**
 * For C, C++ and Java. Returns a function that gives a node's name if the node reads a possible bound. Reads are recorded
 * and not assignments, because wrapping a read is harmless even where the grammar has misread what stands around it.
 */
export function boundReader(editor: SourceEditor): (node: SyntaxNode) => string | undefined {
  const names = new Set(candidatesIn(editor.source).map(({ name }) => name));
  return (node) => {
    const name = VARIABLE.test(node.name) ? nameOf(editor.textOf(node)) : '';
    if (!names.has(name) || /^\s*([-+*/%]?=(?!=)|\+\+|--)/.test(editor.source.slice(node.to, node.to + 40)))
      return undefined;
    const parent = node.parent?.name ?? '';
    const isRead = READS_ITS_PARTS.test(parent) || (READS_ITS_END.test(parent) && !node.nextSibling);
    return isRead && !/(>>|[^&]&)\s*$/.test(editor.source.slice(Math.max(0, node.from - 8), node.from))
      ? name
      : undefined;
  };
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
