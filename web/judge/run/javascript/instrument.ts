// Turns a program into a function that calls its guards (guards.ts) as it runs. Lines keep their numbers.
// Whatever wraps an expression starts with a name: after a line with no semicolon, a bracket would continue that line.
import type {
  AnyNode,
  AssignmentExpression,
  BlockStatement,
  CallExpression,
  MemberExpression,
  NewExpression,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Program } from '../runner.js';
import { IS_WEBKIT } from '../sandbox/webkit.js';
import type { Job } from '../script/job.js';
import { stepCalls } from './steps.js';
import { isFunction, lineOf, memberName, parseProgram } from './syntax.js';
import { dropTests, forgive, replace, unwrapModule } from './top-level.js';

/** Gives the last arguments of a guard on memory: a new number for this site, and its line. */
type NewSite = (node: AnyNode) => string;

const textOf = (code: MagicString, { start, end }: AnyNode) => code.original.slice(start, end);
const tick = (node: AnyNode) => `--$ll.fuel<0&&$ll.tick(${lineOf(node)})`;

/** The walk reaches a node after its children, so each wrapping goes outside the earlier ones. */
const wrap = (code: MagicString, { start, end }: AnyNode, before: string, after: string) =>
  code.prependRight(start, before).appendLeft(end, after);

function wrapBody(code: MagicString, block: BlockStatement, before: string, after: string): void {
  const directives = block.body.filter((one) => 'directive' in one && one.directive);
  code.appendLeft(directives.at(-1)?.end ?? block.start + 1, `;${before}`).prependRight(block.end - 1, after);
}

/** Whether code can be put before it. Nothing may part a label from its loop, or a `for` from its declaration. */
function isStatement(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (!parent || parent.type === 'LabeledStatement' || ('directive' in node && node.directive)) return false;
  if (/^For/.test(parent.type) && 'body' in parent && parent.body !== node) return false;
  return /^(?!Block|Empty).*Statement$|^VariableDeclaration$/.test(node.type);
}

/** Wrapping a part of it would end a `?.` early. */
const inChain = (ancestors: AnyNode[]) => ancestors.some(({ type }) => type === 'ChainExpression');

/** Guards the `a[i]` in `a[i][j]` or `a[i].b`. */
function guardRow(code: MagicString, { object: row, optional }: MemberExpression, ancestors: AnyNode[]): void {
  if (row.type !== 'MemberExpression' || !row.computed || row.object.type === 'Super' || optional) return;
  if (inChain(ancestors) || ancestors.some((one) => one.type === 'NewExpression' && row.start < one.callee.end)) return;
  replace(code, row.object.end, row.property.start, ',(');
  replace(code, row.property.end, row.end, `),${lineOf(row)})`);
  code.prependRight(row.start, '$ll.row(');
}

function guardCall(code: MagicString, node: CallExpression | NewExpression, ancestors: AnyNode[], site: NewSite): void {
  const { callee } = node;
  const applied = memberName(callee) === 'apply' && callee.type === 'MemberExpression' ? callee.object : undefined;
  const name = textOf(code, applied ?? callee);
  const fold = /^Math\.(min|max)$/.test(name) ? `,${name}` : '';
  for (const [i, one] of node.arguments.entries()) {
    const list = one.type === 'SpreadElement' ? one.argument : applied && fold && i === 1 && one;
    if (list) wrap(code, list, '$ll.spread(', `,${lineOf(one)}${fold})`);
  }
  const parent = ancestors.at(-2)?.type;
  // In `list.includes(keyOf(x))`, the time after keyOf returns is this line's again.
  const feedsMore = /^(CallExpression|MemberExpression|SpreadElement)$/.test(parent ?? '');
  if (node.type === 'CallExpression' && callee.type === 'Identifier' && feedsMore && !inChain(ancestors))
    wrap(code, node, '$ll.back(', `,${lineOf(node)})`);
  const method = memberName(callee) ?? '';
  const last = node.arguments.at(-1);
  if (last && /^(push|set|add)$/.test(method))
    wrap(
      code,
      last.type === 'SpreadElement' ? last.argument : last,
      '$ll.pushing(',
      `,${holderOf(callee)},${site(node)})`,
    );
  const maker = node.arguments[method === 'map' ? 0 : name === 'Array.from' ? 1 : -1];
  if (maker && maker.type !== 'SpreadElement') wrap(code, maker, '$ll.mapping(', `,${site(node)})`);
}

