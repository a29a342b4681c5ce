import type { Engine } from '../core/engine.js';
import { visible } from '../core/words.js';
import { prepareProcess } from '../judge/run/process/index.js';
import { NoVerdict } from '../judge/run/runner.js';
import {
  explain,
  type Judgement,
  judge as judgeProgram,
  reportOf,
  type WordedPlace,
  wordJudgement,
} from '../judge/search/index.js';
import { labMeant, wordLabMeant } from '../judge/search/mix-ups.js';
import { buildsAsCpp, foreignLanguage } from '../judge/search/other-language.js';
import { judgeOf } from '../judge/sites/index.js';
import { judgeWords } from '../judge/words.js';
import { languageOfFile } from '../labs/language-table.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../labs/languages.js';
import { Refusal, readArgs, readJudgedLab, readNumber } from './args.js';
import { badUsage } from './help.js';
import { print, printJson, readText, warn } from './io.js';
import { abridged, failureSections, joined, saveInput, withProgress } from './report.js';
import { cliWords, language } from './words.js';

function languageOf(lab: string, file: string, source: string, chosen?: string): CodeLanguage {
  const found = chosen ? CODE_LANGUAGES.find((name) => name === chosen) : languageOfFile(file);
  if (found) return found;
  const foreign = !chosen && foreignLanguage(source);
  if (foreign) throw new Refusal(cliWords.foreign(foreign, `lattice-lab stress ${lab} -- COMMAND`));
  const { notOneOf, unknownLanguage } = cliWords.refusals;
  throw new Refusal(chosen ? notOneOf('--language', CODE_LANGUAGES, chosen) : unknownLanguage(file, CODE_LANGUAGES));
}

function describeJudgement(
  judgement: Judgement,
  program: { language: CodeLanguage; source: string },
  flags: { save?: string; more?: boolean },
): string {
  const explanation = explain(judgement, language, program.language);
  const { title, text, place, otherPlaces, note } = explanation;
  const { passed, speed } = wordJudgement(judgement, language);
  const lines = program.source.split(/\r\n?|\n/);
  const quote = ({ line, text: what }: WordedPlace) =>
    `${cliWords.line(line)}: ${visible(what)}\n  ${line} | ${abridged(lines[line - 1]?.trim() ?? '')}`;
  const { failure, log } = judgement;
  const verdict = [`${title}.`, text].filter(Boolean).join(' ');
  const tried = passed.map((kind) => `  ${kind}`);
  return joined([
    [verdict, ...tried, !failure && speed, place && quote(place), note].filter(Boolean).join('\n'),
    flags.more && otherPlaces.map(quote).join('\n'),
    (flags.more || !place) && log && abridged(log),
    ...failureSections(judgement, explanation, flags),
  ]);
}

export async function judge(engine: Engine, args: string[]): Promise<number> {
  const { flags, words } = readArgs(args, {
    language: 'string',
    seed: 'string',
    save: 'string',
    more: 'boolean',
    json: 'boolean',
  });
  const [name, file] = words;
  if (name === undefined || file === undefined || words.length > 2) throw badUsage('judge');
  const lab = readJudgedLab(name);
  const seed = readNumber('seed', flags.seed ?? '1', 0, Number.MAX_SAFE_INTEGER);
  const source = await readText(file);
  const program = { language: languageOf(lab, file, source, flags.language), source };
  // Ctrl-C ends this process, and the runner takes the program and its files with it.
  const { signal } = new AbortController();
  const hint = async (judgement?: Judgement) => {
    const unbuilt = !judgement || (judgement.verdict === 'compile-error' && !judgement.copied);
    if (unbuilt && (await buildsAsCpp({ ...program, calling: judgeOf(lab).calling }, prepareProcess, signal)))
      return warn(`${judgeWords[language].mixUps.cpp} ${cliWords.tryThis}: --language cpp`);
    const meant = labMeant(lab, program.source, judgement);
    if (meant)
      warn(`${wordLabMeant(meant, language)} ${cliWords.tryThis}: lattice-lab judge ${meant} ${visible(file)}`);
  };
  const judgement = await withProgress((onProgress) =>
    judgeProgram(engine, lab, program, { prepare: prepareProcess, signal, seed, onProgress }),
  ).catch(async (error) => {
    if (error instanceof NoVerdict) await hint();
    throw error;
  });
  await saveInput(judgement, flags.save);
  if (flags.json) await printJson(reportOf(judgement, language));
  else await print(describeJudgement(judgement, program, flags));
  await hint(judgement);
  return judgement.verdict === 'accepted' ? 0 : 1;
}
