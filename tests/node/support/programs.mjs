// Builds the walkthroughs' solutions and the mistaken programs into commands that read standard input.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { finish, root, scratch, start } from './cli.mjs';

export const LANGUAGES = ['c', 'cpp', 'py', 'java', 'js'];

const CPP_WRAPPER = `
#include <iostream>
int main() {
  size_t count;
  std::cin >> count;
  std::vector<std::vector<int>> line(count, std::vector<int>(3));
  for (auto &row : line) std::cin >> row[0] >> row[1] >> row[2];
  for (auto &row : solution(line)) std::cout << row << '\\n';
}`;

/** The code block that docs/checking.md gives to wrap a Programmers `solution`, so that the page is tested too. */
function wrapper(language) {
  if (language === 'cpp') return CPP_WRAPPER;
  const fence = { c: 'c', py: 'python', java: 'java', js: 'js' }[language];
  const [, section] = readFileSync(join(root, 'docs/checking.md'), 'utf8').split('### Wrapping');
  return section.split(`\`\`\`${fence}\n`)[1].split('```')[0];
}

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
  build(language, solutionSource(lab, language) + (lab === 'lines' ? wrapper(language) : ''));

/** The wrappers in C, C++ and Java read a count and rows; the others read JSON. */
export const formatFor = (language) => (language === 'py' || language === 'js' ? 'json' : 'rows');

/** A file of tests/node/mistakes. Its signed overflow wraps, as on the judges' machines. */
export const buildMistaken = (name) =>
  build(extname(name).slice(1), readFileSync(join(root, 'tests/node/mistakes', name), 'utf8'), ['-fwrapv']);
