// Adapts a learner's Java to a file of our naming, and to our streams. Every line keeps its number.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import { SourceEditor } from '../instrument.js';

export const FILE = 'Program.java';

const JUDGES_ANSWERS = new Map([
  ['System.getProperty("os.name")', '"Linux"'],
  ['System.getenv("ONLINE_JUDGE")', '"1"'],
]);

/** The library's calls whose first argument may be a path. */
const TAKES_PATH =
  /^(new\s+(java\.io\.)?(File(Reader|Writer|(In|Out)putStream)?|RandomAccessFile|Print(Writer|Stream))|(java\.nio\.file\.)?(Paths\.get|Path\.of))\s*$/;

/** A node's children, without the comments between them. */
export function partsOf(node: SyntaxNode | null): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let part = node?.firstChild; part; part = part.nextSibling) if (!part.type.isSkipped) parts.push(part);
  return parts;
}

/** Nothing if the node is not a call, or has no arguments. */
export const firstArgumentOf = (node: SyntaxNode): SyntaxNode | undefined =>
  partsOf(node.getChild('ArgumentList')).slice(1, -1)[0];

/**
 * Keeps the learner's own machine from the program, so that a guard around a local file goes the judge's way.
 * `harness` is the package or class that holds harness/Disk.java.
 */
export function hideMachine(source: string, harness: string): string {
  const editor = new SourceEditor(source);
  parser.parse(source).iterate({
    enter({ name, node }) {
      if (name !== 'MethodInvocation' && name !== 'ObjectCreationExpression') return;
      const answer = JUDGES_ANSWERS.get(editor.textOf(node));
      if (answer) editor.replace(node, answer);
      const first = firstArgumentOf(node);
      if (first && TAKES_PATH.test(editor.source.slice(node.from, first.parent?.from)))
        editor.wrap(first, `${harness}.Disk.path(`, ')');
    },
  });
  return editor.toString();
}

export function adapted(source: string): string {
  const editor = new SourceEditor(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  parser.parse(editor.source).iterate({
    enter({ name, node }) {
      // Only a public class must be named as its file is.
      if (name === 'public' && node.parent?.parent?.parent?.type.isTop) editor.replace(node, '      ');
      const stream = name === 'FieldAccess' && /^(?:java\.io\.)?FileDescriptor\.(in|out)$/.exec(editor.textOf(node));
      if (stream) editor.replace(node, `latticelab.Streams.${stream[1]}Descriptor`);
    },
  });
  return hideMachine(editor.toString(), 'latticelab');
}
