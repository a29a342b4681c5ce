// A JavaScript program is held in a string, so that each input gets a fresh copy of it.
import MagicString from 'magic-string';
import { crashOf } from '../javascript/crash.js';
import { parseProgram } from '../javascript/syntax.js';
import { dropTests, forgive, unwrapModule } from '../javascript/top-level.js';
import { NoVerdict, type Program } from '../runner.js';
import { lacking, placeOf } from '../script/faults.js';
import { nothingToCall } from '../usual-errors.js';
import harness from './harness/trip.js.in?text';
import type { Crash, Writer } from './program.js';
import { SEAM } from './sign.js';

const SPREAD = {
  en: 'The stack runs out in this call, probably because it is passed too many values at once. Use a loop.',
  ko: '이 호출에서 스택이 바닥납니다. 한 번에 너무 많은 값을 넘긴 것 같습니다. 반복문을 쓰세요.',
};

interface Thrown {
  name?: string;
  message?: string;
  lines?: number[];
  status?: number | string;
}

function readCrash(details: string, { source }: Program): Crash {
  const { name, message = '', lines = [], status = 1 }: Thrown = JSON.parse(details);
  if (name === 'NoSolution') throw new NoVerdict('unsupported', nothingToCall('solution'));
  if (name === 'Refused' || message.startsWith('Cannot find module')) throw lacking(message.split('\n')[0] ?? '');
  if (!name || name === 'OutOfMemory') return { ending: name ? 'out-of-memory' : 'crash', status, errors: '' };
  const rows = source.split('\n');
  const stack = lines.map((line) => ` program.js:${line}:1`).join('\n');
  const error = Object.assign(new Error(message), { name, stack });
  const { errors, fault } = crashOf(error, undefined, rows.length, false);
  // Endless recursion leaves a long stack, and a spread a short one.
  const [line = 0] = lines;
  const isSpread = fault?.kind === 'recursion' && lines.length < 6;
  return { ending: 'crash', status, errors, places: isSpread ? [{ line, what: SPREAD }] : fault && [placeOf(fault)] };
}

export const write: Writer = (program, fill) => {
  const text = program.source.replace(/^#!/, '//');
  const [tree, code] = [parseProgram(text), new MagicString(text)];
  const imports = unwrapModule(code, tree);
  if (program.calling === 'solution') for (const node of dropTests(code, tree)) forgive(code, node);
  const isModule = tree.sourceType === 'module';
  const held = `${isModule ? `'use strict';${imports}` : ''}${code}`.replace(/\\|`|\$(?=\{)/g, '\\$&');
  const added = fill(harness).replace(/^ *(\/\/.*)?\n/gm, '');
  return {
    fileName: 'lattice_test.js',
    text: `const LATTICE_SOURCE = \`${held}\n\`;\n// ${SEAM}: this runs the program above on each test input.\n${added}`,
    readCrash: (details) => readCrash(details, program),
  };
};
