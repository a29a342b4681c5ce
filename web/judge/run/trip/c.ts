// A C or C++ program stays as it is. Before its `main` can start, a copy of the process is made for each input.
import prelude from '../c/harness/prelude.h?text';
import { rewrite, tokensOf } from '../c/tokens.js';
import { callerOf, tidy } from '../c/unit.js';
import { lacking } from '../script/faults.js';
import harness from './harness/trip.c.in?text';
import type { Crash, Writer } from './program.js';
import { SEAM } from './sign.js';

function readCrash(details: string): Crash {
  if (details === 'fork') throw lacking('fork');
  return { ending: 'crash', status: details.startsWith('SIG') ? details : Number(details), errors: '' };
}

export const write: Writer = (program, fill) => {
  const isSolution = program.calling === 'solution';
  const own = rewrite(tidy(program), (token, near) => {
    // What is left of `freopen("input.txt", "r", stdin)` is a bracket whose value is that stream.
    if (token === 'freopen' || (token === 'std' && near(2) === 'freopen') || (token === '::' && near(1) === 'freopen'))
      return '';
    return isSolution && token === 'main' ? 'lattice_own_main' : token;
  });
  const tokens = tokensOf(own).map(({ text }) => text);
  const macros = new Set(tokens.filter((_, at) => tokens[at - 2] === '#' && tokens[at - 1] === 'define'));
  const caller = [prelude.replace(/^#pragma once$/m, ''), callerOf(program).replace(/^#line.*$/m, '')];
  const added = [
    // The call comes first, since the program's types may be macros; and those must not reach the headers.
    ...(isSolution ? caller : []).map((text) => text.replace('signed main()', 'static signed lattice_call(void)')),
    ...[...macros].map((name) => `#undef ${name}`),
    fill(harness),
  ];
  const brief = `${added.join('\n')}\n`.replace(/^ *(\/[/*].*)?\n/gm, '');
  return {
    fileName: `lattice_test.${program.language}`,
    text: `${own}\n\n// ${SEAM}: this runs the program above on each test input.\n${brief}`,
    readCrash,
  };
};
