// The lines of a failure: where it crashed, what a watched run saw, and where a traced run first goes wrong.

import { rowsOf, Session } from '../../core/session.js';
import type { Both } from '../../core/words.js';
import { formOf } from '../check/wording.js';
import { firstWrong, type RightAnswer, resultPoints, type Wrong } from '../run/first-wrong.js';
import { NoVerdict, type Place, type Run } from '../run/runner.js';
import { isTracer, type Point, type Trace } from '../run/trace.js';
import { wordWrong } from '../run/wrong-words.js';
import { callOf, type Failed, type Grader, limitsOf } from './grader.js';
import type { Tester } from './tester.js';

export const MOST_PLACES = 3;

/** A line is a help, and not worth a long wait. */
const TRACE_SECONDS = 4;

export interface Observation {
  places: Place[];
  /** The lines of a traced run: all that ran, and those that its evidence does not clear. */
  lines?: { ran: Set<number>; open: Set<number> };
}

const WORDS = {
  shows: {
    en: 'The mistake first shows here, but may be on an earlier line.',
    ko: '실수가 처음 드러나는 곳입니다. 원인은 앞쪽 코드에 있을 수 있습니다.',
  },
  surplus: {
    en: 'This line prints text that is no part of the answer.',
    ko: '정답에 없는 글자를 이 줄에서 출력합니다.',
  },
  sharedRows: {
    en: 'This puts one and the same row in the grid many times, so a write to one row changes them all. Make a new one for each row.',
    ko: '같은 배열 하나를 여러 행에 넣습니다. 그래서 한 행에 쓰면 모든 행이 바뀝니다. 행마다 새 배열을 만드세요.',
  },
};

/** `origin` is the point of the answer's first cell, if its cells are points. */
export function rightAnswer({ engine }: Tester, link: string, expected: string): RightAnswer & { origin?: Point } {
  const rows = rowsOf(expected);
  const origin: Point | null = Session.with(engine, link, null, ({ pointer }) =>
    engine.askJson('bridge_first_point', pointer),
  );
  if (!origin) return { rows };
  const [left, top] = [Number(origin[0]), Number(origin[1])];
  const points = rows.flatMap((text, row) =>
    Array.from(text.matchAll(/\*/g), ({ index }): Point => [String(left + index), String(top - row)]),
  );
  return { rows, origin, points };
}

/** A program that does not repeat itself has shown nothing about the run that failed. */
function repeats({ run, cut, calling }: Trace, failed: Run): boolean {
  if (cut) return calling === 'streams' && failed.output.startsWith(run.output);
  const result = calling === 'solution' ? 'returned' : 'output';
  return run.ending === failed.ending && run[result] === failed[result];
}

/** A wrong point clears the lines that draw; right points clear those that found them. */
function linesOf(trace: Trace, { points }: RightAnswer, wrong: Wrong | undefined): Observation['lines'] {
  const between = (from: number, to?: number) => new Set(trace.steps.slice(from, to).map(([line]) => line));
  const found = points && resultPoints(trace, points)?.step;
  if (wrong && 'point' in wrong) return { ran: between(0), open: between(0, (found ?? wrong.step) + 1) };
  return { ran: between(0), open: between(found ?? 0) };
}

function placesIn(trace: Trace, right: RightAnswer, wrong: Wrong, { findings }: Failed['failure']): Place[] {
  const lineAt = (step: number) => trace.steps[step]?.[0] ?? 1;
  const line = lineAt(wrong.step);
  if (findings?.surplus && wrong.why === 'printed') return [{ line, what: WORDS.surplus }];
  const telling = { trace, right, form: findings && formOf(findings) };
  const told: Both<string> = { en: wordWrong(wrong, telling, 'en'), ko: wordWrong(wrong, telling, 'ko') };
  if (wrong.why === 'shared-rows')
    return [
      { line: lineAt(wrong.since), what: WORDS.sharedRows },
      { line, what: told, shows: true },
    ];
  return [{ line, what: { en: `${WORDS.shows.en} ${told.en}`, ko: `${WORDS.shows.ko} ${told.ko}` }, shows: true }];
}

async function observe({ runner, tester, caps, signal }: Grader, { input, failure }: Failed): Promise<Observation> {
  const { run, expected, link } = failure;
  const [call, limits] = [callOf(input, expected), limitsOf(caps, expected)];
  if (!isTracer(runner)) return { places: (await runner.watch?.(call, run, limits, signal)) ?? [] };
  if (run.ending !== 'finished' && (run.ending !== 'crash' || input.large)) return { places: [] };
  const trace = await runner.trace(call, { ...limits, seconds: Math.min(limits.seconds, TRACE_SECONDS) }, signal);
  if (!repeats(trace, run)) return { places: [] };
  const right = rightAnswer(tester, link, expected);
  const wrong = firstWrong(trace, right, true);
  // A crash has its own place, and says more than that it is the last step.
  const isTold = !wrong || (wrong.why === 'stopped' && run.ending === 'crash');
  return { places: isTold ? [] : placesIn(trace, right, wrong, failure), lines: linesOf(trace, right, wrong) };
}

/** What was seen under observation comes first, since it explains the crash; but the crash keeps its place. */
export async function placesOf(grader: Grader, failed: Failed): Promise<Observation> {
  const { places: seen, lines } = await observe(grader, failed).catch((error): Observation => {
    if (error instanceof NoVerdict) return { places: [] };
    throw error;
  });
  const own = failed.failure.run.places ?? [];
  const all = [...seen.slice(0, MOST_PLACES - Math.min(1, own.length)), ...own];
  const key = ({ line, what }: Place) => `${line} ${what.en}`;
  const places = all.filter((place, at) => all.findIndex((other) => key(other) === key(place)) === at);
  return { places: places.sort((a, b) => Number(!!a.shows) - Number(!!b.shows)).slice(0, MOST_PLACES), lines };
}
