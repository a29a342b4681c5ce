// Adds the calls by which recorder.ts follows a program, statement by statement.
import type { AnyNode, Program } from 'acorn';
import { variablesByScope } from './scopes.js';
import { boundBy, isFunction, lineOf, memberName } from './syntax.js';

function nameOf(node: AnyNode, parent: AnyNode | undefined): string {
  if ('id' in node && node.id?.type === 'Identifier') return node.id.name;
  if (parent?.type === 'VariableDeclarator') return boundBy(parent.id).join();
  if (parent && 'key' in parent && parent.key.type === 'Identifier') return parent.key.name;
  const method = parent?.type === 'CallExpression' && memberName(parent.callee);
  return method ? `(${method})` : '(function)';
}

/** Code to run before a statement, at the start of each turn of a loop, and around a function's body. */
export function stepCalls(tree: Program) {
  const scopes = variablesByScope(tree);
  /** Each variable has a getter of its own, since one may not be initialised yet. */
  const at = (line: number, ancestors: AnyNode[], position: number) => {
    const own = ancestors.slice(Math.max(0, ancestors.map(isFunction).lastIndexOf(true)));
    const variables = own.flatMap((scope) => scopes.get(scope) ?? []).filter(({ from }) => from <= position);
    const names = new Set(variables.sort((a, b) => a.from - b.from).map(({ name }) => name));
    return `$ll.recorder.at($llf,${line},{${[...names].map((name) => `${name}:()=>${name}`)}});`;
  };
  return {
    turn: (loop: AnyNode, body: AnyNode, ancestors: AnyNode[]) => at(lineOf(loop), ancestors, body.start - 1),

    /** An arrow function with no braces counts as part of the line that calls it. */
    around: (node: AnyNode, body: AnyNode, ancestors: AnyNode[]): [string, string] => [
      `const $llf=$ll.recorder.frame(${JSON.stringify(nameOf(node, ancestors.at(-2)))});${at(lineOf(node), ancestors, body.start)}try{`,
      '}finally{$ll.recorder.leave($llf)}',
    ],

    before: (node: AnyNode, ancestors: AnyNode[]) => at(lineOf(node), ancestors.slice(0, -1), node.start),
  };
}
