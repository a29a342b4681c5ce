// What the API and the CLI both ask of a session.
import type { Engine } from '../core/engine.js';
import { refusal } from '../core/errors.js';
import { LAB_KEYS } from '../core/labs.js';
import { type Changes, Session, writeChanges } from '../core/session.js';

const OPTIONS: string[] = Object.values(LAB_KEYS).flatMap(({ options }) => [...options]);

export function needText(...values: unknown[]): void {
  if (values.some((value) => typeof value !== 'string')) throw refusal('bad-argument', { text: 'a string' });
}

export function withInput<Result>(
  engine: Engine,
  lab: string,
  input: string,
  options: object,
  use: (session: Session) => Result,
): Result {
  needText(lab, input);
  const keys: Changes = { lab };
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || !OPTIONS.includes(name)) continue;
    const unsafe = [value].flat().find((part) => typeof part === 'number' && Math.abs(part) > Number.MAX_SAFE_INTEGER);
    if (unsafe) throw refusal('unsafe-number', { text: String(unsafe) });
    keys[name] = String(value);
  }
  return Session.with(engine, writeChanges(keys), input, use);
}

export function answerOf(session: Session): string {
  const answer = session.answer();
  if (answer === null) throw session.tooLong();
  return answer;
}
