// Builds a C or C++ program, in the page and on the command line alike. It decides what is compiled and whose fault a
// failure is; a toolchain only runs its compiler.
import { buildInstrumented, type Span } from '../instrument.js';
import { type Call, CompileFailure, NoVerdict, type Place, type Program, type Run } from '../runner.js';
import { inBoth } from '../words.js';
import { blamesCaller, type Complaint, cannotCall, complaintsIn, failureOf } from './diagnostics.js';
import { EditSwitch } from './edit-switch.js';
import { withJudgesFiles } from './habits.js';
import { arrayNew, observe } from './observe.js';
import { withSemicolon } from './semicolon.js';
import { callerOf, fileOf, tidy } from './unit.js';
import { warningsIn } from './warnings.js';

/**
 * A `judged` build gives the verdict. A `watched` one has checks that find the faulty line. A `sampled` one has them
 * too, but is optimised, so that a program which ran too long gets about as far as it did when it was judged. An
 * `edited` one holds many trial edits, and must be quick to build.
 */
export type Purpose = 'judged' | 'watched' | 'sampled' | 'edited';

export interface Built<Binary> {
  /** The errors, and in a watched or sampled build the warnings too. */
  log: string;
  /** Absent if compiling or linking failed. */
  binary?: Binary;
}

/** How a toolchain falls short of the judge's gcc on Linux. A failure that this may explain gets no verdict. */
export interface Differences {
  /** Adds checks to a judged program, so that it crashes where it would on the judge. */
  guard(source: string): string;
  mayExplain(complaint: Complaint): boolean;
  mayExplainLinkError(log: string): boolean;
}

export interface Toolchain<Binary> {
  /** Compiles the learner's `source` followed by our `ending`, and links it with the harness. */
  build(source: string, ending: string, standard: string, purpose: Purpose): Promise<Built<Binary>>;
  /** Compiles the text with nothing added, only for its errors. */
  check(source: string, standard: string): Promise<{ ok: boolean; log: string }>;
  /** The log of the errors that the judge's compiler would find in a text that this toolchain has built. */
  hiddenErrors?(source: string, standard: string): Promise<string>;
  /** Rewrites what this compiler has refused and the judge's accepts. */
  mend(source: string, complaints: Complaint[]): string;
  /** The expressions that are implicitly converted to int, if the compiler has no run-time check for them. */
  narrowedIn?(source: string, standard: string): Promise<Span[]>;
  differences?: Differences;
}

/** An error may hide others, so refused edits are taken out more than once. */
const MOST_EDITED_BUILDS = 4;

