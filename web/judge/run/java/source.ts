// Adapts a learner's Java to a file of our naming, and to our streams. Every line keeps its number.

import type { SyntaxNodeRef } from '@lezer/common';
import { parser } from '@lezer/java';
import { SourceEditor } from '../instrument.js';
import { streamAt } from '../streams.js';

const STREAMS = 'latticelab.Streams';

export const FILE = 'Program.java';

/** The descriptor of the standard stream that a node names, if it is a string such as "/dev/stdin". */
export const streamNamedBy = (node: SyntaxNodeRef, editor: SourceEditor): number | undefined =>
  node.name === 'StringLiteral' ? streamAt(editor.textOf(node).slice(1, -1)) : undefined;

export function adapted(source: string): string {
  const editor = new SourceEditor(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  parser.parse(editor.source).iterate({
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
