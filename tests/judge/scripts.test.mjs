// Python and JavaScript programs as processes. The browser's tests run the same cases.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NoVerdict, never, prepareProcess, scriptRunner } from './support/runners.mjs';
import { assertOutcome, attempt, CASES } from './support/script-cases.mjs';

for (const one of Object.values(CASES).flat())
  test(`${one.language}: ${one.name}`, async () => assertOutcome(one, await attempt(one, prepareProcess)));

test('a check of the syntax that runs out of time is no compile error', () => {
  const executor = { execute: async () => ({ ending: 'time-out', errors: '' }), close: async () => {} };
  return assert.rejects(scriptRunner(executor, 'streams', String, never), NoVerdict);
});
