// Every small change to a JavaScript program: one operator, number, name or statement at a time.
import { nodesOf } from './search.mjs';

const ALIKE = [
  ['+', '-', '*'],
  ['*', '/', '%'],
  ['<', '<=', '>', '>='],
  ['===', '!==', '<=', '>='],
  ['&&', '||'],
  ['+=', '-=', '='],
  ['min', 'max'],
  ['floor', 'ceil', 'round'],
  ...['A B E C D F', 'i j', 'x y', 'xMin xMax yMin yMax', 'width height', 'row col', 'm n', 'N M', 'K J'].map((names) =>
    names.split(' '),
  ),
];

const others = (word) => [...new Set(ALIKE.filter((group) => group.includes(word)).flat())].filter((w) => w !== word);

/** The stretches of a node that can change, each with what it can become. */
function changesOf(node, source) {
  const text = source.slice(node.start, node.end);
  const whole = (...texts) => texts.map((to) => ({ start: node.start, end: node.end, to }));
  if (node.operator && node.right) {
    const start = source.indexOf(node.operator, node.left.end);
    const swapped = others(node.operator).map((to) => ({ start, end: start + node.operator.length, to }));
    // As if it were kept in an int, or in a float.
    const narrowed = /^[-+*/]$/.test(node.operator) && !/\dn/.test(source);
    return [...swapped, ...(narrowed ? whole(`((${text}) | 0)`, `Math.fround(${text})`) : [])];
  }
  if (node.type === 'Literal' && /^\d/.test(text)) {
    return whole(...[-1, 1].map((by) => `(${Number(node.value) + by}${node.bigint ? 'n' : ''})`));
  }
  if (text === 'Infinity') return whole('0', '1001', '100001', '1e9', '2147483647', '1e10');
  if (node.type === 'Identifier') return whole(...others(text));
  if (node.type === 'MemberExpression' && !node.computed) {
    return whole(...others(node.property.name).map((name) => text.replace(/\w+$/, name)));
  }
  if (node.type === 'ContinueStatement') return whole('break;', ';');
  return node.type === 'ExpressionStatement' ? whole(';') : [];
}

function parses(source) {
  try {
    return nodesOf(source).length > 0;
  } catch {
    return false;
  }
}

/** Each has its `source`, the `line` that changed, and a `name` that shows how. */
export function mutantsOf(source) {
  return nodesOf(source)
    .flatMap((node) => changesOf(node, source))
    .map(({ start, end, to }) => {
      const line = source.slice(0, start).split('\n').length;
      const changed = source.slice(0, start) + to + source.slice(end);
      return {
        source: changed,
        line,
        name: `${line}: ${changed
          .split('\n')
          [line - 1].replace(/\/\/.*/, '')
          .trim()}`,
      };
    })
    .filter((mutant) => parses(mutant.source));
}
