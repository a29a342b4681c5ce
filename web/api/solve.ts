// What the API and the CLI both ask of a session.

import type { Engine } from '../core/engine.js';
import { refusal } from '../core/errors.js';
import { LAB_KEYS } from '../core/labs.js';
import { type Changes, writeLink } from '../core/link.js';
import { Session } from '../core/session.js';
import type { SolveOptions } from './types.js';

interface Seeded {
  input: string;
  /** Those given, and any that the seed sets. */
  options: SolveOptions;
}

const OPTIONS: string[] = Object.values(LAB_KEYS).flatMap(({ options }) => [...options]);

export function needText(...values: unknown[]): void {
  if (values.some((value) => typeof value !== 'string')) throw refusal('bad-argument', { text: 'a string' });
}

function checked(value: unknown): string {
  const unsafe = [value].flat().find((part) => typeof part === 'number' && Math.abs(part) > Number.MAX_SAFE_INTEGER);
  if (unsafe) throw refusal('unsafe-number', { text: String(unsafe) });
  return String(value);
}

function keysOf(lab: string, options: object): Changes {
  const given = Object.entries(options).filter(([name, value]) => value !== undefined && OPTIONS.includes(name));
  return { lab, ...Object.fromEntries(given.map(([name, value]) => [name, checked(value)])) };
}

export function withInput<Result>(
  engine: Engine,
  lab: string,
  input: string,
  options: object,
  use: (session: Session) => Result,
): Result {
  needText(lab, input);
  return Session.with(engine, writeLink(keysOf(lab, options)), input, use);
}

/** The problem that a seed gives, as `solve` takes it. */
export function seeded(engine: Engine, lab: string, seed: unknown, options: object): Seeded {
  needText(lab);
  const text = checked(seed);
  if (!/^-?\d+$/.test(text)) throw refusal('not-integer', { text: text.slice(0, 60) });
  return Session.with(engine, writeLink({ ...keysOf(lab, options), seed: text }), null, (session) => ({
    input: session.rewritten(),
    options: Object.fromEntries(Object.entries(session.status().keys).filter(([name]) => OPTIONS.includes(name))),
  }));
}

export function answerOf(session: Session): string {
  const answer = session.answer();
  if (answer === null) throw session.tooLong();
  return answer;
}
