// The watched build: what the compilers' own checks miss is wrapped in prelude.h's macros.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { boundReader, SourceEditor, type Span } from '../instrument.js';
import type { Program } from '../runner.js';
import { trackAllocation } from './tokens.js';

/** This text follows the caller, so that the harness also knows the size of each block from `new[]`. */
export const arrayNew = ({ language }: Program): string =>
  language === 'c'
    ? ''
    : `void *operator new[](decltype(sizeof 0) lattice_bytes) { return lattice_allocate(0, 1, lattice_bytes, 0, 0); }
      void operator delete[](void *lattice_block) noexcept { lattice_free(lattice_block); }\n`;

/** What a cast to int takes, if this node is one. */
function narrowedBy(node: SyntaxNode, editor: SourceEditor): Span | undefined {
  if (node.name === 'CallExpression' && /^(int|static_cast<\s*int\s*>)$/.test(editor.textOf(node.firstChild))) {
    return node.lastChild?.firstChild?.nextSibling ?? undefined;
  }
  if (node.name !== 'CastExpression' || editor.textOf(node.getChild('TypeDescriptor')) !== 'int') return undefined;
  let operand = node.lastChild;
  // The grammar may read `(int)(a) + b` as a cast of the whole sum.
  while (operand && /^(Binary|Conditional|Assignment)Expression$/.test(operand.name)) operand = operand.firstChild;
  return operand ?? undefined;
}

function wrapIndex(node: SyntaxNode, editor: SourceEditor, macro: string): void {
  const [items, index] = [node.firstChild, node.getChild('[')?.nextSibling];
  // The address just past the end may be taken.
  const isAddress = /(^|[^&])&\s*$/.test(editor.source.slice(Math.max(node.from - 8, 0), node.from));
  if (!items || !index || index.nextSibling?.name !== ']' || isAddress || !editor.isRepeatable(items)) return;
  if (!/^(Identifier|SubscriptExpression|FieldExpression|ParenthesizedExpression)$/.test(items.name)) return;
  const isWritten = node.parent?.name === 'AssignmentExpression' && node.parent.from === node.from;
  editor.wrap(index, `${macro}(${editor.lineAt(index.from)}, ${Number(isWritten)}, ${editor.textOf(items)}, (`, '))');
}

/** Passes each index through a macro that takes what LATTICE_INDEX does. */
export function wrapIndexes(source: string, macro: string): string {
  const editor = new SourceEditor(source);
  parser.parse(source).iterate({
    enter({ node }) {
      if (node.name === 'SubscriptExpression') wrapIndex(node, editor, macro);
    },
  });
  return editor.toString();
}

/** `narrowed` are the expressions that a compiler has said it converts to int implicitly. */
export function observe(source: string, isWatched: (line: number) => boolean, narrowed: Span[] = []): string {
  const editor = new SourceEditor(source);
  const boundReadBy = boundReader(editor);
  const hasInts = !/#\s*define\s+int\b/.test(source);
  const waiting = [...narrowed].sort((a, b) => a.from - b.from || b.to - a.to);
  const wrapCast = (span: Span) => {
    const line = editor.lineAt(span.from);
    // A constant is left alone, since the compiler may need it to be one.
    if (isWatched(line) && /\b[a-z_]/i.test(editor.textOf(span))) editor.wrap(span, `LATTICE_INT(${line}, (`, '))');
  };
  parser.parse(source).iterate({
    enter({ node }) {
      while (waiting[0] && waiting[0].from <= node.from) wrapCast(waiting.shift() as Span);
      const bound = boundReadBy(node);
      if (bound && isWatched(editor.lineAt(node.from))) editor.wrap(node, `LATTICE_SEE("${bound}", `, ')');
      const operand = hasInts ? narrowedBy(node, editor) : undefined;
      if (operand) wrapCast(operand);
      if (node.name === 'SubscriptExpression' && isWatched(editor.lineAt(node.to - 1)))
        wrapIndex(node, editor, 'LATTICE_INDEX');
    },
  });
  return isWatched(0) ? trackAllocation(editor.toString()) : source;
}
