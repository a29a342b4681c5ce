// The watched build: each sum, product, narrowing cast and read of a possible bound goes through harness/Watch.java.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import { boundReader, SourceEditor } from '../instrument.js';
import { partsOf } from './source.js';

const WATCH = 'latticelab.Watch';

function instrument(node: SyntaxNode, editor: SourceEditor, isWatched: (line: number) => boolean): void {
  const [first, second, third, fourth] = partsOf(node);
  if (!first || !second) return;
  const line = editor.lineAt(second.from);
  const middle = editor.textOf(second);
  if (!isWatched(line) || !isWatched(editor.lineAt(node.from))) return;
  if (node.name === 'UpdateExpression') {
    const [operand, sign] = /^(\+\+|--)$/.test(middle) ? [first, middle] : [second, editor.textOf(first)];
    if (editor.isRepeatable(operand))
      editor.wrap(node, `${WATCH}.step(${line}, ${editor.textOf(operand)}, '${sign[0]}', `, ')');
  }
  if (!third) return;
  if (node.name === 'BinaryExpression' && /^[-+*]$/.test(middle)) {
    editor.wrap(node, `${WATCH}.apply(${line}, `, ')');
    editor.replace(second, `, '${middle}',`);
  } else if (node.name === 'AssignmentExpression' && /^[-+*]=$/.test(middle) && editor.isRepeatable(first)) {
    editor.wrap(third, `${WATCH}.update(${line}, ${editor.textOf(first)}, '${middle[0]}', `, ')');
  } else if (node.name === 'CastExpression' && fourth && (middle === 'int' || middle === 'long')) {
    editor.wrap(fourth, `${WATCH}.${middle === 'int' ? 'toInt' : 'toLong'}(${line}, `, ')');
  } else if (node.name === 'MethodInvocation' && editor.textOf(third) === 'intValue') {
    editor.wrap(first, `${WATCH}.number(${line}, `, ')');
  }
}

export function observe(source: string, isWatched: (line: number) => boolean): string {
  const editor = new SourceEditor(source);
  const boundReadBy = boundReader(editor);
  parser.parse(source).iterate({
    enter({ name, node }) {
      // A hash wraps on purpose.
      if (name === 'MethodDeclaration') return editor.textOf(node.getChild('Definition')) !== 'hashCode';
      const bound = boundReadBy(node);
      if (bound && isWatched(editor.lineAt(node.from))) editor.wrap(node, `${WATCH}.see("${bound}", `, ')');
      if (/Expression$|^MethodInvocation$/.test(name)) instrument(node, editor, isWatched);
      return true;
    },
  });
  return editor.toString();
}
