// Runs libFuzzer: npm run fuzz -- [target] [seconds]. By default, every target in turn for ten minutes each.
// A find is written to tests/fuzz/inputs/, where `npm test` replays it from then on.
import { mkdirSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { compileNative, NATIVE_NEEDS } from './compile.mjs';
import { needPackages } from './setup/packages.mjs';
import { main, root, run, Stop, say } from './setup/shell.mjs';
import { need } from './setup/system.mjs';

const sources = join(root, 'tests/fuzz');

/** @param {string} target @param {number} seconds */
async function fuzz(target, seconds) {
  const folder = await compileNative(`fuzz_${target}`);
  const corpus = join(root, 'build/corpus', target);
  const kept = join(sources, 'inputs', target);
  mkdirSync(corpus, { recursive: true });
  say(`Fuzzing ${target} for ${seconds} s`);
  const flags = [`-max_total_time=${seconds}`, '-max_len=512', '-timeout=20', '-print_final_stats=1'];
  // Left alone, libFuzzer keeps its inputs under 100 bytes for the whole of ten minutes.
  flags.push('-len_control=0');
  flags.push(`-dict=${join(sources, 'words.dict')}`, `-artifact_prefix=${kept}${sep}`);
  run(join(folder, 'tests', `fuzz_${target}`), [...flags, corpus, kept], { stdio: 'inherit' });
}

await main(async () => {
  const targets = readdirSync(join(sources, 'inputs'));
  const args = process.argv.slice(2);
  const seconds = Number(args.find((arg) => /^[1-9]\d*$/.test(arg)) ?? 600);
  const named = args.filter((arg) => arg !== String(seconds));
  const unknown = named.find((name) => !targets.includes(name));
  if (unknown) throw new Stop(`there is no target "${unknown}"; choose from ${targets.join(', ')}`);
  needPackages();
  need(...NATIVE_NEEDS, 'libFuzzer');
  for (const target of named.length > 0 ? named : targets) await fuzz(target, seconds);
});
