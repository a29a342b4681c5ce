// Records which names each of the judge's headers declares: node tools/judge-headers.mjs
// Run it on Linux, where clang uses GCC's libstdc++ and glibc. It takes a few minutes.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const C_HEADERS = `assert.h ctype.h errno.h float.h inttypes.h limits.h locale.h malloc.h math.h memory.h signal.h
  stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h strings.h sys/time.h time.h unistd.h wchar.h`.split(
  /\s+/,
);
const CPP_HEADERS =
  `algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits
  clocale cmath compare complex concepts cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque
  exception forward_list fstream functional initializer_list iomanip ios iosfwd iostream istream iterator limits list locale
  map memory new numbers numeric optional ostream queue random ranges ratio regex set span sstream stack stdexcept string
  string_view tuple type_traits typeinfo unordered_map unordered_set utility valarray variant vector`.split(/\s+/);

/** Threads and the rare floating types would take a quarter of the table, which the page downloads. */
const LEFT_OUT = /^defined$|^pthread_|f(32|64|128)/i;

/** Other headers declare these names too, but not enough of them to be used. That is recorded as `half::NAME`. */
const USES = new Map([
  ...['stringstream', 'istringstream', 'ostringstream', 'fstream', 'ifstream', 'ofstream', 'string'].map(
    (name) => /** @type {[string, string]} */ ([name, `sizeof(std::${name})`]),
  ),
  ['array', 'sizeof(std::array<int, 1>)'],
  ['tuple', 'sizeof(std::tuple<int>)'],
  ['find', 'std::find("", "", 0)'],
  ['__gcd', 'std::__gcd(1, 1)'],
]);

/** @param {string} standard @param {string[]} headers @param {string} text @param {string[]} flags */
const clang = (standard, headers, text, ...flags) =>
  spawnSync('clang', [`-std=${standard}`, '-w', ...flags, '-x', standard.includes('++') ? 'c++' : 'c', '-'], {
    input: headers.map((header) => `#include <${header}>\n`).join('') + text,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });

/** @param {string} name */
const bare = (name) => name.replace(/^\w+::/, '');

/** Statements of which one compiles if the name is declared. @param {string} standard @param {string} name */
function usesOf(standard, name) {
  if (!standard.includes('++')) return [`__typeof__(${name}) *use;`, `sizeof(struct ${name});`];
  const word = bare(name);
  if (name.startsWith('half::')) return [`using std::${word};`];
  if (USES.has(word)) return [`decltype(${USES.get(word)}) *use;`];
  return [`using std::${word};`, `namespace use = std::${word};`, ...(name === word ? [`using ::${word};`] : [])];
}

/** @param {string} standard @param {string[]} headers @param {string[]} names */
function declaredBy(standard, headers, names) {
  const tries = names.flatMap((name) => usesOf(standard, name).map((use) => ({ name, use })));
  const text = tries.map(
    ({ name, use }, index) =>
      `#ifndef ${bare(name)}\n#line ${index + 1} "try"\nvoid try${index}(void) { ${use} }\n#endif`,
  );
  const quick = ['-fsyntax-only', '-ferror-limit=0', '-fno-spell-checking', '-fno-caret-diagnostics'];
  const { stderr } = clang(standard, headers, text.join('\n'), ...quick);
  const failed = new Set(Array.from(stderr.matchAll(/^try:(\d+):\d+: error/gm), ([, line]) => Number(line)));
  return new Set(tries.flatMap(({ name }, index) => (failed.has(index + 1) ? [] : name)));
}

/** Each word of these headers. In C++ it is also given with `std::`. @param {string} standard @param {string[]} headers */
function wordsIn(standard, headers) {
  const words = new Set(clang(standard, headers, '', '-E', '-P', '-dD').stdout.match(/\b([a-z]\w*|__gcd\b)/gi));
  const kept = [...words].filter((word) => !LEFT_OUT.test(word));
  if (!standard.includes('++')) return kept;
  return kept.flatMap((word) => [word, `std::${word}`, ...(USES.has(word) ? [`half::${word}`] : [])]);
}

/**
 * Gives the headers, and the names grouped by which of them declare each: bit k of a group's key stands for header k.
 * A name is recorded under the first standard that has it.
 * @param {string[]} standards @param {string[]} headers @param {string[]} unions which add no name of their own
 */
function tableOf(standards, headers, unions = []) {
  const declared = [...headers, ...unions].map((header) => ({ header, names: new Set() }));
  const known = new Set();
  for (const standard of standards) {
    const words = wordsIn(standard, headers).filter((word) => !known.has(word));
    const builtIn = declaredBy(standard, [], words);
    const fresh = new Set([...declaredBy(standard, headers, words)].filter((name) => !builtIn.has(name)));
    for (const { header, names } of declared) {
      const likely = wordsIn(standard, [header]).filter((word) => fresh.has(word));
      for (const name of likely.length > 0 ? declaredBy(standard, [header], likely) : []) names.add(name);
    }
    for (const name of fresh) known.add(name);
  }
  // The smallest header comes first, since it is the one to advise.
  declared.sort((a, b) => a.names.size - b.names.size);
  const keyOf = (/** @type {string} */ name) =>
    `0x${declared.reduce((bits, { names }, at) => bits | (BigInt(names.has(name)) << BigInt(at)), 0n).toString(16)}`;
  /** @type {Record<string, string>} */
  const groups = {};
  for (const name of [...known].sort()) {
    const key = keyOf(name);
    // `std::` is worth recording only where it matters: <string.h> declares strlen, but not std::strlen.
    if (name.startsWith('std::') && key === keyOf(bare(name))) continue;
    groups[key] = groups[key] ? `${groups[key]} ${name}` : name;
  }
  return { headers: declared.map(({ header }) => header).join(' '), groups };
}

const tables = {
  c: tableOf(['gnu11'], C_HEADERS),
  cpp: tableOf(['gnu++17', 'gnu++20'], [...C_HEADERS, ...CPP_HEADERS], ['bits/stdc++.h']),
};
writeFileSync(new URL('../web/judge/run/c/headers.json', import.meta.url), `${JSON.stringify(tables, null, 2)}\n`);
