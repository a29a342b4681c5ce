// Python and JavaScript programs as processes. The browser's tests run the same cases.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS, NoVerdict, never, prepareProcess, scriptRunner } from '../support/runners.mjs';
import { assertOutcome, attempt, CASES } from '../support/script-cases.mjs';

for (const one of Object.values(CASES).flat())
  test(`${one.language}: ${one.name}`, async () => assertOutcome(one, await attempt(one, prepareProcess)));

/** The outputs, or else the endings, of runs on these inputs in turn. */
async function runsOf(language, source, inputs, limits = LIMITS) {
  const runner = await prepareProcess({ language, source, calling: 'streams' }, never);
  const results = [];
  for (const input of inputs) {
    const { ending, output } = await runner.run({ input, rows: 1 }, limits, never);
    results.push(ending === 'finished' ? output : ending);
  }
  await runner.close();
  return results;
}

test('no run sees the globals, built-ins, modules, files, timers or output that an earlier one has left', async () => {
  const sources = {
    python: `import builtins, json, os, sys, textwrap
print([hasattr(one, "seen") for one in (builtins, json.JSONDecoder, textwrap)], os.path.exists("seen"))
builtins.seen = json.JSONDecoder.seen = textwrap.seen = open("seen", "w")
print("unflushed", end="")`,
    javascript: `const holders = [globalThis, RegExp.prototype, Promise, Buffer, require("readline"), process.env]
console.log(holders.some((one) => "seen" in one), require("fs").existsSync("seen"), "\u2028".length)
for (const one of holders) one.seen = 1
require("fs").writeFileSync("seen", "")
setTimeout(() => console.log("late"))
process.exit()`,
  };
  const outputs = { python: '[False, False, False] False\nunflushed', javascript: 'false false 1\n' };
  for (const [language, source] of Object.entries(sources))
    assert.deepEqual(await runsOf(language, source, ['', '', '', '']), Array(4).fill(outputs[language]));
});

test('a run that kills its interpreter, or cannot be stopped, leaves the next one whole', async () => {
  const sources = {
    python: 'import os\ntask = input()\nif task == "die": os.abort()\nif task == "hang": sum(range(10**15))\nprint(7)',
    javascript: `const task = require("fs").readFileSync(0, "utf8")
if (task === "die") process.kill(process.pid, "SIGKILL")
if (task === "hang") eval("for (;;);")
console.log(7)`,
  };
  const results = Object.entries(sources).map(([language, source]) =>
    runsOf(language, source, ['live', 'hang', 'live', 'die', 'live'], { ...LIMITS, seconds: 1 }),
  );
  for (const one of await Promise.all(results)) assert.deepEqual(one, ['7\n', 'time-out', '7\n', 'crash', '7\n']);
});

test('JavaScript has all of Node on every run, even a part that only a later input needs', async () => {
  const later =
    'if (require("fs").readFileSync(0, "utf8")) console.log(structuredClone(7), require("util").inspect(8))';
  assert.deepEqual(await runsOf('javascript', later, ['', '', 'x', 'x']), ['', '', '7 8\n', '7 8\n']);
  const always = 'console.log(Buffer.from("*").toString("hex"))';
  assert.deepEqual(await runsOf('javascript', always, ['', '']), ['2a\n', '2a\n']);
});

test('a check of the syntax that runs out of time is no compile error', () => {
  const executor = { execute: async () => ({ ending: 'time-out', errors: '' }), close: async () => {} };
  return assert.rejects(scriptRunner(executor, 'streams', String, never), NoVerdict);
});
