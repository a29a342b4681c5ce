// Checks pasted outputs in sessions of its own, apart from the figure's. No DOM.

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

export interface CheckedOutput {
  findings: Findings;
  /** For `showWrongCells`. */
  cells: Uint8Array | null;
}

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

export class OutputChecker {
  /** Kept solved, since an output is checked again on every keystroke. */
  #solved: { link: string; session: Session } | undefined;

  constructor(private readonly engine: Engine) {}

  check(link: string, output: string | null): CheckedOutput | Fault {
    return orError(() => {
      const session = this.#solve(link);
      const findings = judgePaste(session, output);
      return { findings, cells: this.engine.askBytes('bridge_wrong_cells', session.pointer) };
    });
  }

  /** The console's own "passed" only says that a result is what its user expected. */
  testsIn(lab: LabName, text: string): JudgedTest[] {
    return splitConsole(text)
      .slice(0, MOST_TESTS)
      .map((test) => ({ ...test, ...this.judgeOn(lab, test.input, pastedTestOf(test).output) }));
  }

  judgeOn(lab: LabName, input: string, output: string | null): { link?: string; correct: boolean } {
    const judged = orError(() =>
      Session.with(this.engine, writeLink({ lab }), input, (session) => ({
        link: inputLink(session, lab),
        correct: judgePaste(session, output).correct,
      })),
    );
    return 'code' in judged ? { correct: false } : judged;
  }

  destroy(): void {
    this.#solved?.session.free();
    this.#solved = undefined;
  }

  #solve(link: string): Session {
    if (this.#solved?.link !== link) {
      this.destroy();
      this.#solved = { link, session: new Session(this.engine) };
      this.#solved.session.open(link);
      while (this.#solved.session.work());
    }
    this.#solved.session.throwIfBad();
    return this.#solved.session;
  }
}
