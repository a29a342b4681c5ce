// The figure's input as its judge would ask it, with the right answer.

import type { Engine } from '../../../core/engine.js';
import { LAB_KEYS, type LabName } from '../../../core/labs.js';
import { Session } from '../../../core/session.js';
import { TestKind } from '../../../generated/exports.js';
import type { Figure } from '../../../shell/figure.js';
import { inputLink } from '../../check/check.js';
import type { RightAnswer } from '../../run/first-wrong.js';
import type { Point } from '../../run/trace.js';
import { solve } from '../../search/grader.js';
import { rightAnswer } from '../../search/places.js';
import { Tester } from '../../search/tester.js';

export const STAR = '*';

export interface TestCase extends RightAnswer {
  /** The input as the program reads it, and as rows of numbers. */
  input: string;
  numbers: number[][];
  expected: string;
  link: string;
  /** The point of the answer's first cell, if its cells are points. */
  origin?: Point;
}

/** Undefined if the judge could not ask this input, since a right program need not get such an input right. */
export function testCaseOf(engine: Engine, lab: LabName, figure: Figure): TestCase | undefined {
  if (!figure.solved) return undefined;
  const tester = new Tester(engine, lab, 1);
  const written = Session.with(engine, inputLink(figure.session, lab), null, ({ pointer }) =>
    engine.askText('bridge_numbers', pointer),
  );
  const all = written?.match(/\S+/g)?.map(Number) ?? [];
  const numbers = tester.toRows(all);
  const input = all.every((number) => number === (number | 0)) && tester.legal(numbers);
  if (!input) return undefined;
  const { expected, link } = solve(tester, input);
  // One of the lab's options has made it another problem.
  if (expected !== figure.answer()) return undefined;
  return { input: input.text, numbers, expected, link, ...rightAnswer(tester, link, expected) };
}

/** Puts the problem's first sample on the figure. */
export function loadSample(engine: Engine, figure: Figure, lab: LabName): void {
  figure.load({ [LAB_KEYS[lab].input]: new Tester(engine, lab, 1).make(TestKind.sample, 0)?.text ?? null });
}

export const cellOf = ({ origin }: TestCase, [x, y]: Point) => ({
  row: Number(origin?.[1]) - Number(y),
  column: Number(x) - Number(origin?.[0]),
});
