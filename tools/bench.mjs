// Builds, and prints the benchmark as Markdown, or only the parts named: node tools/bench.mjs [lines] [scale] …
import { cpus } from 'node:os';
import { compileWasm } from './compile.mjs';
import { main, run, Stop, say } from './setup/shell.mjs';

await main(async () => {
  run(process.execPath, ['tools/build.mjs']);
  await compileWasm('baselines');
  // This imports npm packages, which may only just have been installed.
  const { comparisons, ratioTable, scaleTable, verdictTable } = await import('../tests/bench/index.mjs');
  const parts = [...Object.keys(comparisons), 'scale', 'verdicts'];
  const names = process.argv.length > 2 ? process.argv.slice(2) : parts;
  const unknown = names.find((name) => !parts.includes(name));
  if (unknown) throw new Stop(`there is no part "${unknown}"; choose from ${parts.join(', ')}`);

  const rows = [];
  for (const [name, compare] of Object.entries(comparisons)) {
    if (!names.includes(name)) continue;
    say(`Measuring: ${name}`);
    rows.push(...(await compare()));
  }
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}.`);
  if (rows.length > 0) console.log(`\n${ratioTable(rows)}`);
  if (names.includes('scale')) console.log(`\n${await scaleTable()}`);
  if (names.includes('verdicts')) console.log(`\n${await verdictTable()}`);
});
