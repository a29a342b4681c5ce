import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { NoVerdict } from '../runner.js';
import { inBoth } from '../words.js';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name + suffix))).find(isProgram);
}

/** As `findProgram`, for a compiler or an interpreter that `language`, such as “C++”, cannot do without. */
export function needProgram(language: string, ...names: string[]): string {
  const path = findProgram(...names);
  if (path) return path;
  throw new NoVerdict(
    'no-runtime',
    inBoth((words) => words.noVerdict.notOnPath(language, names)),
  );
}
