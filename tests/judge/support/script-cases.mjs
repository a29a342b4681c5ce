// Python and JavaScript programs, with what a judge makes of each. A process and a browser must agree on them all.
import assert from 'node:assert/strict';

const LIMITS = { seconds: 60, bytes: 2 ** 20, memoryBytes: 2 ** 27 };
const CROSS = '[[1,0,0],[0,1,0]]';
const STAR = '["*"]';

const streams = (language) => (name, source, expected) => ({
  name,
  language,
  source,
  calling: 'streams',
  input: '3 4\n',
  ...expected,
});
const solution = (language) => (name, source, expected) => ({
  name,
  language,
  source,
  calling: 'solution',
  input: CROSS,
  ...expected,
});
const [py, js, pySolution, jsSolution] = [
  streams('python'),
  streams('javascript'),
  solution('python'),
  solution('javascript'),
];
const SUM = { output: '7\n', readInput: true };
const JS_SUM = 'const sum = (text) => String(text).trim().split(" ").map(Number).reduce((a, b) => a + b)\n';
const crash = (at, says) => ({ ending: 'crash', at, says });
const NO_FILE = /a file that the judge does not have/;
const NO_SOLUTION = { refusal: 'unsupported', errors: /no function named solution/ };
const slow = (at) => ({ ending: 'time-out', limits: { seconds: 0.5 }, at });

