// Adds the test inputs to a Java program. Its text stays on the same lines, and each class starts the trip as it loads.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import { SourceEditor } from '../../instrument.js';
import { CompileFailure, type Limits, NoVerdict, type Program } from '../../runner.js';
import { streamAt } from '../../streams.js';
import { nothingToCall } from '../../usual-errors.js';
import { inBoth } from '../../words.js';
import { firstArgumentOf, hideMachine } from '../source.js';
import { tripClass } from './harness.js';
import { ADDED_BY, SLOW_SECONDS } from './sign.js';

const JAVA_LIBRARY = /^(?:javax?|jdk|sun|com\.sun|org\.(?:w3c|xml|ietf))\./;

/** What replaces each way of reopening a standard stream. */
const STREAMS: Record<string, string> = {
  File: 'System.in',
  FileInputStream: 'System.in',
  FileReader: 'new java.io.InputStreamReader(System.in)',
  FileOutputStream: 'System.out',
  FileWriter: 'new java.io.OutputStreamWriter(System.out)',
};

/** Whether an argument is a standard stream's descriptor, its path, or a File of that path. */
function opensStream(node: SyntaxNode, editor: SourceEditor): boolean {
  const inner = node.name === 'ObjectCreationExpression' && firstArgumentOf(node);
  if (inner) return opensStream(inner, editor);
  const text = editor.textOf(node);
  return /\bFileDescriptor\.\w+$/.test(text) || streamAt(text.slice(1, -1)) !== undefined;
}

/** The learner's machine may have their other files and libraries, so there such an import would pass unseen. */
function refuseForeignImports(top: SyntaxNode, ownNames: string[], editor: SourceEditor): void {
  for (const one of top.getChildren('ImportDeclaration')) {
    const name = editor.textOf(one).replace(/^import\s+(static\s+)?|\s/g, '');
    if (JAVA_LIBRARY.test(name) || ownNames.some((own) => name.replace(';', '.').startsWith(`${own}.`))) continue;
    throw new CompileFailure('', [
      { line: editor.lineAt(one.from), what: inBoth(({ java }) => java.unresolvedImport) },
    ]);
  }
}

/** Replaces a `new` that reopens a standard stream, and returns whether this node is one. */
function redirect(node: SyntaxNode, editor: SourceEditor): boolean {
  const text = editor.textOf(node);
  const [, type = ''] = /^new\s+(?:java\.io\.)?(\w+)\s*\(.*\)$/.exec(text) ?? [];
  if (!Object.hasOwn(STREAMS, type)) return false;
  const argument = firstArgumentOf(node);
  if (!argument || !opensStream(argument, editor)) return false;
  // A variable of the file's own type would not take the stream.
  const declared = node.parent?.name === 'VariableDeclarator' ? node.parent.parent?.getChild('TypeName') : undefined;
  if (declared && editor.textOf(declared) === type) editor.replace(declared, 'var');
  editor.replace(node, STREAMS[type] ?? text);
  return true;
}

export type TripLimits = Pick<Limits, 'seconds' | 'memoryBytes'>;

/** `inputs` are the packed test inputs, and `heading` names the trip in its console. */
export function writeTrip({ source, calling }: Program, heading: string, inputs: string, limits: TripLimits) {
  const editor = new SourceEditor(source);
  const tree = parser.parse(source);
  const tops = ['Class', 'Interface', 'Enum'].flatMap((kind) => tree.topNode.getChildren(`${kind}Declaration`));
  const classes = tree.topNode.getChildren('ClassDeclaration');
  if (classes.length === 0) throw new NoVerdict('unsupported', nothingToCall(calling));
  const isPublic = (one: SyntaxNode) => /\bpublic\b/.test(editor.textOf(one.getChild('Modifiers')));
  for (const one of classes) {
    const body = one.getChild('ClassBody');
    const methods = body
      ?.getChildren('MethodDeclaration')
      .map((method) => editor.textOf(method.getChild('Definition')));
    const isRun = one === classes[0] || isPublic(one);
    const main =
      calling === 'solution' && isRun && !methods?.includes('main')
        ? ' public static void main(java.lang.String[] none) {}'
        : '';
    if (body?.firstChild) editor.replace(body.firstChild, `{ static { LatticeTrip.start(); }${main}`);
  }
  tree.iterate({
    enter({ name, node }) {
      if (name === 'MethodInvocation' && editor.textOf(node).startsWith('System.exit(')) {
        editor.replace({ from: node.from, to: node.from + 'System'.length }, 'LatticeTrip');
      }
      return !(name === 'ObjectCreationExpression' && calling === 'streams' && redirect(node, editor));
    },
  });
  const home = tree.topNode.getChild('PackageDeclaration');
  const prefix = home ? `${editor.textOf(home.getChild('ScopedIdentifier') ?? home.getChild('Identifier'))}.` : '';
  const names = tops.map((one) => prefix + editor.textOf(one.getChild('Definition')));
  refuseForeignImports(tree.topNode, [...names, `${prefix}*`], editor);
  // The inputs are split over many lines, since editors cope badly with a very long one.
  const pieces = (inputs.match(/.{1,110}( |$)/g) ?? []).map((piece) => `"${piece}"`);
  const added = tripClass([
    `"${heading}"`,
    calling === 'solution',
    SLOW_SECONDS,
    limits.seconds,
    limits.memoryBytes / 2 ** 20,
    `"${names.join(' ')}"`,
    pieces.join(' +\n'),
  ]);
  const named = classes.find(isPublic) ?? classes[0];
  return {
    fileName: `${editor.textOf(named?.getChild('Definition'))}.java`,
    text: `${hideMachine(editor.toString(), 'LatticeTrip')}\n// ${ADDED_BY}: this runs the program above on each test input.\n${added}`,
  };
}
