// Sets up and runs every test, or only some: node tools/test.mjs [--strict] [unit] [node] [browser] [PATH...]
// A path is the start of a path below tests/, such as `marks` or `judge/search`.
// It ends by naming all that this machine could not run. With --strict, that is a failure.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { main, root, run, Stop, say } from './setup/shell.mjs';
import { lacking } from './setup/system.mjs';
import { skippedIn, suites } from './suites.mjs';

/** @param {string} name @param {string[]} files @returns {Promise<string[]>} what was left out */
async function runSuite(name, files) {
  const suite = /** @type {import('./suites.mjs').Suite} */ (suites[name]);
  say(`Testing: ${name}`);
  const missing = lacking(...suite.needs);
  if (missing.length > 0) return [`the whole suite, for lack of ${missing.join(', ')}`];
  const parts = Object.entries(suite.wants).flatMap(([want, part]) =>
    lacking(want).map((lacked) => `${part}, for lack of ${lacked}`),
  );
  const report = join(root, 'build/reports', `${name}.xml`);
  await suite.run(report, files);
  return [...parts, ...skippedIn(readFileSync(report, 'utf8')).map((test) => `skipped "${test}"`)];
}

await main(async () => {
  const args = process.argv.slice(2);
  const named = args.filter((arg) => Object.hasOwn(suites, arg));
  const paths = args.filter((arg) => arg !== '--strict' && !named.includes(arg));
  const files = readdirSync(join(root, 'tests'), { recursive: true, encoding: 'utf8' }).filter(
    (file) => paths.length === 0 || paths.some((path) => file.startsWith(path)),
  );
  const filesOf = (/** @type {string} */ name) => files.filter((file) => suites[name]?.files.test(file));
  const names = (named.length > 0 ? named : Object.keys(suites)).filter((name) => filesOf(name).length > 0);
  const unknown = paths.find((path) => !names.flatMap(filesOf).some((file) => file.startsWith(path)));
  if (unknown)
    throw new Stop(`"${unknown}" is neither a suite (${Object.keys(suites).join(', ')}) nor a path of tests to run`);

  run(process.execPath, ['tools/build.mjs']);
  mkdirSync(join(root, 'build/reports'), { recursive: true });
  const leftOut = [];
  for (const name of names) leftOut.push(...(await runSuite(name, filesOf(name))).map((what) => `  ${name}: ${what}`));

  if (leftOut.length === 0) return say('Nothing was left out');
  say(`Left out on this machine:\n${leftOut.join('\n')}`);
  if (args.includes('--strict')) throw new Stop('--strict allows nothing to be left out');
  if (names.every((name) => lacking(...(suites[name]?.needs ?? [])).length > 0)) throw new Stop('no test could run');
});
