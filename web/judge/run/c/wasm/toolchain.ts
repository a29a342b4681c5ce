// The page's toolchain: clang, built as WebAssembly, which compiles a program to WebAssembly too.
import type { Program } from '../../runner.js';
import { IS_WEBKIT } from '../../sandbox/webkit.js';
import { compilerFailed } from '../../usual-errors.js';
import type { Differences, Purpose, Toolchain } from '../builder.js';
import { missingSymbol, unknownName } from '../diagnostics.js';
import { checksFor, commonFlags, DIVISION_CHECK, JUDGED_FLAGS } from '../flags.js';
import wasi from '../harness/wasi.c?text';
import wide from '../harness/wide.h?text';
import { harnessFiles, STACK_BYTES } from '../harness.js';
import { Includes } from '../headers.js';
import { OWN_SUFFIX, renameClashes, zeroByHand } from '../mend.js';
import { wrapIndexes } from '../observe.js';
import { rewrite } from '../tokens.js';
import { fileOf, tidy } from '../unit.js';
import { WARNING_FLAGS } from '../warnings.js';
import type { Clang } from './clang.js';
import { hiddenOverloads, hideUndeclared, sparedInDoubt, withHalfDeclared } from './hide.js';
import { allHeaders, USUAL_HEADERS } from './usual-headers.js';
import { mixesLongs, widen, withJudgesLongs } from './widen.js';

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
  '-fno-finite-loops',
  // This leaves each `memset` a call, which footprint.ts needs to see.
  ...['-mno-bulk-memory', '-mno-bulk-memory-opt'],
  '-fignore-exceptions',
  '-fno-verify-intermediate-code',
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
];
const CPP_FLAGS = ['-D_GNU_SOURCE', '-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES'];
const LINE_TABLES = '-gline-tables-only';
const LINK_FLAGS = [
  '-lc-printscan-long-double',
  '-lwasi-emulated-process-clocks',
  // With the stack first in memory, an overflow goes below address 0 and traps.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--fatal-warnings,--wrap=memset`,
];

const direct = (...flags: string[]) => flags.flatMap((flag) => ['-Xclang', flag]);

/** Clang's driver refuses sanitizers for wasm, so these flags go past it to the compiler. */
const sanitize = (checks: string[]) =>
  direct(
    '-fsanitize-ignorelist=unchecked.txt',
    `-fsanitize=${checks}`,
    `-fsanitize-recover=${checks.filter((check) => check !== 'return')}`,
  );

/** Precompiling takes longer than one C++ compile, and halves the time of every later one. */
export async function precompileHeaders(clang: Clang): Promise<void> {
  if (clang.kept.has('cpp.pch')) return;
  const args = ['-std=gnu++17', '-w', ...FLAGS, ...CPP_FLAGS, '-O2', '-x', 'c++-header', 'cpp.h'];
  await clang.run({ tool: 'clang++', args: [...args, '-o', '-'], files: FILES, keep: 'cpp.pch' });
}

/** With these, every block of code calls checks.c, which now and then calls the sandbox. */
const SAMPLING = direct('-fsanitize-coverage-type=3', '-fsanitize-coverage-trace-pc');

/** Only a check can use these, since the libraries are built for 32 bits. */
const JUDGES_SIZES = direct('-triple', 'wasm64-unknown-wasip1');

function flagsFor(program: Program, purpose: Purpose): string[] {
  // WebKit cannot end a worker while it stays in WebAssembly, so an endless loop there would keep a core busy for ever.
  const sampling = purpose === 'sampled' || IS_WEBKIT ? SAMPLING : [];
  if (purpose === 'judged') return [...JUDGED_FLAGS, ...sanitize(['null', DIVISION_CHECK]), ...sampling];
  // Many edits name a variable that is out of scope, and the search for a near spelling is slow.
  if (purpose === 'edited')
    return ['-w', '-ferror-limit=0', '-fno-spell-checking', '-fno-caret-diagnostics', ...sampling];
  const checks = sanitize(['null', ...checksFor(program, 'clang')]);
  const warnings = ['-Wno-everything', ...WARNING_FLAGS, '-Wno-error=parentheses'];
  return [LINE_TABLES, ...warnings, ...checks, ...sampling, ...(purpose === 'sampled' ? ['-O2'] : [])];
}

/** clang takes a no-break space for a space, and gcc refuses it. Both refuse an @. */
const withStraySpaces = (source: string) => rewrite(source, (text) => (/^\s$/.test(text) ? '@' : undefined));

/** Complaints of what only gcc, libstdc++ or Linux has. */
const GNU_ONLY =
  /^'((ext|bits|tr\d|sys|linux)\/|\w*intrin|execinfo).*file not found|named '_|identifier '_|variable-sized object|function definition is not allowed/;

const quotedWords = (message: string) => message.match(/'.*?'/g)?.join().match(/\w+/g) ?? [];

