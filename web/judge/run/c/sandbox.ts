// C and C++ in the page: clang makes wasm, which runs in a sandbox of its own.
import { type Call, type Limits, NoVerdict, type Prepare, type Program, type Run } from '../runner.js';
import { openSandbox, type Sandbox, sandboxFault } from '../sandbox/sandbox.js';
import { explain, ranAway } from './explain.js';
import { completed, eventsIn } from './report.js';
import { tokensOf } from './tokens.js';
import { inputOf } from './unit.js';
import { type Binary, Builder, precompileHeaders } from './wasm/build.js';
import { whenQuiet, withClang } from './wasm/clang.js';
import type { Outcome } from './wasm/execute.js';
import type { Question } from './wasm/run-worker.js';
import script from './wasm/run-worker.js?script';
import { codeStart, symbolizer } from './wasm/symbols.js';

const LOAD_SECONDS = 60;

/** For a watched program to notice that it is late, and say where it has been. */
const GRACE_SECONDS = 3;

class Executable {
  #box: Sandbox<Question, Outcome | null> | undefined;

  constructor(
    readonly program: Program,
    readonly binary: Binary,
    readonly grace: number,
  ) {}

  async run(call: Call, limits: Limits, signal: AbortSignal) {
    if (!this.#box || this.#box.closed) {
      this.#box = await openSandbox(script, [], signal);
      const silence = await this.#box.ask(this.binary, LOAD_SECONDS, signal);
      if (silence) throw sandboxFault(String(silence));
    }
    const task = {
      input: inputOf(this.program, call, limits),
      limits,
      printsFreely: this.program.calling === 'solution',
    };
    const began = performance.now();
    const outcome = (await this.#box.ask(task, limits.seconds + this.grace, signal)) ?? 'time-out';
    if (typeof outcome === 'string') {
      const seconds = Math.min((performance.now() - began) / 1000, limits.seconds);
      const run: Run = { ending: outcome, status: 'SIGKILL', output: '', errors: '', seconds };
      return { run, events: [] };
    }
    const events = eventsIn(outcome.report);
    return { run: completed(outcome.run, events), events, doubt: this.#doubt(outcome, call) };
  }

  /** Why the judge might have run on where this run ended. */
  #doubt({ run, isDeep }: Outcome, { input }: Call): NoVerdict | undefined {
    // No recursion that ends goes thousands of calls deep on a few small numbers.
    if (isDeep && (input.length > 200 || /\d{3}/.test(input))) {
      return new NoVerdict('unsupported', {
        en: 'The recursion goes deeper than a browser allows, which the judge might allow, so there is no verdict. Try “lattice-lab judge” on a computer.',
        ko: '재귀가 브라우저의 한도보다 깊어서 채점할 수 없습니다. 실제 채점 환경에서는 괜찮을 수 있으니, 컴퓨터에서 “lattice-lab judge”로 확인하세요.',
      });
    }
    const threw = run.ending === 'crash' && /after throwing|was thrown/.test(run.errors);
    if (!threw || !tokensOf(this.program.source).some(({ text }) => text === 'catch')) return undefined;
    return new NoVerdict('unsupported', {
      en: 'The program throws an exception that it may catch, and C++ in this page cannot catch one, so there is no verdict. Try “lattice-lab judge” on a computer.',
      ko: '이 페이지의 C++은 예외를 잡을(catch) 수 없어서 채점할 수 없습니다. 컴퓨터에서 “lattice-lab judge”로 확인하세요.',
    });
  }

  close(): void {
    this.#box?.close();
  }
}

export const prepare: Prepare = async (program, signal) => {
  const builder = new Builder(program);
  const judged = new Executable(program, await withClang((clang) => builder.buildJudged(clang), signal), 0);
  const binaries = new Map<boolean, Binary>();
  return {
    async run(call, limits, signal) {
      const { run, doubt } = await judged.run(call, limits, signal);
      if (doubt) throw doubt;
      return run;
    },
    async watch(call, failed, limits, signal) {
      const samples = ranAway(failed);
      const binary =
        binaries.get(samples) ?? (await withClang((clang) => builder.buildWatched(clang, samples), signal));
      if (!binary) return [];
      binaries.set(samples, binary);
      const watched = new Executable(program, binary, GRACE_SECONDS);
      const { run, events, doubt } = await watched.run(call, limits, signal).finally(() => watched.close());
      const start = codeStart(binary);
      const sure = events.filter(({ kind }) => !doubt || kind !== 'fault');
      const placed = sure.map((event) => ({ ...event, frames: event.frames.map((offset) => offset - start) }));
      return explain(program, failed, run, placed, symbolizer(binary, signal));
    },
    async close() {
      judged.close();
      // While the learner reads the verdict.
      if (program.language === 'cpp') whenQuiet(precompileHeaders);
    },
  };
};
