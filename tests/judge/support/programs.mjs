// Builds the walkthroughs' solutions and the mistaken programs into commands that read standard input.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { finish, root, scratch, start } from '../../support/cli.mjs';

export const LANGUAGES = ['c', 'cpp', 'py', 'java', 'js'];

/** What makes a Programmers `solution` a command, for `stress`. */
const WRAPPERS = {
  py: `
import json
print("\\n".join(solution(json.loads(input()))))`,
  js: `
console.log(solution(JSON.parse(require('node:fs').readFileSync(0, 'utf8'))).join('\\n'));`,
  java: `
class Main {
  public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    int[][] line = new int[in.nextInt()][3];
    for (int[] row : line) for (int i = 0; i < 3; i++) row[i] = in.nextInt();
    System.out.println(String.join("\\n", new Solution().solution(line)));
  }
}`,
  c: `
#include <stdio.h>
int main(void) {
  static int cells[1000][3], *line[1000], n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    line[i] = cells[i];
    scanf("%d %d %d", &line[i][0], &line[i][1], &line[i][2]);
  }
  for (char **row = solution(line, n, 3); *row; row++) puts(*row);
}`,
  cpp: `
#include <iostream>
int main() {
  size_t count;
  std::cin >> count;
  std::vector<std::vector<int>> line(count, std::vector<int>(3));
  for (auto &row : line) std::cin >> row[0] >> row[1] >> row[2];
  for (auto &row : solution(line)) std::cout << row << '\\n';
}`,
};

async function compile(command) {
  const { status, stderr } = await finish(start(command));
  assert.equal(status, 0, stderr);
}

export async function build(language, source, cFlags = []) {
  const folder = mkdtempSync(join(scratch, 'program-'));
  const file = join(
    folder,
    { c: 'main.c', cpp: 'main.cpp', py: 'main.py', java: 'Main.java', js: 'main.cjs' }[language],
  );
  writeFileSync(file, source);
  if (language === 'py') return ['python3', '-S', file];
  if (language === 'js') return [process.execPath, file];
  if (language === 'java') {
    await compile(['javac', '-J-XX:TieredStopAtLevel=1', file]);
    return ['java', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', folder, 'Main'];
  }
  await compile([
    ...(language === 'cpp' ? ['clang++', '-std=c++17'] : ['clang']),
    '-O1',
    ...cFlags,
    file,
    '-lm',
    '-o',
    join(folder, 'main'),
  ]);
  return [join(folder, 'main')];
}

export function solutionSource(lab, language) {
  const name = language !== 'java' ? `solution.${language}` : lab === 'lines' ? 'Solution.java' : 'Main.java';
  return readFileSync(join(root, 'web/labs', lab, 'solutions', name), 'utf8');
}

export const buildSolution = (lab, language) =>
  build(language, solutionSource(lab, language) + (lab === 'lines' ? WRAPPERS[language] : ''));

/** The wrappers in C, C++ and Java read a count and rows; the others read JSON. */
export const formatFor = (language) => (language === 'py' || language === 'js' ? 'json' : 'rows');

/** A file of tests/judge/mistakes. Its signed overflow wraps, as on the judges' machines. */
export const buildMistaken = (name) =>
  build(extname(name).slice(1), readFileSync(join(root, 'tests/judge/mistakes', name), 'utf8'), ['-fwrapv']);