const PYTHON = [
  py('input()', '# 합\nprint(sum(map(int, input().split())))', SUM),
  py(
    'sys.stdin.readline, CRLF and a BOM',
    '\ufeffimport sys\r\ninput = sys.stdin.readline\r\nsys.stdout.write("%d\\n" % sum(map(int, input().split())))\r\nexit(0)\r\nprint(1)',
    SUM,
  ),
  py('open(0)', 'with open(0) as file:\n  print(sum(map(int, file.read().split())))', SUM),
  py(
    'raw descriptors',
    'import os\nos.write(1, b"%d\\n" % sum(map(int, os.read(0, os.fstat(0).st_size).split())))\nos._exit(0)',
    SUM,
  ),
  ...['open(1, "w")', 'os.fdopen(1, "w")', 'io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w")))'].map((file) =>
    py(`${file}, never flushed`, `import io, os\nout = ${file}\nprint(sum(map(int, input().split())), file=out)`, {
      ...SUM,
      twice: true,
    }),
  ),
  py(
    'a local input file',
    'import sys\nsys.stdin = open("data/input.txt")\nprint(sum(map(int, input().split())))',
    crash('open(', NO_FILE),
  ),
  pySolution(
    'a local input file',
    'import sys\nsys.stdin = open("input.txt")\ndef solution(line): return ["*"]',
    crash('open(', NO_FILE),
  ),
  py(
    'a local input file behind guards',
    'import os, platform, sys\nif sys.platform != "linux" or platform.system() != "Linux" or "ONLINE_JUDGE" not in os.environ: open("in.txt")\ntry: file = open("in.txt")\nexcept FileNotFoundError: file = open("dev/stdin")\nprint(sum(map(int, file.read().split())))',
    SUM,
  ),
  py('a local output file', 'print(7, file=open("output.txt", "w"))', { output: '' }),
  ...['def f(\n  a: Tuple[int]): pass', 'def f() -> Tuple: pass', 'a: Tuple = ()', 'class A:\n  a: Tuple'].map(
    (source) =>
      py(`an annotation with no import, ${JSON.stringify(source)}`, `x = 1\n${source}`, crash('Tuple', /name Tuple/)),
  ),
  py(
    'annotations that are never evaluated, or are right',
    'from dataclasses import dataclass\n@dataclass\nclass P:\n  x: int\n  y: "Later" = 4\n  @staticmethod\n  def of(x: int, *rest: list[int]) -> "P":\n    made: Unknown = P(x)\n    return made\nprint(P.of(3).x + P.y)',
    { output: '7\n' },
  ),
  py('postponed annotations', 'from __future__ import annotations\ndef f(a: Tuple): pass\nprint(7)', { output: '7\n' }),
  py('a row of a vast negative width', 'width = -10**15\nprint(["."] * width, width * "*", "*" * 2)', {
    output: '[]  **\n',
  }),
  py(
    'a row whose width is past 64 bits',
    'width = -2**64\nrow = ["."] * width',
    crash('row =', /cannot have this length/),
  ),
  py(
    'a thread for a deep stack',
    'import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 27)\nf = lambda n: n and 1 + f(n - 1)\nthreading.Thread(target=lambda: print(f(9000))).start()',
    { output: '9000\n' },
  ),
  py('a hard-coded input', 'import sys\nprint(sys.maxsize)', { output: '9223372036854775807\n', readInput: false }),
  py(
    'state from an earlier run',
    'import builtins, math, sys\nprint(hasattr(math, "seen"), hasattr(builtins, "seen"), sys.getrecursionlimit() < 2000)\nmath.seen = builtins.seen = 1\nsys.setrecursionlimit(5000)\nsys.stdout.close()',
    { output: 'False False True\n', twice: true },
  ),
  pySolution(
    'leftover tests',
    'import json\nstars = []\ndef solution(line):\n  print("debug")\n  stars.append("*")\n  return stars\ndef main():\n  print(solution([]))\nline = json.loads(input())\nmain()\nanswer = solution(line)\nassert answer == 1 / 0\nexit()',
    { returned: STAR, twice: true },
  ),
  pySolution(
    'a flood of leftover prints',
    'def solution(line):\n  for i in range(40000): print("x" * 100)\n  return ["*"]',
    { returned: STAR },
  ),
  pySolution(
    'a local named solution',
    'def make():\n  solution = "*"\n  return solution\nSTARS = [solution for solution in make()]\ndef solution(line): return STARS',
    { returned: STAR },
  ),
  pySolution('no solution', 'def solve(line): pass', NO_SOLUTION),
  pySolution(
    'a constant that fails',
    'INF = sys.maxsize\ndef solution(line): return ["*"]',
    crash('INF =', /name sys/),
  ),
  py('a missing module', 'import a_module_of_my_own', { refusal: 'unsupported' }),
  py('a syntax error', 'x = 1\nif x = 1:\n  pass', { refusal: 'compile', at: 'if x' }),
  pySolution(
    'division by zero',
    'from fractions import Fraction\ndef solution(line):\n  for a, b, c in line:\n    m = Fraction(-a, b)',
    crash('m = ', /divides by zero\. Here a = 1, b = 0/),
  ),
  py(
    'an index out of range',
    'board = [[0] * 3] * 2\nx = 5\nboard[1][x - 1] = 1',
    crash('board[1]', /index 4 .* length of 3/),
  ),
  py(
    'an error in a comprehension',
    'i, row = 0, [1]\nprint([row[i] for i in range(3)])',
    crash('print', /index 1 .* length of 1/),
  ),
  py(
    'endless recursion with a raised limit',
    'import sys\nsys.setrecursionlimit(50000)\ndef f(): return f()\nf()',
    crash('def f', /recursion/),
  ),
  py('a float for an int', 'n = 6 / 2\nrange(n)', crash('range', /float.*n = 3\.0/)),
  py('endless recursion', 'def f(n):\n  n += 1\n  return f(n)\nf(0)', crash('return f', /recursion/)),
  py('an endless loop', 'n = 0\ndef f():\n  while True: pass\nf()', slow('while')),
  py(
    'an endless loop that catches everything',
    'while True:\n  try:\n    while True: pass\n  except: pass',
    slow('while True: pass'),
  ),
  py(
    'a slow search',
    'def key(n):\n  return -n\nseen = list(range(10**5))\nfor n in range(1, 10**9):\n  if key(n) in seen:\n    break\n  n = int(n)',
    slow('in seen'),
  ),
  py('runaway memory', 'rows = []\nwhile True:\n  rows.append(["."] * 10**6)', {
    ending: 'out-of-memory',
    at: 'append',
  }),
  py('a row of 20 billion cells', 'width = 2 * 10**10\nrow = ["."] * width', { ending: 'out-of-memory', at: 'row =' }),
  py('endless output', 'while True: print("*" * 999)', { ending: 'endless-output', at: 'print' }),
];

