// What a program's headers declare on the judge, as tools/judge-headers.mjs has recorded it from GCC's own.
import type { Program } from '../runner.js';
import tables from './headers.json' with { type: 'json' };
import { tokensOf } from './tokens.js';
import { tidy } from './unit.js';

function headersIn(source: string): string[] {
  return tokensOf(source).flatMap(({ text }, index, tokens) => {
    const isQuoted = tokens[index - 1]?.text === 'include' && tokens[index - 2]?.text === '#';
    return isQuoted || /^#.*>$/.test(text) ? (/[<"](.*)[>"]/.exec(text)?.[1] ?? text) : [];
  });
}

export class Includes {
  /** Whether one of the program's headers is not recorded. It is taken to declare nothing, but may declare any name. */
  readonly hasUnrecorded: boolean;
  readonly #included: string[];
  /** The headers that declare each name, the smallest first. */
  readonly #declaredIn = new Map<string, string[]>();

  constructor(program: Program) {
    const table = tables[program.language === 'c' ? 'c' : 'cpp'];
    const recorded = table.headers.split(' ');
    for (const [bits, names] of Object.entries(table.groups)) {
      const digits = BigInt(bits).toString(2);
      const headers = recorded.filter((_, at) => digits.at(-1 - at) === '1');
      for (const name of names.split(' ')) this.#declaredIn.set(name, headers);
    }
    this.#included = headersIn(tidy(program));
    this.hasUnrecorded = this.#included.some((header) => !recorded.includes(header));
  }

  /** A name may start with `std::`, which is recorded only where it needs other headers than the bare name. */
  #headersOf(name: string): string[] {
    return this.#declaredIn.get(name) ?? this.#declaredIn.get(name.replace('std::', '')) ?? [];
  }

  declare(name: string): boolean {
    return this.#headersOf(name).some((header) => this.#included.includes(header));
  }

  /** Whether a header declares too little of the name for it to be used, but enough to clash with the program's own. */
  halfDeclare(name: string): boolean {
    return this.declare(`half::${name}`) && !this.declare(name);
  }

  /** The header to add for a name of the library, or nothing if the program needs none. */
  missingFor(name: string): string | undefined {
    if (this.declare(name)) return undefined;
    const headers = this.#headersOf(name).filter((header) => !header.startsWith('bits/'));
    const own = headers.find((header) => header === name.replace('std::', ''));
    return own ?? headers.find((header) => !header.endsWith('.h')) ?? headers[0];
  }

  /** Whether the judge's library may define this function. Its headers no longer declare `gets`, but it still has it. */
  judgeMayDefine(name: string): boolean {
    return this.#declaredIn.has(name) || name === 'gets' || name.startsWith('__') || this.hasUnrecorded;
  }
}
