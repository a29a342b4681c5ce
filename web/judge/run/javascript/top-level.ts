// Rewrites a program's top level, with its lines kept: a module becomes CommonJS, and a `solution` loses its tests.
import type { AnyNode, ImportDeclaration, Program } from 'acorn';
import type MagicString from 'magic-string';
import { globalsRead } from './scopes.js';
import { boundBy, isFunction } from './syntax.js';

/** Replaces a stretch, and keeps its line breaks. */
export function replace(code: MagicString, start: number, end: number, text: string): void {
  code.update(start, end, text + code.original.slice(start, end).replace(/[^\r\n]/g, ''));
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const module = `$ll.require(${source.raw})`;
  const bindings = specifiers.map((one) => {
    const imported =
      one.type === 'ImportSpecifier' && (one.imported.type === 'Identifier' ? one.imported.name : one.imported.value);
    return `const ${one.local.name}=${module}${imported && imported !== 'default' ? `[${JSON.stringify(imported)}]` : ''};`;
  });
  return bindings.join('');
}

/** Takes `import` and `export` out of the code and the tree. Returns the imports, which run first wherever they stand. */
export function unwrapModule(code: MagicString, tree: Program): string {
  let imports = '';
  tree.body = tree.body.flatMap((node): Program['body'] => {
    if (!/^(Import|Export)/.test(node.type)) return [node];
    if (node.type === 'ImportDeclaration') imports += asRequire(node);
    const inner = 'declaration' in node ? node.declaration : undefined;
    if (!inner) replace(code, node.start, node.end, ';');
    else if (inner.type === 'VariableDeclaration' || (/Declaration$/.test(inner.type) && 'id' in inner && inner.id)) {
      replace(code, node.start, inner.start, ';');
      return [inner as Program['body'][number]];
    } else replace(code, node.start, inner.start, ';$ll.module.exports=');
    return [];
  });
  return imports;
}

/** The names that a statement gives to functions or classes, if it does nothing else. */
function defined(node: AnyNode): string[] | undefined {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') return boundBy(node.id);
  if (node.type === 'VariableDeclaration' && node.declarations.every(({ init }) => isFunction(init)))
    return boundBy(node);
  const { expression } = node.type === 'ExpressionStatement' ? node : {};
  if (expression?.type === 'AssignmentExpression' && isFunction(expression.right)) return boundBy(expression.left);
  return undefined;
}

/**
 * A test call is not even run, since it could leave its stars in a global. Any other statement may fail unnoticed,
 * but for a missing file, or a declaration that has nothing to do with tests or input. Returns those that may, for `forgive`.
 */
export function dropTests(code: MagicString, tree: Program): AnyNode[] {
  const uses = new Map(tree.body.map((node) => [node, globalsRead(node)]));
  const mentions = (node: Program['body'][number], names: Set<string>) =>
    uses.get(node)?.some((name) => names.has(name));
  const callers = new Set(['solution']);
  for (let known = 0; known < callers.size; ) {
    known = callers.size;
    for (const node of tree.body)
      if (mentions(node, callers)) for (const name of defined(node) ?? []) callers.add(name);
  }
  const outside = new Set(['require', 'process', 'fs', 'readline', 'prompt']);
  const forgiven: AnyNode[] = [];
  tree.body = tree.body.filter((node) => {
    if (defined(node) || boundBy(node).includes('solution') || ('directive' in node && node.directive)) return true;
    const isTest = mentions(node, callers);
    if (isTest || mentions(node, outside) || node.type !== 'VariableDeclaration') {
      for (const name of boundBy(node)) outside.add(name);
      if (isTest) replace(code, node.start, node.end, ';');
      else forgiven.push(node);
    }
    return !isTest;
  });
  return forgiven;
}

/** What follows `process.exit` never runs for its author, and may do harm, so it does not run here either. */
export function forgive(code: MagicString, node: AnyNode): void {
  if (node.type === 'VariableDeclaration') code.update(node.start, node.start + node.kind.length, 'var');
  code
    .prependRight(node.start, 'if(!$ll.hasExited)try{')
    .appendLeft(node.end, `}catch(error){if(error?.code==='ENOENT')throw error}`);
}
