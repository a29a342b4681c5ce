// A learner's Java, as it is compiled: in a file of our naming, and on our streams. No line moves.
import { parser } from '@lezer/java';
import { Marks } from '../marks.js';

const STREAMS = 'latticelab.Streams';
const READS_A_FILE = /^(java\.io\.)?(FileInputStream|FileReader|File)$/;

export const FILE = 'Program.java';

/** `dropped` are the lines of imports that this machine cannot resolve. */
export function adapted(source: string, dropped: number[]): string {
  const marks = new Marks(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  parser.parse(marks.source).iterate({
    enter({ name, node }) {
      const { parent } = node;
      // Only a public class must be named as its file is.
      if (name === 'public' && parent?.parent?.parent?.type.isTop) marks.replace(node, '      ');
      if (name === 'ImportDeclaration' && dropped.includes(marks.lineAt(node.from))) {
        marks.replace(node, marks.textOf(node).replace(/./g, ' '));
      }
      const stream = name === 'FieldAccess' && /^(?:java\.io\.)?FileDescriptor\.(in|out)$/.exec(marks.textOf(node));
      if (stream) marks.replace(node, `${STREAMS}.${stream[1]}Descriptor`);
      const made =
        name === 'StringLiteral' && parent?.parent?.name === 'ObjectCreationExpression' && parent.prevSibling;
      if (made && READS_A_FILE.test(marks.textOf(made)) && !/out/i.test(marks.textOf(node))) {
        marks.replace(node, `${STREAMS}.inputPath()`);
      }
    },
  });
  return marks.toString();
}
