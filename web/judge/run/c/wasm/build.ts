// Compiles a program to wasm, and tells its own errors from those of this toolchain.
import { buildMarked } from '../../marks.js';
import { NoVerdict, type Program } from '../../runner.js';
import { compilerFailed } from '../../usual-errors.js';
import { blamesCaller, type Complaint, cannotCall, complaintsIn, failureOf, missingSymbol } from '../diagnostics.js';
import wasi from '../harness/wasi.c?text';
import wide from '../harness/wide.h?text';
import { harnessFiles, STACK_BYTES } from '../harness.js';
import { mended, OWN_SUFFIX } from '../mend.js';
import { arrayNew, checksFor, markIndexes, observe } from '../observe.js';
import { callerOf, fileOf, judgeFlags, tidy } from '../unit.js';
import type { Clang } from './clang.js';
import type { Done } from './clang-worker.js';
import { allHeaders, mayNeedCpp20, USUAL_HEADERS } from './headers.js';
import { widen } from './widen.js';

export type Binary = Uint8Array<ArrayBuffer>;

const FILES = {
  ...harnessFiles(wasi),
  // Checking the library for null would double the time of a build.
  'unchecked.txt': '[null]\nsrc:/usr/*\n',
  'wide.h': wide,
  'c.h': USUAL_HEADERS.c,
  'cpp.h': USUAL_HEADERS.cpp,
};
const FLAGS = [
  '-w',
  '-fno-finite-loops',
  '-fignore-exceptions',
  '-fno-verify-intermediate-code',
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
];
const CPP_FLAGS = ['-D_GNU_SOURCE', '-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES'];
const LINE_TABLES = '-gline-tables-only';
const LINK_FLAGS = [
  '-lc-printscan-long-double',
  '-lwasi-emulated-process-clocks',
  // First in memory, a stack that overflows leaves it, and traps.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--fatal-warnings`,
];

const direct = (...flags: string[]) => flags.flatMap((flag) => ['-Xclang', flag]);

/** The driver knows of no sanitizer for wasm, but the compiler behind it does. */
const sanitize = (checks: string[]) =>
  direct(
    '-fsanitize-ignorelist=unchecked.txt',
    `-fsanitize=${checks}`,
    `-fsanitize-recover=${checks.filter((check) => check !== 'return')}`,
  );

/** Halves the time of every later C++ compile, but takes longer than one. */
export async function precompileHeaders(clang: Clang): Promise<void> {
  if (clang.kept.has('cpp.pch')) return;
  const args = ['-std=gnu++17', ...FLAGS, ...CPP_FLAGS, '-O2', '-x', 'c++-header', 'cpp.h'];
  await clang.run({ tool: 'clang++', args: [...args, '-o', '-'], files: FILES, keep: 'cpp.pch' });
}

function unfaithful(reason: string): NoVerdict {
  return new NoVerdict('unsupported', {
    en: `The compiler in this page differs from the judge’s, and cannot build this program, so there is no verdict (${reason}). Try “lattice-lab judge” on a computer.`,
    ko: `이 페이지의 컴파일러는 채점 환경과 달라서 이 프로그램을 빌드하지 못했고, 채점할 수 없습니다(${reason}). 컴퓨터에서 “lattice-lab judge”로 확인하세요.`,
  });
}

/** libc++ is stricter than libstdc++, and lacks its extensions, and WASI lacks much of Linux. */
const mayBeOurs = ({ isInLibrary, message }: Complaint) =>
  isInLibrary ||
  /^'((ext|bits|tr\d|sys|linux)\/|\w*intrin|execinfo).*file not found|named '_|identifier '_|variable-sized object|function definition is not allowed/.test(
    message,
  );

export class Builder {
  #source: string;
  #standard: string;

  constructor(readonly program: Program) {
    this.#source = tidy(program);
    this.#standard = program.language === 'c' ? 'gnu11' : 'gnu++17';
  }

