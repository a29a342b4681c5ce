// Which declaration a name belongs to.
import type { AnyNode } from 'acorn';
import { ancestor, fullAncestor } from 'acorn-walk';
import { boundBy, isFunction } from './syntax.js';

interface Variable {
  name: string;
  /** Where its declaration starts. */
  from: number;
}

const isScope = ({ type }: AnyNode) =>
  /^(Program|BlockStatement|StaticBlock|SwitchStatement|For\w*Statement)$/.test(type);
const ownsVars = (node: AnyNode) => isFunction(node) || node.type === 'Program' || node.type === 'StaticBlock';

export function variablesByScope(tree: AnyNode): Map<AnyNode, Variable[]> {
  const scopes = new Map<AnyNode, Variable[]>();
  const declare = (scope: AnyNode | undefined, names: string[], from: number) =>
    scope && scopes.set(scope, [...(scopes.get(scope) ?? []), ...names.map((name) => ({ name, from }))]);
  fullAncestor(tree, (node, _, ancestors) => {
    if (isFunction(node)) declare(node, node.params.flatMap(boundBy), node.start);
    if (node.type === 'CatchClause') declare(node, boundBy(node.param), node.start);
    if (node.type === 'VariableDeclaration')
      declare(ancestors.filter(node.kind === 'var' ? ownsVars : isScope).at(-1), boundBy(node), node.start);
  });
  return scopes;
}

/** The names that a top-level statement reads, less those that it declares for itself further in. */
export function globalsRead(statement: AnyNode): string[] {
  const scopes = variablesByScope(statement);
  const declares = (scope: AnyNode, name: string) =>
    scopes.get(scope)?.some((one) => one.name === name) ||
    (scope.type === 'BlockStatement' &&
      scope.body.some((one) => one.type === 'FunctionDeclaration' && one.id.name === name));
  const names: string[] = [];
  ancestor(statement, {
    Identifier({ name }, _, ancestors) {
      if (!ancestors.some((scope) => declares(scope, name))) names.push(name);
    },
  });
  return names;
}