/** The variable at the root of `a.b[c]`, which can be read again with no effect. */
function holderOf(node: AnyNode): string {
  if (node.type === 'MemberExpression') return holderOf(node.object);
  return node.type === 'Identifier' ? node.name : node.type === 'ThisExpression' ? 'this' : 'null';
}

/** An index is worked out again only if that can have no effect. */
function guardGrowth(code: MagicString, node: AssignmentExpression, site: NewSite): void {
  const { left, operator } = node;
  if (operator === '+=') wrap(code, node, '$ll.added(', `,${holderOf(left)},${site(node)})`);
  if (operator !== '=' || left.type !== 'MemberExpression' || !left.computed || left.object.type === 'Super') return;
  if (/[^\w$.[\] *+-]|\+\+|--|yield|await/.test(textOf(code, left))) return;
  wrap(
    code,
    node,
    '$ll.stored(',
    `,${textOf(code, left.object)},${textOf(code, left.property)},${holderOf(left)},${site(node)})`,
  );
}

/** In strict code, WebKit reuses the frame of a function that ends in a call, so an endless recursion would never overflow. */
function keepFrame(code: MagicString, result: AnyNode): void {
  if (IS_WEBKIT) wrap(code, result, '[(', ')][0]');
}

/** The result is an expression, whose value takes the guards and Node's own names. Throws a CompileFailure. */
function instrument({ source, calling }: Program, tracing: boolean): string {
  const text = source.replace(/^\uFEFF?#!/, '//');
  const tree = parseProgram(text);
  const code = new MagicString(text);
  const imports = unwrapModule(code, tree);
  const forgiven = calling === 'solution' ? dropTests(code, tree) : [];
  const steps = tracing ? stepCalls(tree) : undefined;
  let sites = 0;
  const site: NewSite = (node) => `${sites++},${lineOf(node)}`;

  fullAncestor(tree, (node, _, ancestors) => {
    if (isFunction(node)) {
      const [before = '', after = ''] = steps?.around(node, node.body, ancestors) ?? [];
      if (node.body.type === 'BlockStatement') wrapBody(code, node.body, before, after);
      else {
        keepFrame(code, node.body);
        wrap(code, node.body, `(${tick(node)},`, ')');
      }
    } else if (node.type === 'ReturnStatement' && node.argument) keepFrame(code, node.argument);
    else if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type) && 'body' in node) {
      const body = node.body as AnyNode;
      const test = 'test' in node && node.test;
      if (test) wrap(code, test, `${tick(test)},`, '');
      wrap(code, body, `{${test ? '' : tick(node)};${steps?.turn(node, body, ancestors) ?? ''}`, '}');
    } else if (node.type === 'MemberExpression') guardRow(code, node, ancestors);
    else if (node.type === 'CallExpression' || node.type === 'NewExpression') guardCall(code, node, ancestors, site);
    else if (node.type === 'AssignmentExpression') guardGrowth(code, node, site);
    else if (node.type === 'SpreadElement' && /^(new )?Array\(/.test(textOf(code, node.argument)))
      wrap(code, node.argument, '$ll.made(', `,${lineOf(node)})`);
    else if (node.type === 'MetaProperty' && node.meta.name === 'import')
      replace(code, node.start, node.end, '$ll.meta');
    else if (node.type === 'ImportExpression') code.update(node.start, node.start + 'import'.length, '$ll.import');
    if (isStatement(node, ancestors.at(-2))) {
      const inList = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(ancestors.at(-2)?.type ?? '');
      wrap(code, node, `${inList ? '' : '{'}${tick(node)};${steps?.before(node, ancestors) ?? ''}`, inList ? '' : '}');
    }
  });
  for (const node of forgiven) forgive(code, node);

  const head = tree.sourceType === 'module' ? `async function(){'use strict';${imports}` : 'function(){';
  const tail = calling === 'solution' ? `$ll.solution=typeof solution==='function'?solution:undefined` : '';
  const names = '$ll,$llf,require,module,exports,__filename,__dirname';
  return `(function(${names}){return(${head}${code}\n;${tail}}).call(exports)})\n//# sourceURL=program.js`;
}

/** What `scriptRunner` asks for. The traced code is made only if it is needed. */
export function codeFor(program: Program): (task: Job['task'], edit?: string) => string {
  const plain = instrument(program, false);
  return (task, source = program.source) =>
    task === 'trace' || source !== program.source ? instrument({ ...program, source }, task === 'trace') : plain;
}
