// A `solution` that returns its own stack fails in its caller, where no line of the learner's is running.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { Marks } from '../marks.js';
import type { Place } from '../runner.js';

const gone = (name: string) => ({
  en: `The result uses ${name}, a local array, which is gone once solution returns. Make it with malloc.`,
  ko: `결과에 지역 배열이 쓰이는데, 지역 배열은 solution이 끝나면 사라집니다: ${name}. malloc으로 만드세요.`,
});

function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  root.cursor().iterate(({ node }) => void nodes.push(node));
  return nodes;
}

/** The line that returns a local array, or that puts a local array's characters in the list that is returned. */
export function danglingIn(source: string): Place[] {
  const marks = new Marks(source);
  const solution = parser
    .parse(source)
    .topNode.getChildren('FunctionDefinition')
    .find((one) => /^[^(]*\*\s*solution\s*\(/.test(marks.textOf(one)));
  const body = solution?.getChild('CompoundStatement');
  const nodes = body ? nodesIn(body) : [];
  const texts = (name: string) =>
    nodes.filter((node) => node.name === name).map((node) => ({ node, text: marks.textOf(node) }));
  const types = new Map<string, string>();
  for (const { node, text } of texts('Declaration')) {
    if (/^[^=]*\b(static|extern)\b/.test(text)) continue;
    for (const array of nodesIn(node).filter(({ name }) => name === 'ArrayDeclarator'))
      types.set(marks.textOf(array.getChild('Identifier')), text.slice(0, array.from - node.from));
  }
  types.delete('');
  const at = (node: SyntaxNode, name: string) => [{ line: marks.lineAt(node.from), what: gone(name) }];
  for (const { node, text } of texts('ReturnStatement')) {
    const returned = /(\w+)[\s)]*;$/.exec(text)?.[1] ?? '';
    if (types.has(returned)) return at(node, returned);
    for (const store of texts('AssignmentExpression')) {
      const [, list, row = ''] = /^(\w+)\[[^\]]*\]\s*=\s*&?(\w+)(\[[^\]]*\])*$/.exec(store.text) ?? [];
      if (list === returned && /^char\b[^*]*$/.test(types.get(row) ?? '')) return at(store.node, row);
    }
  }
  return [];
}
