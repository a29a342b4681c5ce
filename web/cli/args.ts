import { parseArgs } from 'node:util';
import { isLab, JUDGED_LABS, type LabName } from '../core/labs.js';
import { needJudge } from '../judge/labs/index.js';
import { cliWords } from './words.js';

/** Bad usage, or a file or port that cannot be had. It ends the command with exit 2. */
export class Refusal extends Error {}

type Flags<Kinds> = { [Name in keyof Kinds]?: Kinds[Name] extends 'string' ? string : boolean };

const SHORT: Record<string, string> = { file: 'f', output: 'o' };

/** Splits a command's arguments. `-x+y=1` and `-1,0,2` are input, not flags. */
export function readArgs<const Kinds extends Record<string, 'string' | 'boolean'>>(
  args: string[],
  kinds: Kinds,
): { flags: Flags<Kinds>; words: string[] } {
  // No real argument can hold a NUL, so it safely hides a leading minus from the parser.
  const hidden = args.map((arg) => (/^-[^-fo]|^-$/.test(arg) ? `\0${arg}` : arg));
  const shown = <Value>(value: Value) => (typeof value === 'string' ? value.replace('\0', '') : value);
  const options = Object.fromEntries(
    Object.entries(kinds).map(([name, type]) => [name, SHORT[name] ? { type, short: SHORT[name] } : { type }]),
  );
  try {
    const { values, positionals } = parseArgs({ args: hidden, options, allowPositionals: true });
    const flags = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, shown(value)]));
    return { flags: flags as Flags<Kinds>, words: positionals.map(shown) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const option = /'(-[^',]*?)(?:[',]| <)/.exec(message)?.[1] ?? '';
    const { unknownOption, needsValue, takesNoValue } = cliWords.refusals;
    const badValue = kinds[option.slice(2)] === 'boolean' ? takesNoValue : needsValue;
    throw new Refusal((code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION' ? unknownOption : badValue)(option));
  }
}

export function readJudgedLab(name: string): LabName {
  if (!isLab(name)) throw new Refusal(cliWords.refusals.notOneOf('LAB', JUDGED_LABS, name));
  needJudge(name);
  return name;
}

export function readNumber(flag: string, text: string, least: number, most: number, whole = true): number {
  const value = /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
  throw new Refusal(cliWords.refusals[whole ? 'needsWholeNumber' : 'needsNumber'](`--${flag}`, least, most, text));
}