const JAVASCRIPT = [
  ...['"/dev/stdin"', '"dev/stdin"', '0, "utf8"', '"./dev/stdin"', 'process.stdin.fd'].map((path) =>
    js(`readFileSync(${path})`, `${JS_SUM}console.log(sum(require("fs").readFileSync(${path})))`, SUM),
  ),
  ...[js, jsSolution].map((kind) =>
    kind(
      'a local input file',
      'const fs = require("fs")\nconst text = fs.readFileSync(__dirname + "/input.txt")\nfunction solution() {}',
      crash('input.txt', NO_FILE),
    ),
  ),
  js(
    'a local input file behind guards',
    `${JS_SUM}const fs = require("fs")\nif (process.platform !== "linux" || !process.env.ONLINE_JUDGE || fs.existsSync("in.txt")) fs.readFileSync("in.txt")\nfs.readFile("in.txt", (error) => error && console.log(sum(fs.readFileSync(0))))`,
    SUM,
  ),
  js('a local output file', 'require("fs").writeFileSync("output.txt", "7")', { output: '' }),
  js(
    'readline and process.exit',
    `${JS_SUM}let text\nrequire("readline").createInterface({ input: process.stdin, output: process.stdout })\n  .on("line", (line) => { text = line })\n  .on("close", () => { console.log("%d", sum(text)); process.exit(); console.log(1) })`,
    SUM,
  ),
  js(
    'the events of stdin',
    `${JS_SUM}let text = ""\nprocess.stdin.on("data", (data) => text += data).on("end", () => process.stdout.write(sum(text) + "\\n"))`,
    SUM,
  ),
  js(
    'a module',
    `#!/usr/bin/env node\n${JS_SUM}import {\n createInterface } from "node:readline"\nfor await (const line of createInterface({ input: process.stdin })) console.log(sum(line))\nexport default sum`,
    SUM,
  ),
  js(
    'descriptors and buffers',
    `${JS_SUM}const fs = require("fs"), given = Buffer.alloc(fs.fstatSync(0).size), out = Buffer.alloc(9, "x")\nfs.readSync(0, given, 0, given.length)\nout.write(sum(given) + "\\n", 3)\nfor (let at = 3; at < 5; ) at += fs.writeSync(1, out, at, 1)`,
    SUM,
  ),
  js(
    'streams of files',
    `import { createRequire } from "module"\n${JS_SUM}const fs = createRequire(import.meta.url)("fs"), out = fs.createWriteStream(null, { fd: 1 })\nprocess.stdin.once("data", (data) => out.end(sum(data) + "\\n"))`,
    SUM,
  ),
  js('a part of fs that is not there', 'require("fs").writevSync(1, [Buffer.from("7")])', { refusal: 'unsupported' }),
  js('a hard-coded input', 'console.log(4n, -0, [1, "a"])', { output: "4n -0 [ 1, 'a' ]\n", readInput: false }),
  js('state from an earlier run', 'console.log(typeof seen, [].seen)\nseen = Array.prototype.seen = 1', {
    output: 'undefined undefined\n',
    twice: true,
  }),
  js(
    'no semicolons',
    'const a = [[1]], b = a\nb[0][0] += 1\nout: for (const x of a) for (;;) continue out\nif (b) a[0].push(3)\nelse;\nconsole.log(a[(0)]?.[0], (a)[0][1])',
    { output: '2 3\n' },
  ),
  jsSolution(
    'leftover tests',
    'const stars = []\nconst line = JSON.parse(require("fs").readFileSync(0))\nconst solution = (line) => { console.log("debug"); stars.push("*"); return stars }\nconst main = () => solution([])\nmain()\nconst [row] = solution(line)\nconsole.log(row.length)\nprocess.exit()',
    { returned: STAR, twice: true },
  ),
  jsSolution('an exported solution', 'export default function solution(line) { return ["*"] }', { returned: STAR }),
  jsSolution(
    'a local named solution',
    'function make() {\n  const solution = ["*"]\n  return solution\n}\nconst STARS = make().map((solution) => solution)\nfunction solution(line) { return STARS }',
    { returned: STAR },
  ),
  jsSolution('no solution', 'function solve(line) {}', NO_SOLUTION),
  js('a missing module', 'try { require("lodash") } catch {}', { refusal: 'unsupported' }),
  js('a syntax error', 'import fs from "fs"\nlet a = (1;\nlet b', { refusal: 'compile', at: 'let a' }),
  js(
    'an index out of range',
    'const board = [[], []]\nconst y = -1\nboard[y][0] = "*"',
    crash('board[y]', /index -1 .* length of 2/),
  ),
  js('an error in a callback', 'setTimeout(async () => {\n  missing(1)\n})', crash('missing', /name missing/)),
  js(
    'a spread that Node takes',
    'const xs = Array(110000).fill(2)\nconsole.log(Math.min(...xs, 3), Math.max.apply(null, xs))',
    { output: '2 2\n' },
  ),
  js(
    'a spread too long for Node',
    'const xs = Array(499500).fill(2)\nMath.min(...xs)',
    crash('Math.min', /499,500 values/),
  ),
  js('endless recursion', 'function f(n) {\n  n += 1\n  return f(n)\n}\nf(0)', crash('return f', /recursion/)),
  js('an endless loop', 'let n = 0\nwhile (true) try { n++ } catch {}', slow('while')),
  js(
    'a slow search',
    'function key(n) {\n  return -n\n}\nconst seen = Array.from({ length: 1e6 }, (_, i) => i)\nfor (let n = 1; ; n++) {\n  if (seen.includes(key(n))) break\n  key(n)\n}',
    slow('includes'),
  ),
  js('a logarithm', 'console.log(Math.log(243) / Math.log(3), Math.log(9) / Math.log(3))', {
    output: '5 2.0000000000000004\n',
  }),
  js('runaway memory', 'const rows = []\nfor (;;) rows.push(Array(1e6).fill("."))', {
    ending: 'out-of-memory',
    at: 'push',
  }),
  js('a runaway board', 'const side = 1e5\nconst board = [...Array(side)].map(() => Array(side).fill("."))', {
    ending: 'out-of-memory',
    at: 'map',
  }),
  js(
    'a board of copied rows',
    'const row = Array(1e4).fill("."), board = []\nfor (let y = 0; y < 4000; y++) board[y] = row.slice()',
    {
      ending: 'out-of-memory',
      at: 'slice',
    },
  ),
  js('a board of typed rows', 'const board = []\nwhile (board.length < 400) board.push(new Int32Array(2e5).fill(1))', {
    ending: 'out-of-memory',
    at: 'push',
  }),
  js(
    'boards that each fit',
    'const a = Array.from({ length: 600 }, () => new Array(1e4))\nconst b = a.map((row) => [...row]), c = a.map((row) => [...row])',
    { ending: 'out-of-memory', at: 'const b' },
  ),
  js(
    'long strings beside garbage',
    'let text = ""\nfor (let i = 0; i < 200; i++) text += Array(1e5).fill("*").length + " ".repeat(1e5)\nconsole.log(text.length)',
    { output: '20001200\n' },
  ),
  js(
    'memory that is taken and dropped',
    'const kept = [], shared = Array(1e5).fill(0)\nfor (let i = 0; i < 400; i++) {\n  kept.push(shared, [1, 2].map(() => Array(1e5).fill(i).length))\n  let row = ""\n  while (row.length < 5e4) row += "."\n}\nconsole.log(kept.length)',
    { output: '800\n' },
  ),
  js('a runaway row', 'let row = ""\nfor (let x = 0; x < 2e10; x++) row += "."', { ending: 'out-of-memory', at: '+=' }),
  js('endless output', 'const row = "*".repeat(999)\nfor (;;) console.log(row)', {
    ending: 'endless-output',
    at: 'log',
  }),
];

