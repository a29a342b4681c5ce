// C and C++ in the page: clang makes wasm, which runs in a sandbox of its own.
import { onePerLine } from '../places.js';
import { type Call, type Limits, NoVerdict, type Prepare, type Program, type Run, type Runner } from '../runner.js';
import { refuseIfTooSlow } from '../sandbox/runtimes.js';
import { openSandbox, type Sandbox, sandboxFailure } from '../sandbox/sandbox.js';
import { Builder, type Toolchain } from './builder.js';
import { UNEDITED } from './edit-switch.js';
import { explain, ranAway } from './explain.js';
import { habitsIn } from './habits.js';
import { completed, eventsIn, sightingsIn } from './report.js';
import { inputOf, tidy } from './unit.js';
import { whenQuiet, withClang } from './wasm/clang.js';
import { whyNotBuild, whyNotTrust } from './wasm/declines.js';
import type { Execution } from './wasm/execute.js';
import type { RunRequest } from './wasm/run-worker.js';
import script from './wasm/run-worker.js?script';
import { codeStart, symbolizer } from './wasm/symbols.js';
import { type Binary, precompileHeaders, wasmToolchain } from './wasm/toolchain.js';

export { cppLanguage as syntax } from '@codemirror/lang-cpp';

const LOAD_SECONDS = 60;

/** A watched program gets this much longer, to notice that it is late and report where it has been. */
const GRACE_SECONDS = 3;
/** An edited program is stopped by its fuel, which costs less than a new sandbox. The clock is for what burns none. */
const EDITED_GRACE_SECONDS = 0.5;

/** A binary, and the sandbox that runs it. `grace` is how many seconds past its limit a run may go on. */
class Executable {
  #box: Sandbox<RunRequest, Execution | null> | undefined;

  constructor(
    readonly program: Program,
    readonly binary: Binary,
    readonly grace: number,
  ) {}

  async run(call: Call, limits: Limits, signal: AbortSignal, edit?: number) {
    if (!this.#box || this.#box.closed) {
      this.#box = await openSandbox(script, [], signal);
      const timedOut = await this.#box.ask(this.binary, LOAD_SECONDS, signal);
      if (timedOut) throw sandboxFailure(String(timedOut));
    }
    const task = {
      input: inputOf(this.program, call, limits),
      limits,
      printsFreely: this.program.calling === 'solution',
      edit,
    };
    const began = performance.now();
    const execution = (await this.#box.ask(task, limits.seconds + this.grace, signal)) ?? 'time-out';
    if (typeof execution === 'string') {
      const seconds = Math.min((performance.now() - began) / 1000, limits.seconds);
      const run: Run = { ending: execution, status: 'SIGKILL', output: '', errors: '', seconds };
      return { run, events: [] };
    }
    const events = eventsIn(execution.report);
    const reason = whyNotTrust(tidy(this.program), call, execution, events);
    return { run: completed(execution.run, events), events, noVerdict: reason && new NoVerdict('unsupported', reason) };
  }

  close(): void {
    this.#box?.close();
  }
}

export const prepare: Prepare = async (program, signal) => {
  refuseIfTooSlow(program.language);
  const reason = whyNotBuild(program.source);
  if (reason) throw new NoVerdict('unsupported', reason);
  const builder = new Builder(program);
  const withToolchain = <Result>(use: (toolchain: Toolchain<Binary>) => Promise<Result>, signal: AbortSignal) =>
    withClang(async (clang) => use(await wasmToolchain(program, clang)), signal);
  const built = await withToolchain((toolchain) => builder.buildJudged(toolchain), signal);
  const judged = new Executable(program, built, 0);
  const binaries = new Map<string, Binary>();
  let switched: Executable | undefined;
  async function runWatched(call: Call, plain: Run, limits: Limits, signal: AbortSignal) {
    const purpose = ranAway(plain) ? 'sampled' : 'watched';
    const binary =
      binaries.get(purpose) ?? (await withToolchain((toolchain) => builder.buildWatched(toolchain, purpose), signal));
    if (!binary) return undefined;
    binaries.set(purpose, binary);
    const executable = new Executable(program, binary, GRACE_SECONDS);
    return { binary, ...(await executable.run(call, limits, signal).finally(() => executable.close())) };
  }
  return {
    async run(call, limits, signal) {
      const { run, events, noVerdict } = await judged.run(call, limits, signal);
      if (noVerdict) throw noVerdict;
      return { ...run, places: habitsIn(program, run, events) };
    },
    async watch(call, failed, limits, signal) {
      // A habit explains the run, and whatever else goes wrong may only follow from it.
      if (failed.places?.length) return failed.places;
      const watched = await runWatched(call, failed, limits, signal);
      if (!watched) return [];
      const { binary, run, events, noVerdict } = watched;
      const start = codeStart(binary);
      // A fault that the judge might not have had explains nothing.
      const sure = events.filter(({ kind }) => !noVerdict || kind !== 'fault');
      const placed = sure.map((event) => ({ ...event, frames: event.frames.map((offset) => offset - start) }));
      const found = await explain(program, failed, run, placed, symbolizer(binary, signal));
      return onePerLine([...builder.warnings(call, failed), ...found]);
    },
    async edited(sources, signal) {
      const built = await withToolchain((toolchain) => builder.buildEdited(toolchain, sources), signal);
      if (!built) return undefined;
      switched?.close();
      const executable = new Executable(program, built.binary, EDITED_GRACE_SECONDS);
      switched = executable;
      const running =
        (edit: number): Runner['run'] =>
        async (call, limits, until) => {
          const { run, noVerdict } = await executable.run(call, limits, until, edit);
          if (noVerdict) throw noVerdict;
          return run;
        };
      const runs = sources.map((_, index) => (built.edits.has(index + 1) ? running(index + 1) : undefined));
      return { runs, unedited: running(UNEDITED) };
    },
    async record(call, plain, limits, signal) {
      const watched = await runWatched(call, plain, limits, signal);
      return watched && { run: watched.run, sightings: sightingsIn(watched.events) };
    },
    async close() {
      judged.close();
      switched?.close();
      // The headers are precompiled while the learner reads the verdict.
      if (program.language === 'cpp') whenQuiet(precompileHeaders);
    },
  };
};
