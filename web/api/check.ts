// `ll.check` and `lattice-lab check`.

import type { Engine } from '../core/engine.js';
import type { LabName } from '../core/labs.js';
import type { Language } from '../core/words.js';
import { type Findings, type Held, inputLink, judgeFlawed, judgePaste } from '../judge/check/check.js';
import { type PastedTest, pastedTestsIn } from '../judge/check/pasted-tests.js';
import { formOf } from '../judge/check/wording.js';
import { needJudge } from '../judge/labs/index.js';
import { needText, withInput } from './solve.js';
import type { Verdict } from './types.js';

export type Result = PastedTest & { findings: Findings };

/** A link keeps an equation as it was written, so an input that has one is known only by its answer. */
function isSameInput(engine: Engine, lab: LabName, given: string, other: string): boolean {
  const read = (text: string) =>
    withInput(engine, lab, text, {}, (session) => ({ link: inputLink(session, lab), answer: session.answer() }));
  const [ours, theirs] = [read(given), read(other)];
  return ours.link === theirs.link || (/[xy]/i.test(ours.link) && ours.answer === theirs.answer);
}

/** One result, or one for each test of Programmers' console text. `held` stands in for an empty `output`. */
export function checkAll(engine: Engine, lab: string, input: string, output: string, held?: Held): Result[] {
  needText(lab, input, output);
  needJudge(lab);
  return pastedTestsIn(input, output, (other) => isSameInput(engine, lab as LabName, input, other)).map((test) => ({
    ...test,
    findings: withInput(engine, lab, test.input, {}, (session) =>
      test.isForOtherInput ? judgeFlawed(session, { name: 'other-input' }) : judgePaste(session, held ?? test.output),
    ),
  }));
}

/** The verdict on the first wrong result. */
export function verdictOf(results: Result[], language: Language = 'en'): Verdict {
  const wrong = results.find(({ findings }) => !findings.correct)?.findings;
  const first = wrong?.differences[0];
  const difference = first && {
    line: first.line,
    column: first.column,
    expected: first.expected ?? null,
    actual: first.actual ?? null,
  };
  const reason = wrong && formOf(wrong)?.[language];
  return { correct: !wrong, difference: difference ?? null, causes: wrong?.causes ?? [], ...(reason && { reason }) };
}
