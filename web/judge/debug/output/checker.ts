// Checks a pasted output against the figure's input, or against another. No DOM.

import type { Engine } from '../../../core/engine.js';
import { faultIn, LatticeError } from '../../../core/errors.js';
import type { LabName } from '../../../core/labs.js';
import { writeLink } from '../../../core/link.js';
import { Session } from '../../../core/session.js';
import type { Fault } from '../../../core/status.js';
import { type Findings, inputLink, judgePaste } from '../../check/check.js';
import { pastedTestOf } from '../../check/pasted-tests.js';
import { type ConsoleTest, splitConsole } from '../../sites/console.js';

/** This is more tests than a console shows, and few enough to check on every keystroke. */
const MOST_TESTS = 100;

/** A test of the console, judged on its own input. Without a `link`, that input could not be read. */
export type JudgedTest = ConsoleTest & { link?: string; correct: boolean };

function orError<Result>(work: () => Result): Result | Fault {
  try {
    return work();
  } catch (error) {
    if (error instanceof LatticeError) return faultIn(error);
    throw error;
  }
}

/** The figure's own session is solved already, and keeps the wrong cells for its picture. */
export const checkOnFigure = (session: Session, output: string | null): Findings | Fault =>
  orError(() => judgePaste(session, output));

export function checkOnInput(
  engine: Engine,
  lab: LabName,
  input: string,
  output: string | null,
): { link?: string; correct: boolean } {
  const judged = orError(() =>
    Session.with(engine, writeLink({ lab }), input, (session) => ({
      link: inputLink(session, lab),
      correct: judgePaste(session, output).correct,
    })),
  );
  return 'code' in judged ? { correct: false } : judged;
}

/** The console's own "passed" only says that a result is what its user expected. */
export const testsIn = (engine: Engine, lab: LabName, text: string): JudgedTest[] =>
  splitConsole(text)
    .slice(0, MOST_TESTS)
    .map((test) => ({ ...test, ...checkOnInput(engine, lab, test.input, pastedTestOf(test).output) }));
