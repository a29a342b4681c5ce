// Python and JavaScript programs as processes. The browser's tests run the same cases.
import { test } from 'node:test';
import { prepareProcess } from './support/runners.mjs';
import { assertOutcome, attempt, CASES } from './support/script-cases.mjs';

for (const one of Object.values(CASES).flat())
  test(`${one.language}: ${one.name}`, async () => assertOutcome(one, await attempt(one, prepareProcess)));