/** A judge's stack or objects are larger than the page's, so the page cannot tell how these would end there. */
export const UNSURE_IN_PAGE = [
  js('a deep recursion on a large input', 'const f = (n) => n && 1 + f(n - 1)\nconsole.log(f(1e6))', {
    input: '1000000\n',
    errors: /deeper than a browser allows/,
  }),
  py('a board that fits only with narrow pointers', 'board = [[0] * 10**4 for _ in range(2200)]', {
    errors: /up to twice as much/,
  }),
].map((one) => ({ ...one, refusal: 'unsupported', limits: LIMITS }));

export const CASES = { python: PYTHON, javascript: JAVASCRIPT };
for (const one of [...PYTHON, ...JAVASCRIPT]) one.limits = { ...LIMITS, ...one.limits };

/** It uses nothing from this file, so that it can be sent to a page. */
export async function attempt(one, prepare = globalThis.runners.prepare) {
  const [{ signal }, call] = [new AbortController(), { input: one.input, rows: 2 }];
  let runner;
  try {
    runner = await prepare(one, signal);
    if (one.twice) await runner.run(call, one.limits, signal);
    return await runner.run(call, one.limits, signal);
  } catch (error) {
    return { refusal: error.places ? 'compile' : error.code, places: error.places, errors: error.message };
  } finally {
    await runner?.close();
  }
}

export function assertOutcome(one, got) {
  const why = `${one.language}, ${one.name}: ${JSON.stringify({ ...got, output: got.output?.slice(0, 200) })}`;
  assert.equal(got.refusal, one.refusal, why);
  if (!one.refusal) assert.equal(got.ending, one.ending ?? 'finished', why);
  for (const field of ['output', 'returned', 'readInput']) if (field in one) assert.equal(got[field], one[field], why);
  if (one.errors) assert.match(got.errors, one.errors, why);
  assert.doesNotMatch(got.errors, /judge_|host\.cjs|blob:|\$ll/, why);
  const lines = (got.places ?? []).map(({ line }) => line);
  assert.deepEqual(lines, one.at ? [one.source.split('\n').findIndex((line) => line.includes(one.at)) + 1] : [], why);
  if (one.says) assert.match(got.places[0].what.en, one.says, why);
  if (one.at) assert.match(got.places[0].what.ko, /[가-힣]/, why);
}
