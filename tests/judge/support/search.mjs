// web/judge/search, which the package does not export, with a runner for JavaScript that needs no process.
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { importModules } from '../../support/modules.mjs';

const MODULES = [
  'search/index',
  'search/round-trip',
  'search/constants',
  'search/tester',
  'search/run-once',
  'search/mix-ups',
  'run/runner',
  'labs/index',
];
export const search = await importModules('core/binary', ...MODULES.map((name) => `judge/${name}`));
export const engine = await search.startEngine();
export const { signal } = new AbortController();

export function nodesOf(source) {
  const nodes = [];
  full(parse(source, { ecmaVersion: 'latest' }), (node) => nodes.push(node));
  return nodes;
}

/** Loops and arrays burn fuel in place of time and memory, so a runaway ends at once, however busy the machine is. */
export function runnable(source, calling) {
  const tests = nodesOf(source).flatMap((node) => (node.type === 'ForStatement' ? node.test.start : []));
  const fuelled = tests
    .sort((a, b) => b - a)
    .reduce((text, at) => `${text.slice(0, at)}burn(1), ${text.slice(at)}`, source);
  const call = calling === 'solution' ? 'return JSON.stringify(solution(JSON.parse(argument)));' : '';
  const program = new Function('argument', 'require', 'console', 'Array', 'burn', `${fuelled}\n${call}`);
  return ({ input, rows }) => {
    let fuel = 2e6 + 3 * Math.min(rows, 3000) ** 2;
    const burn = (amount) => {
      fuel -= amount;
      if (fuel < 0) throw new RangeError('out of fuel');
    };
    const array = Object.assign((length) => burn(length) ?? Array(length), {
      from: (like, make) => burn(like.length) ?? Array.from(like, make),
    });
    const run = { ending: 'finished', status: 0, output: '', errors: '', seconds: 0, readInput: false };
    const readFileSync = (file) => (file === 0 ? Object.assign(run, { readInput: true }) && input : '');
    const log = (text) => Object.assign(run, { output: `${run.output}${text}\n` });
    try {
      const returned = program(input, () => ({ readFileSync }), { log }, array, burn);
      return { ...run, returned };
    } catch (error) {
      return { ...run, ending: 'crash', status: 1, errors: String(error) };
    }
  };
}

export async function prepare({ source, calling }) {
  const run = runnable(source, calling);
  return { run: async (call) => run(call), close: async () => {} };
}

export const judgeSource = (lab, source, options) =>
  search.judge(engine, lab, { language: 'javascript', source }, { prepare, signal, ...options });