const usesCpp20Name = (source: string): boolean =>
  /\b(ranges|views|span|concept|requires|consteval|contains|(starts|ends)_with|erase(_if)?\s*\(\s*\w+\s*,|ssize|midpoint|popcount|bit_\w+|numbers)\b|<=>/.test(
    source,
  );

const toolchainDiffers = (reason: string) =>
  new NoVerdict(
    'unsupported',
    inBoth((words) => words.c.compilerDiffers(reason)),
  );

export class Builder {
  /** The learner's text, with whatever has had to be mended. */
  #source: string;
  /** The standard of the language in which the program was last built, such as gnu++17. */
  #standard = '';
  /** The complaints for which the text was mended, round by round. */
  readonly #mendedFor: Complaint[][] = [];
  #watchedLog = '';

  constructor(readonly program: Program) {
    this.#source = tidy(program);
  }

  /** Rejects with a CompileFailure if the program is at fault, and otherwise with a NoVerdict. */
  async buildJudged<Binary>(toolchain: Toolchain<Binary>): Promise<Binary> {
    try {
      return await this.#buildInSomeStandard(toolchain);
    } catch (error) {
      throw error instanceof CompileFailure ? await this.#atMissingSemicolon(toolchain, error) : error;
    }
  }

  /** Moves a failure to an earlier line, if a semicolon at the end of that line takes the error away. */
  async #atMissingSemicolon(toolchain: Toolchain<unknown>, failure: CompileFailure): Promise<CompileFailure> {
    const errorLine = failure.places[0]?.line;
    const mended = errorLine && complaintsIn(failure.log).length > 0 && withSemicolon(this.#source, errorLine);
    if (!mended) return failure;
    const { log } = await toolchain.check(mended.source, this.#standard);
    if (complaintsIn(log).some(({ line = 0 }) => line <= errorLine)) return failure;
    const what = inBoth(({ compiler }) => compiler.endWithSemicolon);
    return new CompileFailure(failure.log, [{ line: mended.line, what }]);
  }

  async #buildInSomeStandard<Binary>(toolchain: Toolchain<Binary>): Promise<Binary> {
    const { program } = this;
    const failures: { standard: string; log: string }[] = [];
    for (const standard of this.#standardsToTry(toolchain)) {
      this.#standard = standard;
      const { binary, log } = await this.#buildAndMend(toolchain);
      if (binary) return this.#unlessJudgeRefuses(toolchain, binary);
      if (complaintsIn(log).length > 0) failures.push({ standard, log });
      else if (toolchain.differences?.mayExplainLinkError(log)) throw toolchainDiffers(log.trim().split('\n')[0] ?? '');
      else throw failureOf(program, log);
    }
    // The program was written for the standard that finds the fewest errors in it. Its names settle a tie.
    if (usesCpp20Name(this.#source)) failures.reverse();
    const likeliest = failures.reduce((a, b) => (complaintsIn(b.log).length < complaintsIn(a.log).length ? b : a));
    this.#standard = likeliest.standard;
    return this.#blameOrRecover(toolchain, likeliest.log);
  }

  /** Resolves to nothing if the program cannot be built with the checks. */
  async buildWatched<Binary>(toolchain: Toolchain<Binary>, purpose: Purpose): Promise<Binary | undefined> {
    const narrowed = await toolchain.narrowedIn?.(this.#source, this.#standard);
    const ending = callerOf(this.program) + arrayNew(this.program);
    return buildInstrumented(async (isWatched) => {
      const source = withJudgesFiles(observe(this.#source, isWatched, narrowed));
      const { binary, log } = await toolchain.build(source, ending, this.#standard, purpose);
      if (binary) this.#watchedLog = log;
      return binary ?? complaintsIn(log).map(({ line }) => line ?? -1);
    });
  }

  /** The warnings of the watched build that bear on this failure. */
  warnings(call: Call, failed: Run): Place[] {
    return warningsIn(this.#watchedLog, this.program, call, failed);
  }

  /** Builds one binary from these edited texts. `edits` are the numbers, from 1, of those that it holds. */
  async buildEdited<Binary>(toolchain: Toolchain<Binary>, sources: string[]) {
    const { program } = this;
    const mendedAlike = (source: string) => this.#mendedFor.reduce(toolchain.mend, tidy({ ...program, source }));
    const text = new EditSwitch(this.#source, sources.map(mendedAlike));
    for (let builds = 0; builds < MOST_EDITED_BUILDS && text.edits.size > 0; builds++) {
      const { binary, log } = await toolchain.build(
        withJudgesFiles(`${text}`),
        callerOf(program),
        this.#standard,
        'edited',
      );
      if (binary) return { binary, edits: text.edits };
      if (!text.refuse(complaintsIn(log).flatMap(({ line }) => line ?? []))) break;
    }
    return undefined;
  }

  /** The judges' standard comes first. A second C++ compile takes seconds in the page, so there it needs a reason. */
  #standardsToTry({ differences }: Toolchain<unknown>): string[] {
    if (this.program.language === 'c') return ['gnu11'];
    return differences && !usesCpp20Name(this.#source) ? ['gnu++17'] : ['gnu++17', 'gnu++20'];
  }

  #build<Binary>(toolchain: Toolchain<Binary>, source: string): Promise<Built<Binary>> {
    return toolchain.build(withJudgesFiles(source), callerOf(this.program), this.#standard, 'judged');
  }

  async #unlessJudgeRefuses<Binary>(toolchain: Toolchain<Binary>, binary: Binary): Promise<Binary> {
    const log = (await toolchain.hiddenErrors?.(this.#source, this.#standard)) ?? '';
    const [first] = complaintsIn(log);
    if (!first) return binary;
    throw toolchain.differences?.mayExplain(first) ? toolchainDiffers(first.message) : failureOf(this.program, log);
  }

  /** A compiler stops after about 20 errors, so mending can take several rounds. */
  async #buildAndMend<Binary>(toolchain: Toolchain<Binary>): Promise<Built<Binary>> {
    for (;;) {
      const built = await this.#build(toolchain, toolchain.differences?.guard(this.#source) ?? this.#source);
      const complaints = complaintsIn(built.log);
      const mended = toolchain.mend(this.#source, complaints);
      if (mended === this.#source) return built;
      this.#source = mended;
      this.#mendedFor.push(complaints);
    }
  }

  /** An error is the program's only if its own text, with nothing added or rewritten, has one on the same line. */
  async #blameOrRecover<Binary>(toolchain: Toolchain<Binary>, log: string): Promise<Binary> {
    const { program } = this;
    const { differences } = toolchain;
    if (!differences && !blamesCaller(log)) throw failureOf(program, log);
    const alone = await toolchain.check(this.#source, this.#standard);
    if (!differences) throw alone.ok ? cannotCall(program) : failureOf(program, alone.log);

    const lines = complaintsIn(log).map(({ line }) => line);
    const own = complaintsIn(alone.log).find(({ line }) => blamesCaller(log) || lines.includes(line));
    if (own && !differences.mayExplain(own)) throw failureOf(program, alone.log, own);
    // If the text alone has no such error, the guards may have caused it.
    const unguarded: Built<Binary> = own ? { log } : await this.#build(toolchain, this.#source);
    if (unguarded.binary) return this.#unlessJudgeRefuses(toolchain, unguarded.binary);
    if (alone.ok && blamesCaller(unguarded.log)) throw cannotCall(program);
    const { line, message } = own ?? complaintsIn(unguarded.log)[0] ?? { message: unguarded.log };
    throw toolchainDiffers(line ? `${fileOf(program)}:${line}: ${message}` : message);
  }
}
