// Something right in the wrong place: an input given as an output, the answer to another input, or a program for
// another lab.

import type { Engine } from '../../core/engine.js';
import { LatticeError } from '../../core/errors.js';
import { LABS, type LabName } from '../../core/labs.js';
import { writeLink } from '../../core/link.js';
import { Session } from '../../core/session.js';
import type { Both } from '../../core/words.js';
import { TestKind } from '../../generated/exports.js';
import { isConsole } from '../../labs/console.js';
import { labTexts } from '../../labs/index.js';
import { judgePaste } from '../check/check.js';
import { isCode, MOST_READ } from '../check/paste.js';
import type { Judgement } from './judgement.js';
import { labTraits } from './sentences.js';
import { type Input, Tester } from './tester.js';

/** Whether a text reads as one of the lab's inputs, and could not be its output. `due` is the answer's rows. */
export function isInput(engine: Engine, lab: LabName, text: string, due = 0): boolean {
  const start = text.slice(0, MOST_READ).trim();
  if (!/\d|=/.test(start) || /[*#.]{2}|^[\s"'[]*[*.]/m.test(start) || isCode(text) || isConsole(text)) return false;
  if (labTexts[lab].answer === 'numbers') {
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
 * The input for which a wrong output is right, among those that a learner may well have run: the samples, and every
 * input where that is a single number. An output of one row may be right for one by chance.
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

export const RIGHT_FOR_ANOTHER = {
  en: 'This output is the right answer to another input, so check which one the program was given:',
  ko: '이 출력은 다른 입력의 정답입니다. 프로그램에 어느 입력을 넣었는지 확인하세요:',
};

/** Comes before the explanation, which may then be beside the point. */
export const IF_FROM_THIS = {
  en: 'If the program did print it for the present input:',
  ko: '지금 입력으로 실행해서 나온 출력이 맞다면:',
};

/** The lab that a program seems to be for, if that is not this one. `judgement` is absent if it got no verdict. */
export function labMeant(lab: LabName, source: string, judgement?: Judgement): LabName | undefined {
  if (judgement && judgement.verdict !== 'compile-error' && judgement.reach !== 'sample') return undefined;
  const fitting = LABS.filter((one) => labTraits[one].isWrittenFor(source));
  return fitting.length === 1 && fitting[0] !== lab ? fitting[0] : undefined;
}

export function wordLabMeant(lab: LabName): Both<string> {
  const { en, ko } = labTexts[lab].words;
  return {
    en: `This looks like a program for another problem, “${en.name}”.`,
    ko: `다른 문제(${ko.name})의 코드로 보입니다.`,
  };
}
