// Adapts a learner's Java to a file of our naming, and to our streams. Every line keeps its number.
import { parser } from '@lezer/java';
import { SourceEditor } from '../instrument.js';

const STREAMS = 'latticelab.Streams';
const READS_A_FILE = /^(java\.io\.)?(FileInputStream|FileReader|File)$/;

export const FILE = 'Program.java';

/** `dropped` are the lines of imports that this machine cannot resolve. */
export function adapted(source: string, dropped: number[]): string {
  const editor = new SourceEditor(source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  parser.parse(editor.source).iterate({
    enter({ name, node }) {
      const { parent } = node;
      // Only a public class must be named as its file is.
      if (name === 'public' && parent?.parent?.parent?.type.isTop) editor.replace(node, '      ');
      if (name === 'ImportDeclaration' && dropped.includes(editor.lineAt(node.from))) {
        editor.replace(node, editor.textOf(node).replace(/./g, ' '));
      }
      const stream = name === 'FieldAccess' && /^(?:java\.io\.)?FileDescriptor\.(in|out)$/.exec(editor.textOf(node));
      if (stream) editor.replace(node, `${STREAMS}.${stream[1]}Descriptor`);
      const made =
        name === 'StringLiteral' && parent?.parent?.name === 'ObjectCreationExpression' && parent.prevSibling;
      if (made && READS_A_FILE.test(editor.textOf(made)) && !/out/i.test(editor.textOf(node))) {
        editor.replace(node, `${STREAMS}.inputPath()`);
      }
    },
  });
  return editor.toString();
}
