// Records which names each of the judge's headers declares: node tools/judge-headers.mjs
// Run it on Linux, where clang++ uses GCC's libstdc++ and glibc. It takes about a minute.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const HEADERS = `algorithm array bitset cassert cctype cfloat cinttypes climits cmath cstddef cstdint cstdio cstdlib
  cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue set sstream stack
  string tuple unordered_map unordered_set utility vector assert.h ctype.h float.h inttypes.h limits.h malloc.h math.h
  memory.h signal.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h`.split(/\s+/);

/** Other headers declare these names too, but not enough of them to be used. @type {Record<string, string>} */
const USES = {
  ...Object.fromEntries(
    ['stringstream', 'istringstream', 'ostringstream', 'fstream', 'ifstream', 'ofstream', 'string'].map((name) => [
      name,
      `sizeof(std::${name})`,
    ]),
  ),
  array: 'sizeof(std::array<int, 1>)',
  tuple: 'sizeof(std::tuple<int>)',
  find: 'std::find("", "", 0)',
  __gcd: 'std::__gcd(1, 1)',
};

/** @param {string} input @param {string[]} flags */
const clang = (input, ...flags) =>
  spawnSync('clang++', ['-std=gnu++17', '-w', ...flags, '-x', 'c++', '-'], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });

/** @param {string[]} headers */
const including = (headers) => headers.map((header) => `#include <${header}>\n`).join('');

/** Each name is tried on two lines, in std and outside it. @param {string[]} headers @param {string[]} names */
function declaredBy(headers, names) {
  const tries = names.flatMap((name, index) => {
    const ways = Object.hasOwn(USES, name)
      ? [`decltype(${USES[name]}) *use;`]
      : [`using std::${name};`, `using ::${name};`];
    const lines = ways.map((way, at) => `#line ${2 * index + at + 1} "try"\nnamespace n${index}_${at} { ${way} }`);
    return [`#ifndef ${name}`, ...lines, '#endif'];
  });
  const quick = ['-fsyntax-only', '-ferror-limit=0', '-fno-spell-checking', '-fno-caret-diagnostics'];
  const { stderr } = clang(including(headers) + tries.join('\n'), ...quick);
  const failed = new Set(Array.from(stderr.matchAll(/^try:(\d+):\d+: error/gm), ([, line]) => Number(line)));
  return names.filter(
    (name, index) => !failed.has(2 * index + 1) || !(Object.hasOwn(USES, name) || failed.has(2 * index + 2)),
  );
}

const words = clang(including(HEADERS), '-E', '-P', '-dD').stdout.match(/\b[a-z]\w*/gi) ?? [];
// Threads and the rare floating types would take a quarter of the table, which the page downloads.
const LEFT_OUT = /^defined$|^pthread_|f(32|64|128)/i;
const candidates = [...new Set([...words, ...Object.keys(USES)])].filter((word) => !LEFT_OUT.test(word)).sort();
const builtIn = declaredBy([], candidates);
const names = declaredBy(HEADERS, candidates).filter((name) => !builtIn.includes(name));
// The smallest header comes first, since it is the one to advise.
const declared = HEADERS.map((header) => ({ header, own: new Set(declaredBy([header], names)) })).sort(
  (a, b) => a.own.size - b.own.size,
);

/** @type {Record<string, string>} */
const table = {};
for (const name of names) {
  const headers = declared.flatMap(({ header, own }) => (own.has(name) ? header : [])).join(' ');
  if (headers) table[headers] = table[headers] ? `${table[headers]} ${name}` : name;
}
writeFileSync(new URL('../web/judge/run/c/headers.json', import.meta.url), `${JSON.stringify(table, null, 2)}\n`);
