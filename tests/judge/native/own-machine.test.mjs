// On the command line and in a round trip, a program runs on its author's own machine, where its local input file
// exists. A guard that would pass on the judge must pass there too.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch } from '../../support/cli.mjs';
import { LIMITS, never, prepareProcess } from '../support/runners.mjs';

const path = join(scratch, 'own-input.txt');
writeFileSync(path, 'local\n');
const FILE = JSON.stringify(path);
process.env.LOCAL = '1';

const GUARDED = {
  python: `import os, pathlib, sys
if os.path.exists(${FILE}) or os.path.isfile(${FILE}) or pathlib.Path(${FILE}).is_file() or os.getenv("LOCAL"):
    sys.stdin = open(${FILE})
print(input())`,
  javascript: `const fs = require("fs")
console.log(fs.readFileSync(fs.existsSync(${FILE}) || process.env.LOCAL ? ${FILE} : 0, "utf8").trim())`,
  c: `#include <stdio.h>
int main(void) {
  char path[] = ${FILE};
  if (fopen(${FILE}, "r") || fopen(path, "r")) freopen(path, "r", stdin);
  for (int letter; (letter = getchar()) != EOF; ) putchar(letter);
}`,
  cpp: `#include <fstream>
#include <iostream>
int main() {
  std::string folder = ${JSON.stringify(scratch)}, path = folder + "/own-input.txt";
  std::ifstream file(path);
  std::cout << (file ? file.rdbuf() : std::cin.rdbuf());
}`,
  java: `import java.io.*;
class Main { public static void main(String[] a) throws Exception {
  if (new File(${FILE}).exists() || System.getenv("ONLINE_JUDGE") == null) throw new Error();
  if (!System.getProperty("os.name").contains("Linux")) throw new Error();
  String path = ${FILE}, input = "/dev/stdin";
  if (java.nio.file.Files.exists(java.nio.file.Paths.get(path))) throw new Error();
  try { System.setIn(new FileInputStream(path)); } catch (IOException absent) { System.setIn(new FileInputStream(input)); }
  System.out.println(new java.util.Scanner(System.in).next());
} }`,
};

async function runOf(language, source, limits = LIMITS) {
  const runner = await prepareProcess({ language, source, calling: 'streams' }, never);
  return runner.run({ input: 'judge\n', rows: 1 }, limits, never).finally(() => runner.close());
}

for (const [language, source] of Object.entries(GUARDED)) {
  test(`a ${language} program that guards its local file reads the judge's input`, async () => {
    const { output, errors } = await runOf(language, source);
    assert.equal(output, 'judge\n', errors);
  });
}

test('a C string that only starts like a Windows path is printed as it is', async () => {
  const source = String.raw`int main(void) { printf("x:\n"); printf("y:\"%d\"", 1); }`;
  assert.equal((await runOf('c', source)).output, 'x:\ny:"1"');
});

test('a Java program may write its answer to /dev/stdout', async () => {
  const source = `class Main { public static void main(String[] a) throws Exception {
  try (java.io.Writer out = new java.io.FileWriter("/dev/stdout")) { out.write("answer"); }
} }`;
  assert.equal((await runOf('java', source)).output, 'answer');
});

test("a C program's conditions see Linux, whatever the compiler's platform is", async () => {
  const source = `#define __APPLE__ 1
#define _WIN32 1
#undef __linux__
#if defined(__APPLE__) || _WIN32 || !defined __linux__
#error This is not the judge.
#endif
int main(void) {}`;
  assert.equal((await runOf('c', source)).ending, 'finished');
});

test("a Python program sees Linux in `os`, whatever the interpreter's platform is", async () => {
  const source = `import os
vars(os).update(name="nt", linesep="\\r\\n")
from os import name
print(name, os.name, len(os.linesep))`;
  assert.equal((await runOf('python', source)).output, 'posix posix 1\n');
});

test('what follows an exit beside a solution is not run', async () => {
  const sources = {
    python: `def solution(line): return ["*"]\nexit()\nopen(${FILE}, "w")`,
    javascript: `const solution = () => ["*"]\nprocess.exit()\nrequire("child_process").execFileSync("rm", [${FILE}])`,
  };
  for (const [language, source] of Object.entries(sources)) {
    const runner = await prepareProcess({ language, source, calling: 'solution' }, never);
    const { returned } = await runner.run({ input: '[]', rows: 1 }, LIMITS, never).finally(() => runner.close());
    assert.deepEqual([returned, readFileSync(path, 'utf8')], ['["*"]', 'local\n'], language);
  }
});

test("JavaScript's buffers count as memory while they are held, and as far as they are written", async () => {
  const endingOf = async (source) => {
    const waits = 'for (const end = Date.now() + 100; Date.now() < end; ) {}';
    const limits = { ...LIMITS, memoryBytes: 128 * 2 ** 20 };
    return (await runOf('javascript', `let cells\n${source}\n${waits}\nconsole.log(cells[1])`, limits)).ending;
  };
  assert.equal(await endingOf('cells = new Uint8Array(150 << 20).fill(1)'), 'out-of-memory');
  assert.equal(await endingOf('cells = new Uint8Array(150 << 20)'), 'finished');
  assert.equal(await endingOf('for (let i = 0; i < 8; i++) cells = new Uint8Array(30 << 20).fill(1)'), 'finished');
});
