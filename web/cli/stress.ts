import type { Engine } from '../core/engine.js';
import { isLab, LABS } from '../core/labs.js';
import { counted } from '../core/words.js';
import { commandRunner } from '../judge/run/process/index.js';
import { type Failure, type Judgement, wordJudgement } from '../judge/search/index.js';
import { stress as stressRunner } from '../judge/search/stress.js';
import { Refusal, readArgs, readNumber } from './args.js';
import { language, print, printJson, warn } from './io.js';
import { failureSections, figureSection, joined, saveInput, say, whySection, withProgress } from './report.js';

const USAGE =
  'Usage: lattice-lab stress LAB [--seed N] [--timeout S] [--format json|rows] [--save FILE] [--json] -- COMMAND…';

function readSettings(args: string[]) {
  const split = args.indexOf('--');
  const command = args.slice(split + 1);
  if (split < 0 || !command[0]) throw new Refusal(USAGE);
  const kinds = { seed: 'string', timeout: 'string', format: 'string', save: 'string', json: 'boolean' } as const;
  const { flags, words } = readArgs(args.slice(0, split), kinds);
  const [lab] = words;
  const { format = 'json', save, json } = flags;
  if (lab === undefined || words.length > 1) throw new Refusal(USAGE);
  if (!isLab(lab)) throw new Refusal(`stress knows the labs ${LABS.join(', ')}, not “${lab}”.`);
  if (format !== 'json' && format !== 'rows') throw new Refusal(`--format must be json or rows, not “${format}”.`);
  const seed = readNumber('seed', flags.seed ?? '1', 0, Number.MAX_SAFE_INTEGER);
  const seconds = readNumber('timeout', flags.timeout ?? '10', 0.01, 3600, false);
  return { lab, command, save, json, seed, seconds, plain: format === 'rows' };
}

function wordEnding({ run, allowedSeconds: seconds }: Failure): string {
  switch (run.ending) {
    case 'finished':
      return say('Wrong answer.', '오답입니다.');
    case 'crash':
    case 'out-of-memory':
      return typeof run.status === 'string'
        ? say(`The program crashed with ${run.status}.`, `런타임 에러입니다. 시그널: ${run.status}`)
        : say(`The program crashed with exit status ${run.status}.`, `런타임 에러입니다. 종료 코드: ${run.status}`);
    case 'time-out':
      return say(`The program timed out after ${seconds} s.`, `시간 초과입니다. ${seconds}초 안에 끝나지 않았습니다.`);
    case 'endless-output':
      return say('The program printed too much output, and was stopped.', '출력 초과여서 프로그램을 멈췄습니다.');
  }
}

const wordTooSlow = (input: string, seconds: number) =>
  say(
    `Not checked: ${input.trim()} takes this program over ${seconds} s, which the judge would not allow. Raise --timeout to check it.`,
    `확인하지 못한 입력: ${input.trim()}. ${seconds}초 넘게 걸려 채점에서는 시간 초과입니다. 확인하려면 --timeout을 늘리세요.`,
  );

function describeJudgement(judgement: Judgement, saved?: string): string {
  const { failure, tried, seed } = judgement;
  if (!failure) {
    const none = say(`No counterexample in ${counted(tried, 'input')}.`, `입력 ${tried}개에서 반례를 찾지 못했습니다.`);
    return `${none} (--seed ${seed})\n`;
  }
  const words = wordJudgement(judgement, language);
  return joined([
    `${wordEnding(failure)} (--seed ${seed})`,
    ...failureSections(failure, words, saved),
    whySection(judgement, words),
    figureSection(failure),
  ]);
}

export async function stress(engine: Engine, args: string[]): Promise<number> {
  const { lab, command, save, json, ...settings } = readSettings(args);
  const { signal } = new AbortController();
  const onTooSlow = (input: string) => warn(wordTooSlow(input, settings.seconds));
  const judgement = await withProgress((onProgress) =>
    stressRunner(engine, lab, commandRunner(command), { ...settings, signal, explains: !json, onTooSlow, onProgress }),
  );
  const { failure } = judgement;
  await saveInput(judgement, save);
  if (!json) await print(describeJudgement(judgement, save));
  else if (!failure) await printJson(null);
  else {
    const { input, expected, actual, findings } = failure;
    if (!findings) warn(wordEnding(failure));
    await printJson({ input, expected, actual, causes: findings?.causes ?? [] });
  }
  return failure ? 1 : 0;
}