/** libc++ is stricter than libstdc++ and lacks its extensions, and WASI lacks much of Linux. */
const differencesFor = (includes: Includes): Differences => ({
  guard: (source) => wrapIndexes(source, 'LATTICE_NEAR'),
  mayExplain({ isInLibrary, message }) {
    const mayBeHidden = quotedWords(message).some((word) => includes.missingFor(`std::${word}`));
    const isHiddenInDoubt =
      includes.hasUnrecorded && !/file not found/.test(message) && (mayBeHidden || /unavailable/.test(message));
    return isInLibrary || GNU_ONLY.test(message) || isHiddenInDoubt;
  },
  mayExplainLinkError(log) {
    // The linker shows a C++ function with its parameters, and one outside std is the program's own.
    const isOwn = /undefined symbol: (?!std::)[\w:]+\(/.test(log);
    const symbol = missingSymbol(log);
    return !isOwn && (!symbol || symbol.includes('::') || includes.judgeMayDefine(symbol));
  },
});

async function compileHarness(clang: Clang): Promise<void> {
  if (clang.kept.has('runtime.o')) return;
  const args = ['-w', ...FLAGS, '-O1', '-c', 'runtime.c', '-o', '-'];
  const { ok, log } = await clang.run({ tool: 'clang', args, files: FILES, keep: 'runtime.o' });
  if (!ok) throw compilerFailed(log);
}

/** An `#include` may be under a false `#if`. The preprocessor then tells, since it passes on each `#pragma` that counts. */
async function includesOf(program: Program, clang: Clang): Promise<Includes> {
  if (!/#\s*if.*#\s*include/s.test(program.source)) return new Includes(program);
  const text = tidy(program).replace(/^([ \t]*#[ \t]*)include\b/gm, '$1pragma include ');
  const files = { [fileOf(program)]: text, include: { bits: { 'stdc++.h': '' } } };
  const args = ['-E', '-w', '-Iinclude', ...commonFlags(program), fileOf(program)];
  const { output } = await clang.run({ tool: program.language === 'c' ? 'clang' : 'clang++', args, files });
  const source = output ? new TextDecoder().decode(output).replaceAll('#pragma include', '#include') : program.source;
  return new Includes({ ...program, source });
}

export async function wasmToolchain(program: Program, clang: Clang): Promise<Toolchain<Binary>> {
  const isCpp = program.language === 'cpp';
  const tool = isCpp ? 'clang++' : 'clang';
  const includes = await includesOf(program, clang);

  async function compile(text: string, standard: string, flags: string[], mayPrecompile = true) {
    // The precompiled header does not depend on the flags that differ from one build to the next.
    const headers =
      mayPrecompile && standard === 'gnu++17' && clang.kept.has('cpp.pch')
        ? ['-include-pch', 'cpp.pch', ...direct('-fno-validate-pch')]
        : ['-include', `${program.language}.h`];
    const ofCpp = isCpp ? [...CPP_FLAGS, '-Iinclude', '-include', 'hidden.h'] : [];
    const args = [
      `-std=${standard}`,
      ...FLAGS,
      ...headers,
      ...ofCpp,
      ...commonFlags(program),
      ...flags,
      fileOf(program),
    ];
    const include = { bits: { 'stdc++.h': allHeaders(text) }, 'hidden.h': hiddenOverloads(includes) };
    const files = { ...FILES, [fileOf(program)]: text, include };
    const { ok, log } = await clang.run({ tool, args, files, keep: 'program.o' });
    return { ok, log: log.replaceAll(OWN_SUFFIX, '') };
  }

  const asStrict = (source: string) => hideUndeclared(withStraySpaces(source), includes, isCpp);
  const needsJudgesSizes = (source: string) => isCpp && mixesLongs(source);
  const check = (source: string, standard: string) =>
    needsJudgesSizes(source)
      ? compile(withJudgesLongs(asStrict(source)), standard, ['-w', '-fsyntax-only', ...JUDGES_SIZES], false)
      : compile(asStrict(source), standard, ['-w', '-fsyntax-only']);

  async function errorsIn(text: string, standard: string): Promise<string[]> {
    const { log } = await compile(text, standard, ['-w', '-fsyntax-only', '-ferror-limit=0', '-fno-spell-checking']);
    return log.split(/^(?=\S+ error: )/m);
  }

  /** Hides members' names too. That makes false errors about the library's own members, which are left out. */
  async function undeclaredIn(source: string, standard: string): Promise<string> {
    const names = sparedInDoubt(source, includes);
    const errors = names.length > 0 ? await errorsIn(hideUndeclared(source, includes, isCpp, []), standard) : [];
    return errors.filter((error) => names.includes(unknownName(error))).join('');
  }

  async function ambiguousIn(source: string, standard: string): Promise<string> {
    const text = withHalfDeclared(source, includes);
    const errors = text ? await errorsIn(text, standard) : [];
    return errors.filter((error) => /reference to '\w+' is ambiguous/.test(error)).join('');
  }

  return {
    async build(source, ending, standard, purpose) {
      await compileHarness(clang);
      const flags = ['-fno-strict-float-cast-overflow', ...flagsFor(program, purpose), '-c', '-o', '-'];
      const compiled = await compile(widen(asStrict(source), isCpp) + ending, standard, flags);
      if (!compiled.ok) return compiled;
      const strip = purpose === 'judged' || purpose === 'edited' ? ['-Wl,--strip-all'] : [];
      const args = ['runtime.o', 'program.o', ...LINK_FLAGS, ...strip, '-o', '-'];
      const { log, output } = await clang.run({ tool, args, files: {} });
      return { log: output ? compiled.log : log.replaceAll(OWN_SUFFIX, ''), binary: output };
    },
    check,
    async hiddenErrors(source, standard) {
      const ofNames = (await undeclaredIn(source, standard)) || (await ambiguousIn(source, standard));
      return ofNames || (needsJudgesSizes(source) ? (await check(source, standard)).log : '');
    },
    mend: (source, complaints) => renameClashes(isCpp ? zeroByHand(source, complaints) : source, complaints, includes),
    differences: differencesFor(includes),
  };
}
