// The watched build: each sum, product and narrowing cast goes through harness/Watch.java.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import { Marks } from '../marks.js';

const WATCH = 'latticelab.Watch';

/** Its parts, without the comments between them. */
function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let part = node.firstChild; part; part = part.nextSibling) if (!part.type.isSkipped) parts.push(part);
  return parts;
}

function mark(node: SyntaxNode, marks: Marks, isMarked: (line: number) => boolean): void {
  const [first, second, third, fourth] = partsOf(node);
  if (!first || !second || !third) return;
  const line = marks.lineAt(second.from);
  const middle = marks.textOf(second);
  if (!isMarked(line) || !isMarked(marks.lineAt(node.from))) return;
  if (node.name === 'BinaryExpression' && /^[-+*]$/.test(middle)) {
    marks.wrap(node, `${WATCH}.apply(${line}, `, ')');
    marks.replace(second, `, '${middle}',`);
  } else if (node.name === 'AssignmentExpression' && /^[-+*]=$/.test(middle) && marks.isRepeatable(first)) {
    marks.wrap(third, `${WATCH}.update(${line}, ${marks.textOf(first)}, '${middle[0]}', `, ')');
  } else if (node.name === 'CastExpression' && fourth && (middle === 'int' || middle === 'long')) {
    marks.wrap(fourth, `${WATCH}.${middle === 'int' ? 'toInt' : 'toLong'}(${line}, `, ')');
  } else if (node.name === 'MethodInvocation' && marks.textOf(third) === 'intValue') {
    marks.wrap(first, `${WATCH}.number(${line}, `, ')');
  }
}

export function observe(source: string, isMarked: (line: number) => boolean): string {
  const marks = new Marks(source);
  parser.parse(source).iterate({
    enter({ name, node }) {
      // A hash wraps on purpose.
      if (name === 'MethodDeclaration') return marks.textOf(node.getChild('Definition')) !== 'hashCode';
      if (/Expression$|^MethodInvocation$/.test(name)) mark(node, marks, isMarked);
      return true;
    },
  });
  return marks.toString();
}