  get #tool() {
    return this.program.language === 'cpp' ? 'clang++' : 'clang';
  }

  async #compile(clang: Clang, text: string, flags: string[]): Promise<Done> {
    const { program } = this;
    const isCpp = program.language === 'cpp';
    const isPrecompiled = this.#standard === 'gnu++17' && clang.kept.has('cpp.pch');
    // The header does not depend on the flags that differ from one build to the next.
    const usual = isPrecompiled
      ? ['-include-pch', 'cpp.pch', ...direct('-fno-validate-pch')]
      : ['-include', `${program.language}.h`];
    const args = [`-std=${this.#standard}`, ...FLAGS, ...(isCpp ? CPP_FLAGS : []), ...usual];
    const files = { ...FILES, [fileOf(program)]: text, include: { bits: { 'stdc++.h': allHeaders(text) } } };
    const done = await clang.run({
      tool: this.#tool,
      args: [...args, '-Iinclude', ...judgeFlags(program), ...flags, fileOf(program)],
      files,
      keep: 'program.o',
    });
    return { ...done, log: done.log.replaceAll(OWN_SUFFIX, '') };
  }

  async #build(clang: Clang, source: string, flags: string[], tail = ''): Promise<Done> {
    if (!clang.kept.has('runtime.o')) {
      const args = [...FLAGS, '-O1', '-c', 'runtime.c', '-o', '-'];
      const { ok, log } = await clang.run({ tool: 'clang', args, files: FILES, keep: 'runtime.o' });
      if (!ok) throw compilerFailed(log);
    }
    const text = widen(source, this.program.language === 'cpp') + callerOf(this.program) + tail;
    const compiled = await this.#compile(clang, text, [...flags, '-c', '-o', '-']);
    if (!compiled.ok) return compiled;
    const strip = flags.includes(LINE_TABLES) ? [] : ['-Wl,--strip-all'];
    const args = ['runtime.o', 'program.o', ...LINK_FLAGS, ...strip, '-o', '-'];
    return clang.run({ tool: this.#tool, args, files: {} });
  }

  /** Whether there was anything to mend. */
  #mend(log: string): boolean {
    const before = this.#source;
    this.#source = mended(before, complaintsIn(log), this.program.language === 'cpp');
    return this.#source !== before;
  }

  async buildJudged(clang: Clang): Promise<Binary> {
    const flags = ['-O2', '-fwrapv', '-fno-strict-float-cast-overflow', ...sanitize(['null'])];
    const build = () => this.#build(clang, markIndexes(this.#source, 'LATTICE_NEAR'), flags);
    let built = await build();
    // The compiler stops at 20 errors, so clashes may show a few at a time.
    while (this.#mend(built.log)) built = await build();
    if (!built.made && this.program.language === 'cpp' && mayNeedCpp20(this.#source)) {
      this.#standard = 'gnu++20';
      built = await build();
    }
    if (built.made) return built.made;
    const complaints = complaintsIn(built.log);
    if (complaints.length === 0) throw this.#linkFailure(built.log);

    // An error is the program's only if its own text, which we have not rewritten, has one on the same line.
    const own = await this.#compile(clang, this.#source, ['-fsyntax-only']);
    const isShared = ({ line }: Complaint) =>
      blamesCaller(built.log) || complaints.some((other) => other.line === line);
    const shared = complaintsIn(own.log).find(isShared);
    if (shared && !mayBeOurs(shared)) throw failureOf(this.program, own.log, shared);
    const unmarked = shared ? built : await this.#build(clang, this.#source, flags);
    if (unmarked.made) return unmarked.made;
    if (own.ok && blamesCaller(unmarked.log)) throw cannotCall(this.program);
    const { line, message } = shared ?? complaintsIn(unmarked.log)[0] ?? { message: unmarked.log };
    throw unfaithful(line ? `${fileOf(this.program)}:${line}: ${message}` : message);
  }

  #linkFailure(log: string): Error {
    // The program's own C++ functions show their parameters. The rest are Windows's, or else Linux may have them.
    const isOwn = /undefined symbol: (?!std::)[\w:]+\(/.test(log);
    const isAbsent = /^(main|solution|\w+_s|_?(itoa|getch|strrev))$/.test(missingSymbol(log) ?? '');
    return isOwn || isAbsent ? failureOf(this.program, log) : unfaithful(log.trim().split('\n')[0] ?? '');
  }

  /** `samples` is for a program that ran away, and is optimised, to get about as far as the judged run did. */
  buildWatched(clang: Clang, samples: boolean): Promise<Binary | undefined> {
    const flags = [
      ...[LINE_TABLES, '-fno-strict-float-cast-overflow'],
      ...sanitize(['null', ...checksFor(this.program, 'clang')]),
      ...(samples ? ['-O2', ...direct('-fsanitize-coverage-type=3', '-fsanitize-coverage-trace-pc')] : []),
    ];
    return buildMarked(async (isMarked) => {
      const { made, log } = await this.#build(clang, observe(this.#source, isMarked), flags, arrayNew(this.program));
      return made ?? complaintsIn(log).map(({ line }) => line ?? -1);
    });
  }
}
