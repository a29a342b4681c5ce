// The command line's toolchain: this machine's gcc or clang. A binary is the path of an executable.
import { mkdirSync } from 'node:fs';
import type { Scratch } from '../../process/scratch.js';
import { runTool } from '../../process/tool.js';
import type { Program } from '../../runner.js';
import { compilerFailed } from '../../usual-errors.js';
import type { Toolchain } from '../builder.js';
import { checksFor, commonFlags, DIVISION_CHECK, JUDGED_FLAGS } from '../flags.js';
import native from '../harness/native.c?text';
import { ALL_HEADERS, harnessFiles, STACK_BYTES } from '../harness.js';
import { zeroByHand } from '../mend.js';
import { fileOf } from '../unit.js';
import { WARNING_FLAGS } from '../warnings.js';
import { LIST_NARROWING, narrowedSpans } from './narrowing.js';

const LINK_FLAGS = [
  '-lm',
  // addr2line can look up an address only if the program is loaded at a fixed one.
  ...(process.platform === 'linux' ? ['-no-pie'] : []),
  ...(process.platform === 'win32' ? [`-Wl,--stack,${STACK_BYTES}`] : []),
];
const LINE_TABLES = ['-gdwarf-4', '-g1'];

/** Without these, clang would drop a write through null, or a recursion with no end, and so hide the crash. */
const KEEP_CRASHES = ['-fno-delete-null-pointer-checks', '-fno-finite-loops'];

export interface Compiler {
  path: string;
  family: 'gcc' | 'clang';
  /** Holds the compiled harness, and takes each build's files. */
  scratch: Scratch;
}

/** Compiles the harness into `runtime.o`, once for all the builds of a program. */
export async function setUpCompiler(path: string, scratch: Scratch, signal: AbortSignal): Promise<Compiler> {
  for (const [name, text] of Object.entries(harnessFiles(native))) scratch.write(name, text);
  mkdirSync(scratch.path('include/bits'), { recursive: true });
  scratch.write('include/bits/stdc++.h', ALL_HEADERS);
  const { ok, log } = await runTool([path, '-x', 'c', '-std=gnu11', '-w', '-c', 'runtime.c'], scratch, signal);
  if (!ok) throw compilerFailed(log);
  // On macOS, gcc is a name for clang.
  const version = await runTool([path, '--version'], scratch, signal);
  return { path, family: /clang/.test(version.log) ? 'clang' : 'gcc', scratch };
}

export function nativeToolchain(program: Program, compiler: Compiler, signal: AbortSignal): Toolchain<string> {
  const { path, family, scratch } = compiler;
  const judged = [...JUDGED_FLAGS, `-fsanitize=${DIVISION_CHECK}`, ...(family === 'clang' ? KEEP_CRASHES : [])];
  const watched = [`-fsanitize=${checksFor(program, family)}`, '-fsanitize-coverage=trace-pc', ...WARNING_FLAGS];

  function compile(text: string, standard: string, flags: string[]) {
    scratch.write(fileOf(program), text);
    const common = ['-include', 'prelude.h', '-idirafter', 'include', `-std=${standard}`, ...commonFlags(program)];
    return runTool([path, ...common, ...flags, fileOf(program)], scratch, signal);
  }

  return {
    async build(source, ending, standard, purpose) {
      const flags = [...(purpose === 'judged' ? judged : watched), ...LINE_TABLES, '-c'];
      const compiled = await compile(source + ending, standard, flags);
      if (!compiled.ok) return compiled;
      const name = `${purpose}.exe`;
      // The harness is linked first, so that its data lies below any array that the program runs past.
      const { ok, log } = await runTool([path, 'runtime.o', 'program.o', ...LINK_FLAGS, '-o', name], scratch, signal);
      return ok ? { log: compiled.log, binary: scratch.path(name) } : { log };
    },
    check: (source, standard) => compile(source, standard, ['-w', '-fsyntax-only']),
    mend: (source, complaints) => (program.language === 'cpp' ? zeroByHand(source, complaints) : source),
    narrowedIn: async (source, standard) =>
      family === 'gcc' ? narrowedSpans(source, (await compile(source, standard, LIST_NARROWING)).log) : [],
  };
}
