// Adapts a learner's Java to a file of our naming, and to our streams. Every line keeps its number.

import type { SyntaxNodeRef, Tree } from '@lezer/common';
import { parser } from '@lezer/java';
import { SourceEditor } from '../instrument.js';
import { streamAt } from '../streams.js';

const STREAMS = 'latticelab.Streams';

export const FILE = 'Program.java';

/** The descriptor of the standard stream that a node names, if it is a string such as "/dev/stdin". */
export const streamNamedBy = (node: SyntaxNodeRef, editor: SourceEditor): number | undefined =>
  node.name === 'StringLiteral' ? streamAt(editor.textOf(node).slice(1, -1)) : undefined;

const JUDGES_ANSWERS: Record<string, string> = {
  'System.getProperty("os.name")': '"Linux"',
  'System.getenv("ONLINE_JUDGE")': '"1"',
};
const READS = /^new\s+(?:java\.io\.)?File(?:Reader|InputStream)?\s*\(/;
const WRITES = /^new\s+(?:java\.io\.)?(?:FileWriter|FileOutputStream|PrintWriter|PrintStream)\s*\(/;

/**
 * Keeps the learner's own machine from the program, so that a guard around a local file goes the judge's way. A file
 * that the program names, and does not write, is looked for in a folder that does not exist.
 */
export function hideMachine(tree: Tree, editor: SourceEditor): void {
  let writers = '';
  const names: SyntaxNodeRef[] = [];
  tree.iterate({
    enter({ name, node }) {
      if (name !== 'MethodInvocation' && name !== 'ObjectCreationExpression') return;
      const text = editor.textOf(node);
      const first = node.getChild('ArgumentList')?.firstChild?.nextSibling;
      if (Object.hasOwn(JUDGES_ANSWERS, text)) editor.replace(node, JUDGES_ANSWERS[text] ?? text);
      if (WRITES.test(text)) writers += text;
      if (READS.test(text) && first?.name === 'StringLiteral' && streamNamedBy(first, editor) === undefined)
        names.push(first);
    },
  });
  for (const node of names) {
    const literal = editor.textOf(node);
    if (!writers.includes(literal)) editor.replace(node, `"/on-the-judge/" + ${literal}`);
  }
}

export function adapted(source: string): string {
  const editor = new SourceEditor(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  const tree = parser.parse(editor.source);
  hideMachine(tree, editor);
  tree.iterate({
    enter({ name, node }) {
      const { parent } = node;
      // Only a public class must be named as its file is.
      if (name === 'public' && parent?.parent?.parent?.type.isTop) editor.replace(node, '      ');
      const stream = name === 'FieldAccess' && /^(?:java\.io\.)?FileDescriptor\.(in|out)$/.exec(editor.textOf(node));
      if (stream) editor.replace(node, `${STREAMS}.${stream[1]}Descriptor`);
      if (streamNamedBy(node, editor) === 0) editor.replace(node, `${STREAMS}.inputPath()`);
    },
  });
  return editor.toString();
}
