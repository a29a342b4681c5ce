// Finds a number that a program uses to mean "no star", although a star can have it as a coordinate.
import type { Place, Program } from '../run/runner.js';
import { inBoth } from '../words.js';
import { constantsIn, evaluated } from './constants.js';
import type { Failed, Grader } from './grader.js';
import { rightAnswer } from './places.js';

/** A smaller number has too many other uses in a program to be blamed merely for being there. */
const LEAST_UNUSUAL = 100;

/** An input with a far star has a second one 3 further out, which must be inside the limit too. */
const WELL_INSIDE = 10;

interface Suspect {
  value: number;
  line: number;
  /** It is tested for with `<` or `>`, so the stars beyond it are lost too. */
  isLimit?: boolean;
}

/** A table of numbers would otherwise be searched for thousands of times. */
const MOST_MARKERS = 50;

const DEFINITION = /(?:#define +(\w+) |\b([A-Za-z_]\w*) *=(?: *[a-z]+ )?) *(-? *\d+) *(?=[;,]|$)/gm;
const EQUALITY = /[=!]= *(-? *[1-9]\d*)\b/g;
const ORDER = /[<>]=? *(-? *[1-9]\d{2,})\b/g;

/**
 * The numbers that the code both gives as a result and tests for, by name or spelt out. An array's size, a loop's end
 * and the start of a minimum are not among them.
 */
function markersIn(program: Program): Suspect[] {
  const code = evaluated(program)
    .replace(/\r\n?/g, '\n')
    .replace(/\b(?:for|range) *\([^)\n]*\)/g, '');
  const lineAt = (index: number) => code.slice(0, index).split('\n').length;
  const isConstant = (name: string) =>
    (code.match(new RegExp(String.raw`\b${name} *(?:[-+*/]?=(?!=)|\+\+|--)|(?:\+\+|--)${name}\b`, 'g')) ?? []).length <
    2;
  const named = [...code.matchAll(DEFINITION)].flatMap(({ 1: macro, 2: name = macro ?? '', 3: number = '', index }) =>
    isConstant(name) ? { spelling: `-? *${name}`, number, index, isNamed: true } : [],
  );
  const spelt = [...code.matchAll(EQUALITY), ...code.matchAll(ORDER)].map(({ 1: number = '', index }) => ({
    spelling: number.replace(/- */, '- *'),
    number,
    index,
    isNamed: false,
  }));
  return [...named, ...spelt].slice(0, MOST_MARKERS).flatMap(({ spelling, number, index, isNamed }) => {
    const value = Number(number.replaceAll(' ', ''));
    const test = new RegExp(String.raw`\b(\w+)(?:\[\w+\]|\.\w+|\(\))* *(?:[=!]==?|([<>])=?) *${spelling}\b`, 'g');
    const tests = [...code.matchAll(test)];
    const assigned = tests.map(([, tested]) => String.raw`|\b${tested}\b[^=;\n]*=(?!=)`).join('');
    const given = new RegExp(String.raw`(?:\breturn\b${assigned})(?:[^;\n]*(?:[(\[{,?:=]|\belse))? *${spelling}\b`);
    if (tests.length === 0 || !given.test(code.replace(test, ''))) return [];
    const isUnusual = Math.abs(value) >= LEAST_UNUSUAL;
    // Nothing tells which of several lines that test for the same small number is at fault.
    if (!isNamed && !isUnusual && tests.some((other) => lineAt(other.index) !== lineAt(index))) return [];
    const isLimit = (isNamed || isUnusual) && tests.some(([, , order]) => order);
    return (isUnusual ? [value, -value] : [value]).map((signed) => ({ value: signed, line: lineAt(index), isLimit }));
  });
}

/** The line of a constant such that the program fails with a star just there, and is right with one beside it. */
export async function faultySentinel(grader: Grader, program: Program, failed: Failed): Promise<Place | undefined> {
  const { tester } = grader;
  if (failed.input.large || tester.at(0).length === 0) return undefined;
  const unusual = [...constantsIn(program)].flatMap(([size, line]): Suspect[] =>
    size < LEAST_UNUSUAL ? [] : [size, -size].map((value) => ({ value, line })),
  );
  const { points = [] } = rightAnswer(tester, failed.failure.link, failed.failure.expected);
  const coordinates = points.flat().map(Number);
  /** Undefined if a run gave no result. */
  async function isRightAt(value: number): Promise<boolean | undefined> {
    for (const input of tester.at(value)) {
      const trial = grader.trialOf(input) ?? (await grader.probe(input, 1 + failed.seconds));
      if (!trial || trial.failure) return trial && false;
    }
    return true;
  }
  for (const { value, line, isLimit } of [...unusual, ...markersIn(program)]) {
    const outward = value < 0 ? -1 : 1;
    const isReached = coordinates.some((at) => (isLimit ? outward * (at - value) >= 0 : at === value));
    if (!isReached || (await isRightAt(value)) !== false) continue;
    const isAlone = coordinates.includes(value) && (await isRightAt(value - 1)) && (await isRightAt(value + 1));
    const nearer = value - outward * (Math.abs(value) < LEAST_UNUSUAL ? 1 : WELL_INSIDE);
    if (!isAlone && !(isLimit && tester.at(nearer).length > 0 && (await isRightAt(nearer)))) continue;
    const what = inBoth(
      ({ places }) => `${isAlone ? places.sentinel(value) : places.sentinelAsLimit(value, nearer)} ${places.useFlag}`,
    );
    return { line, what, isCause: true };
  }
  return undefined;
}
