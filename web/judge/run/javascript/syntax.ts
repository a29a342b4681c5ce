// Reading a program's syntax tree.
import { type AnyNode, type Options, type Program, parse } from 'acorn';
import { CompileFailure } from '../runner.js';
import { placeOf } from '../script/errors.js';

const OPTIONS: Options = { ecmaVersion: 'latest', locations: true, preserveParens: true };

type ParseError = SyntaxError & { pos: number; loc: { line: number } };

/** As CommonJS, or else as a module. If it is neither, the reading that got further has the true error. */
export function parseProgram(source: string): Program {
  const errors: ParseError[] = [];
  for (const sourceType of ['script', 'module'] as const) {
    try {
      return parse(source, { ...OPTIONS, sourceType, allowReturnOutsideFunction: sourceType === 'script' });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      errors.push(error as ParseError);
    }
  }
  const { message, loc } = errors.reduce((first, second) => (second.pos > first.pos ? second : first));
  const reason = message.replace(/ \(\d+:\d+\)$/, '');
  // An unclosed bracket is noticed only at the end, which may be past the last line.
  const line = Math.min(loc.line, source.trimEnd().split('\n').length);
  throw new CompileFailure(`program.js:${line}\nSyntaxError: ${reason}\n`, [
    placeOf({ line, kind: 'syntax', values: [reason] }),
  ]);
}

export const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 0;

export const isFunction = (node?: AnyNode | null) =>
  node?.type === 'FunctionDeclaration' ||
  node?.type === 'FunctionExpression' ||
  node?.type === 'ArrowFunctionExpression';

/** The `name` of `object.name`. */
export const memberName = (node: AnyNode): string | undefined =>
  node.type === 'MemberExpression' && !node.computed && node.property.type === 'Identifier'
    ? node.property.name
    : undefined;

/** The names that a pattern or a declaration binds. */
export function boundBy(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => boundBy(id));
    case 'ArrayPattern':
      return node.elements.flatMap(boundBy);
    case 'ObjectPattern':
      return node.properties.flatMap((one) => boundBy(one.type === 'Property' ? one.value : one));
    case 'RestElement':
      return boundBy(node.argument);
    case 'AssignmentPattern':
      return boundBy(node.left);
    default:
      return [];
  }
}
