// The watched build: what the compilers' own checks miss is marked in the text, with prelude.h's macros.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { Marks } from '../marks.js';
import type { Program } from '../runner.js';
import { trackAllocation } from './tokens.js';

/** Each of them calls checks.c, so that no sanitizer's library is needed. */
export function checksFor({ language }: Program, compiler: 'gcc' | 'clang'): string[] {
  const common = ['signed-integer-overflow', 'integer-divide-by-zero'];
  const own = compiler === 'gcc' ? ['bounds'] : ['array-bounds', 'implicit-signed-integer-truncation'];
  return [...common, ...own, ...(language === 'cpp' ? ['return'] : [])];
}

/** Follows the caller, so that the blocks of `new[]` are known too. */
export const arrayNew = ({ language }: Program): string =>
  language === 'c'
    ? ''
    : `void *operator new[](decltype(sizeof 0) lattice_bytes) { return lattice_allocate(0, 1, lattice_bytes, 0, 0); }
      void operator delete[](void *lattice_block) noexcept { lattice_free(lattice_block); }\n`;

type Span = Pick<SyntaxNode, 'from' | 'to'>;

/** What a cast to int takes, if this node is one. */
function narrowedBy(node: SyntaxNode, marks: Marks): Span | undefined {
  if (node.name === 'CallExpression' && /^(int|static_cast<\s*int\s*>)$/.test(marks.textOf(node.firstChild))) {
    return node.lastChild?.firstChild?.nextSibling ?? undefined;
  }
  if (node.name !== 'CastExpression' || marks.textOf(node.getChild('TypeDescriptor')) !== 'int') return undefined;
  let operand = node.lastChild;
  // The grammar may read `(int)(a) + b` as a cast of the whole sum.
  while (operand && /^(Binary|Conditional|Assignment)Expression$/.test(operand.name)) operand = operand.firstChild;
  return operand ?? undefined;
}

function markIndex(node: SyntaxNode, marks: Marks, macro: string): void {
  const [items, index] = [node.firstChild, node.getChild('[')?.nextSibling];
  // The address just past the end may be taken.
  const isAddress = /(^|[^&])&\s*$/.test(marks.source.slice(Math.max(node.from - 8, 0), node.from));
  if (!items || !index || index.nextSibling?.name !== ']' || isAddress || !marks.isRepeatable(items)) return;
  if (!/^(Identifier|SubscriptExpression|FieldExpression|ParenthesizedExpression)$/.test(items.name)) return;
  const isWritten = node.parent?.name === 'AssignmentExpression' && node.parent.from === node.from;
  marks.wrap(index, `${macro}(${marks.lineAt(index.from)}, ${Number(isWritten)}, ${marks.textOf(items)}, (`, '))');
}

/** Passes each index through a macro that takes what LATTICE_INDEX does. */
export function markIndexes(source: string, macro: string): string {
  const marks = new Marks(source);
  parser.parse(source).iterate({
    enter({ node }) {
      if (node.name === 'SubscriptExpression') markIndex(node, marks, macro);
    },
  });
  return marks.toString();
}

/** `narrowed` are the expressions that a compiler has said it converts to int unasked. */
export function observe(source: string, isMarked: (line: number) => boolean, narrowed: Span[] = []): string {
  const marks = new Marks(source);
  const hasInts = !/#\s*define\s+int\b/.test(source);
  const waiting = [...narrowed].sort((a, b) => a.from - b.from || b.to - a.to);
  const markCast = (span: Span) => {
    const line = marks.lineAt(span.from);
    // A constant stays one.
    if (isMarked(line) && /\b[a-z_]/i.test(marks.textOf(span))) marks.wrap(span, `LATTICE_INT(${line}, (`, '))');
  };
  parser.parse(source).iterate({
    enter({ node }) {
      while (waiting[0] && waiting[0].from <= node.from) markCast(waiting.shift() as Span);
      const operand = hasInts ? narrowedBy(node, marks) : undefined;
      if (operand) markCast(operand);
      if (node.name === 'SubscriptExpression' && isMarked(marks.lineAt(node.to - 1)))
        markIndex(node, marks, 'LATTICE_INDEX');
    },
  });
  return isMarked(0) ? trackAllocation(marks.toString()) : source;
}
