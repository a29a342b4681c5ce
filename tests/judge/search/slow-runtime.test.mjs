// A runtime that is slower than the judge's, as Pyodide is, must not turn a right program into a time-out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { judgeSource, runnable } from '../support/search.mjs';

const RIGHT = `// The learner's.\n${readFileSync(new URL('../../../web/labs/lines/solutions/solution.js', import.meta.url))}`;

/** The verdict on a right program that takes this long on 1,000 lines, where the model solution takes no time. */
async function verdictOf(seconds, slowness) {
  async function prepare({ source, calling }) {
    const runOn = runnable(source, calling);
    async function run(call, limits) {
      const taken = source === RIGHT && JSON.parse(call.input).length === 1000 ? seconds : 0;
      if (taken <= limits.seconds) return { ...runOn(call), seconds: taken };
      return { ending: 'time-out', status: 'SIGKILL', output: '', errors: '', seconds: limits.seconds };
    }
    return { run, slowness, close: async () => {} };
  }
  const { verdict, speed } = await judgeSource('lines', RIGHT, { prepare });
  return [verdict, speed.limitSeconds];
}

test("the judge's 10 s for a large input grow with the runtime's slowness", async () => {
  assert.deepEqual(await verdictOf(20, 3), ['accepted', 30]);
  assert.deepEqual(await verdictOf(20), ['time-limit', 10]);
});
