// A `solution` that returns its own stack fails in its caller, where no line of the learner's is running.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { SourceEditor } from '../instrument.js';
import type { Place } from '../runner.js';
import { inBoth } from '../words.js';

const gone = (name: string) => inBoth((words) => words.c.localArray(name));

function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  root.cursor().iterate(({ node }) => void nodes.push(node));
  return nodes;
}

/** The line that returns a local array, or that puts a local array's characters in the list that is returned. */
export function danglingIn(source: string): Place[] {
  const editor = new SourceEditor(source);
  const solution = parser
    .parse(source)
    .topNode.getChildren('FunctionDefinition')
    .find((one) => /^[^(]*\*\s*solution\s*\(/.test(editor.textOf(one)));
  const body = solution?.getChild('CompoundStatement');
  const nodes = body ? nodesIn(body) : [];
  const texts = (name: string) =>
    nodes.filter((node) => node.name === name).map((node) => ({ node, text: editor.textOf(node) }));
  const types = new Map<string, string>();
  for (const { node, text } of texts('Declaration')) {
    if (/^[^=]*\b(static|extern)\b/.test(text)) continue;
    for (const array of nodesIn(node).filter(({ name }) => name === 'ArrayDeclarator'))
      types.set(editor.textOf(array.getChild('Identifier')), text.slice(0, array.from - node.from));
  }
  types.delete('');
  const at = (node: SyntaxNode, name: string) => [{ line: editor.lineAt(node.from), what: gone(name) }];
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
