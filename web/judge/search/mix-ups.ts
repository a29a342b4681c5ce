// Recognises mix-ups: an input given as an output, the answer to another input, or a program for another lab.

import type { Engine } from '../../core/engine.js';
import { LatticeError } from '../../core/errors.js';
import { JUDGED_LABS, type LabName } from '../../core/labs.js';
import { writeLink } from '../../core/link.js';
import { Session } from '../../core/session.js';
import type { Language } from '../../core/words.js';
import { TestKind } from '../../generated/exports.js';
import { isConsole } from '../../labs/console.js';
import { labs } from '../../labs/index.js';
import { judgePaste } from '../check/check.js';
import { isCode, MOST_SOURCE } from '../check/paste.js';
import { labJudges } from '../labs/index.js';
import { judgeWords } from '../words.js';
import type { Judgement } from './judgement.js';
import { type Input, Tester } from './tester.js';

/**
 * Whether a text reads as one of the lab's inputs, and could not be its output. `due` is how many rows the answer has.
 */
export function isInput(engine: Engine, lab: LabName, text: string, due = 0): boolean {
  const start = text.slice(0, MOST_SOURCE).trim();
  if (!/\d|=/.test(start) || /[*#.]{2}|^[\s"'[]*[*.]/m.test(start) || isCode(text) || isConsole(text)) return false;
  if (labs[lab].answer === 'numbers') {
    const { width } = new Tester(engine, lab, 1).rules;
    const rows = start.split(/\s*\n\s*/, 100);
    const isRow = (row: string) => /^[\d\s]+$/.test(row) && row.split(/\s+/).length === width;
    if (!rows.every(isRow) || (rows.length === 1 && due === width)) return false;
  }
  try {
    return Session.with(engine, writeLink({ lab }), text, () => true);
  } catch (error) {
    if (error instanceof LatticeError) return false;
    throw error;
  }
}

/**
 * The input that a wrong output is the right answer to. Only those that a learner is likely to have run are tried: the
 * samples, and every input of a lab that takes a single number. An answer of one row is skipped, since it may match by
 * chance.
 */
export function inputAnswered(engine: Engine, lab: LabName, output: string): string | undefined {
  const tester = new Tester(engine, lab, 1);
  const kinds = tester.rules.width === 1 ? [TestKind.sample, TestKind.small, TestKind.largest] : [TestKind.sample];
  const answers = ({ text }: Input) =>
    Session.with(engine, writeLink({ lab }), text, (session) => {
      const { rows = '0', columns = '0' } = session.status().size ?? {};
      const cells = Number(rows) * Number(columns);
      const fits = Number(rows) > 1 && output.length > cells / 2 && output.length < 4 * cells + 99;
      return fits && judgePaste(session, output).correct;
    });
  for (const kind of kinds)
    for (let index = 0, input = tester.make(kind, 0); input; input = tester.make(kind, ++index))
      if (answers(input)) return input.text;
  return undefined;
}

/** The lab that a program seems to be for, if that is not this one. `judgement` is absent if it got no verdict. */
export function labMeant(lab: LabName, source: string, judgement?: Judgement): LabName | undefined {
  if (judgement && judgement.verdict !== 'compile-error' && judgement.reach !== 'sample') return undefined;
  const fitting = JUDGED_LABS.filter((one) => labJudges[one].isWrittenFor(source));
  return fitting.length === 1 && fitting[0] !== lab ? fitting[0] : undefined;
}

export const wordLabMeant = (lab: LabName, language: Language): string =>
  judgeWords[language].mixUps.otherLab(labs[lab].words[language].name);
