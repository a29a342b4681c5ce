// Runs a program on one input that the learner has chosen, with no search.
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import type { Program, Run, Runner } from '../run/runner.js';
import { judgeOf } from '../sites/index.js';
import { Grader, hasFailed, JUDGE_CAPS, solve } from './grader.js';
import { type JudgeOptions, withProgram } from './judge.js';
import type { Judgement } from './judgement.js';
import { judgementOf } from './search.js';
import { capsOf } from './time-limit.js';

/** `text` must be a legal input. The judgement speaks of that input alone, and has its `result` even if it is right. */
export function runOnce(
  engine: Engine,
  lab: LabName,
  code: Pick<Program, 'language' | 'source'>,
  text: string,
  options: JudgeOptions,
): Promise<Judgement> {
  return withProgram(engine, lab, code, options, async (runner, tester, { calling }) => {
    const input = tester.read(text);
    if (!input) throw new Error(`not a legal input: ${text}`);
    let run: Run | undefined;
    const recording: Runner = {
      async run(...call) {
        run = await runner.run(...call);
        return run;
      },
      close: () => runner.close(),
    };
    // The device's speed is not measured here, so the problem's own time limit cannot be applied.
    const caps = { ...capsOf(lab, code.language), seconds: JUDGE_CAPS.seconds };
    const grader = new Grader(tester, recording, calling, caps, options.signal);
    const trial = await grader.try(input);
    const { expected } = solve(tester, input);
    const result = run && { ...input.example, expected, actual: judgeOf(lab).resultOf(run, calling), run };
    return { ...judgementOf(grader, [], hasFailed(trial) ? trial : undefined), result };
  });
}
