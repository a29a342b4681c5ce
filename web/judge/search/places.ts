// The lines of a failure: where it crashed, what a watched run saw, and where a traced run first goes wrong.

import { rowsOf, Session } from '../../core/session.js';
import type { Both } from '../../core/words.js';
import { formOf } from '../check/wording.js';
import { firstWrong, type RightAnswer, resultPoints, type Wrong } from '../run/first-wrong.js';
import { NoVerdict, type Place, type Program, type Run } from '../run/runner.js';
import { isTracer, type Point, type Trace } from '../run/trace.js';
import { wordWrong } from '../run/wrong-words.js';
import { inBoth } from '../words.js';
import { callOf, type Failed, type Grader, JUDGE_CAPS, limitsOf } from './grader.js';
import type { Tester } from './tester.js';

export const MOST_PLACES = 3;

/** Tracing only adds a line to a known verdict, so it is not worth a long wait. */
const TRACE_SECONDS = 4;

export interface Observation {
  places: Place[];
  /** The lines that ran in a traced run, and those of them that may hold the mistake. */
  lines?: { ran: Set<number>; suspect: Set<number> };
}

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

/** Whether the traced run gave the same result as the failed one. If not, the trace says nothing about that failure. */
function repeats({ run, cut, calling }: Trace, failed: Run): boolean {
  if (cut) return calling === 'streams' && failed.output.startsWith(run.output);
  const result = calling === 'solution' ? 'returned' : 'output';
  return run.ending === failed.ending && run[result] === failed[result];
}

/** If a point is wrong, the lines that draw are not suspected. If all are right, the lines that found them are not. */
function linesOf(trace: Trace, { points }: RightAnswer, wrong: Wrong | undefined): Observation['lines'] {
  const between = (from: number, to?: number) => new Set(trace.steps.slice(from, to).map(([line]) => line));
  const found = points && resultPoints(trace, points)?.step;
  if (wrong && 'point' in wrong) return { ran: between(0), suspect: between(0, (found ?? wrong.step) + 1) };
  return { ran: between(0), suspect: between(found ?? 0) };
}

function placesIn(trace: Trace, right: RightAnswer, wrong: Wrong, { findings }: Failed['failure']): Place[] {
  const lineAt = (step: number) => trace.steps[step]?.[0] ?? 1;
  const line = lineAt(wrong.step);
  if (findings?.surplus && wrong.why === 'printed') return [{ line, what: inBoth(({ places }) => places.surplus) }];
  const telling = { trace, right, form: findings && formOf(findings) };
  const told: Both<string> = { en: wordWrong(wrong, telling, 'en'), ko: wordWrong(wrong, telling, 'ko') };
  if (wrong.why === 'shared-rows')
    return [
      { line: lineAt(wrong.since), what: inBoth(({ places }) => places.sharedRows) },
      { line, what: told, shows: true },
    ];
  return [{ line, what: inBoth(({ places }, language) => `${told[language]} ${places.shows}`), shows: true }];
}

async function observe({ runner, tester, caps, signal }: Grader, { input, failure }: Failed): Promise<Observation> {
  const { run, expected, link } = failure;
  // An observed run is slower and larger, so it gets the problem's own limits only if it is those that were passed.
  const isOverLimit = run.ending === 'time-out' || run.ending === 'out-of-memory';
  const [call, limits] = [callOf(input, expected), limitsOf(isOverLimit ? caps : JUDGE_CAPS, expected)];
  if (!isTracer(runner)) return { places: (await runner.watch?.(call, run, limits, signal)) ?? [] };
  if (run.ending !== 'finished' && (run.ending !== 'crash' || input.large)) return { places: [] };
  const trace = await runner.trace(call, { ...limits, seconds: Math.min(limits.seconds, TRACE_SECONDS) }, signal);
  if (!repeats(trace, run)) return { places: [] };
  const right = rightAnswer(tester, link, expected);
  const wrong = firstWrong(trace, right, true);
  // A crash already names its line, with a better sentence than that the program stopped there.
  const addsNothing = !wrong || (wrong.why === 'stopped' && run.ending === 'crash');
  return { places: addsNothing ? [] : placesIn(trace, right, wrong, failure), lines: linesOf(trace, right, wrong) };
}

/** JavaScript cuts a number to 32 bits only in its bitwise operators and typed arrays, and Python only in libraries. */
const MAY_CUT_TO_32_BITS = /(?<!\|)\|(?!\|)|(?<!&)&(?!&)|[~^]|<<|>>|imul|nt32|numpy|ctypes/;

/** Whether a value of the program does not fit an int, by the places of its watched run. Undefined if none can tell. */
export function overflowsIn({ runner }: Grader, { source }: Program, places: Place[]): boolean | undefined {
  if (runner.watch) return places.some(({ lostBits }) => lostBits === 32);
  return MAY_CUT_TO_32_BITS.test(source) ? undefined : false;
}

/**
 * The lines to report. Those from an observed run come first, since they explain a crash, but room is kept for the
 * crash's own line.
 */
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
