// A Java program stays as it is, but that each of its classes starts the battery as it loads.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import { placesOf } from '../java/explain.js';
import { Marks } from '../marks.js';
import { NoVerdict } from '../runner.js';
import { lacking } from '../script/faults.js';
import { nothingToCall } from '../usual-errors.js';
import harness from './harness/LatticeTrip.java.in?text';
import type { Crash, Writer } from './program.js';
import { SEAM } from './sign.js';

/** What stands in for each way of opening a file, or a standard stream afresh. */
const STREAMS: Record<string, string> = {
  File: 'System.in',
  FileInputStream: 'System.in',
  FileReader: 'new java.io.InputStreamReader(System.in)',
  FileOutputStream: 'System.out',
  FileWriter: 'new java.io.OutputStreamWriter(System.out)',
};

function redirect(node: SyntaxNode, marks: Marks): boolean {
  const text = marks.textOf(node);
  const [, type = ''] = /^new\s+(?:java\.io\.)?(\w+)\s*\(.*\)$/.exec(text) ?? [];
  if (!Object.hasOwn(STREAMS, type)) return false;
  // A variable of the file's own type would not take the stream.
  const declared = node.parent?.name === 'VariableDeclarator' ? node.parent.parent?.getChild('TypeName') : undefined;
  if (declared && marks.textOf(declared) === type) marks.replace(declared, 'var');
  marks.replace(node, STREAMS[type] ?? text);
  return true;
}

export const write: Writer = ({ source, calling }, fill) => {
  const marks = new Marks(source);
  const tree = parser.parse(source);
  const tops = ['Class', 'Interface', 'Enum'].flatMap((kind) => tree.topNode.getChildren(`${kind}Declaration`));
  const classes = tree.topNode.getChildren('ClassDeclaration');
  if (classes.length === 0) throw new NoVerdict('unsupported', nothingToCall(calling));
  for (const one of classes) {
    const body = one.getChild('ClassBody');
    const methods = body?.getChildren('MethodDeclaration').map((method) => marks.textOf(method.getChild('Definition')));
    const isRun = one === classes[0] || /\bpublic\b/.test(marks.textOf(one.getChild('Modifiers')));
    const main =
      calling === 'solution' && isRun && !methods?.includes('main')
        ? ' public static void main(java.lang.String[] none) {}'
        : '';
    if (body?.firstChild) marks.replace(body.firstChild, `{ static { LatticeTrip.start(); }${main}`);
  }
  tree.iterate({
    enter({ name, node }) {
      if (name === 'MethodInvocation' && marks.textOf(node).startsWith('System.exit(')) {
        marks.replace({ from: node.from, to: node.from + 'System'.length }, 'LatticeTrip');
      }
      return !(name === 'ObjectCreationExpression' && calling === 'streams' && redirect(node, marks));
    },
  });
  const names = tops.map((one) => `${marks.textOf(one.getChild('Definition'))}.class`);
  const added = fill(harness)
    .replace('TRIP_CLASSES', () => names.join(', '))
    .replace(/^ *(\/[/*].*)?\n/gm, '');

  function readCrash(details: string): Crash {
    const [lines = '', thrown = ''] = details.split(/\n(.*)/s);
    if (thrown.includes('NoSuchMethodException: lattice')) throw new NoVerdict('unsupported', nothingToCall(calling));
    if (/ClassNotFoundException|AccessControlException|SecurityException/.test(thrown)) throw lacking(thrown);
    const status = /^LatticeTrip\$Exit: (-?\d+)/.exec(thrown.replace(/^[\w.]*\./, ''))?.[1];
    if (status) return { ending: 'crash', status: Number(status), errors: '' };
    const places = placesOf({ ending: 'ended', isLast: true, thrown, lines: lines.match(/\d+/g)?.map(Number) });
    return {
      ending: thrown.includes('OutOfMemoryError') ? 'out-of-memory' : 'crash',
      status: 1,
      errors: thrown,
      places,
    };
  }

  const named = classes.find((one) => /\bpublic\b/.test(marks.textOf(one.getChild('Modifiers')))) ?? classes[0];
  return {
    fileName: `${marks.textOf(named?.getChild('Definition'))}.java`,
    text: `${marks}\n// ${SEAM}: this runs the program above on each test input.\n${added}`,
    readCrash,
  };
};
