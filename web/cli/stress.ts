import type { Engine } from '../core/engine.js';
import { commandRunner } from '../judge/run/process/index.js';
import { explain, type Failure, type Judgement } from '../judge/search/index.js';
import { stress as stressRunner } from '../judge/search/stress.js';
import { Refusal, readArgs, readJudgedLab, readNumber } from './args.js';
import { badUsage } from './help.js';
import { print, printJson, warn } from './io.js';
import { failureSections, joined, saveInput, withProgress } from './report.js';
import { cliWords, language } from './words.js';

function readSettings(args: string[]) {
  const split = args.indexOf('--');
  const command = args.slice(split + 1);
  if (split < 0 || !command[0]) throw badUsage('stress');
  const kinds = {
    seed: 'string',
    timeout: 'string',
    format: 'string',
    save: 'string',
    more: 'boolean',
    json: 'boolean',
  } as const;
  const { flags, words } = readArgs(args.slice(0, split), kinds);
  const [name] = words;
  const { format = 'json', save, more, json } = flags;
  if (name === undefined || words.length > 1) throw badUsage('stress');
  const lab = readJudgedLab(name);
  if (format !== 'json' && format !== 'rows')
    throw new Refusal(cliWords.refusals.notOneOf('--format', ['json', 'rows'], format));
  const seed = readNumber('seed', flags.seed ?? '1', 0, Number.MAX_SAFE_INTEGER);
  const seconds = readNumber('timeout', flags.timeout ?? '10', 0.01, 3600, false);
  return { lab, command, save, more, json, seed, seconds, plain: format === 'rows' };
}

function wordEnding({ run, allowedSeconds: seconds, allowedMegabytes }: Failure): string {
  switch (run.ending) {
    case 'finished':
      return cliWords.stress.wrongAnswer;
    case 'out-of-memory':
      return cliWords.stress.outOfMemory(allowedMegabytes);
    case 'crash':
      return typeof run.status === 'string'
        ? cliWords.stress.crashBySignal(run.status)
        : cliWords.stress.crashByStatus(String(run.status));
    case 'time-out':
      return cliWords.stress.timeOut(seconds);
    case 'endless-output':
      return cliWords.stress.endlessOutput;
  }
}

function describeJudgement(judgement: Judgement, flags: { save?: string; more?: boolean }): string {
  const { failure, tried, seed } = judgement;
  if (!failure) {
    const none = cliWords.stress.noCounterexample(tried);
    return `${none} (--seed ${seed})\n`;
  }
  const explanation = explain(judgement, language);
  // How the command ended is the whole account of a run that gave no result.
  const reason = failure.findings ? `\n${explanation.text}` : '';
  return joined([
    `${wordEnding(failure)} (--seed ${seed})${reason}`,
    ...failureSections(judgement, explanation, flags),
  ]);
}

export async function stress(engine: Engine, args: string[]): Promise<number> {
  const { lab, command, save, more, json, ...settings } = readSettings(args);
  const { signal } = new AbortController();
  const onTooSlow = (input: string) => warn(cliWords.stress.tooSlow(input.trim(), settings.seconds));
  const judgement = await withProgress((onProgress) =>
    stressRunner(engine, lab, commandRunner(command), { ...settings, signal, explains: !json, onTooSlow, onProgress }),
  );
  const { failure } = judgement;
  await saveInput(judgement, save);
  if (!json) await print(describeJudgement(judgement, { save, more }));
  else if (!failure) await printJson(null);
  else {
    const { input, expected, actual, findings } = failure;
    if (!findings) warn(wordEnding(failure));
    await printJson({ input, expected, actual, causes: findings?.causes ?? [] });
  }
  return failure ? 1 : 0;
}
