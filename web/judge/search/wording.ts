// Chooses the sentences for a judgement. Those on what is wrong with an output are chosen in ../check/wording.ts.
import type { LabName } from '../../core/labs.js';
import type { Language } from '../../core/words.js';
import { labWords } from '../labs/index.js';
import { type JudgeWords, judgeWords } from '../words.js';
import type { Example, Judgement, Progress, Rows } from './judgement.js';
import { differingRows } from './near.js';

/** Plain text throughout. A section that has nothing to say is absent. */
export interface Wording {
  /** The verdict's name, and the verdict in one sentence. */
  title: string;
  verdict: string;
  /** Stands in for a large counterexample. */
  input?: string;
  places: { line: number; text: string; shows?: boolean; isCause?: boolean }[];
  traits: string[];
  /** Said if the program fails on most inputs. */
  widespread?: string;
  /** The inputs that an accepted program was right on, a phrase for each kind. */
  passed: string[];
  /** Compares the counterexample with the nearest input that passes. */
  contrast?: string;
  speed?: string;
  cutShort?: string;
}

/** A sentence lists at most this many changed rows. */
const MOST_ROWS_LISTED = 2;

export const formatSeconds = (seconds: number): string => seconds.toFixed(seconds < 0.1 ? 3 : 2);

/** A phrase that stands in for an input. */
export const wordSummary = (lab: LabName, { summary }: Example, language: Language): string =>
  labWords(lab, language).summaries[summary.say]?.(summary) ?? summary.say;

function wordVerdict({ failure, verdict, tried }: Judgement, { verdicts }: JudgeWords): string {
  if (verdict === 'compile-error') return verdicts.compileError;
  if (!failure) return verdicts.accepted(tried);
  const { run, allowedSeconds, allowedMegabytes, findings } = failure;
  switch (run.ending) {
    case 'finished':
      if (findings?.flaw?.name === 'input-unread') return verdicts.inputUnread;
      return findings?.surplus ? verdicts.surplus : verdicts.wrongAnswer;
    case 'crash':
      return (typeof run.status === 'string' ? verdicts.crashBySignal : verdicts.crashByStatus)(String(run.status));
    case 'time-out':
      return verdicts.timeOut(allowedSeconds);
    case 'out-of-memory':
      return (run.guessed ? verdicts.outOfMemoryGuessed : verdicts.outOfMemory)(allowedMegabytes);
    case 'endless-output':
      return verdicts.endlessOutput;
  }
}

function wordContrast({ lab, verdict, passes, failure }: Judgement, language: Language): string | undefined {
  if (!passes || !failure) return undefined;
  const { contrast } = judgeWords[language];
  const { row, rows } = labWords(lab, language);
  const { from, to } = differingRows(passes.rows, failure.rows);
  const list = (changed: Rows) => changed.map(row).join(contrast.betweenRows);
  const sorted = (changed: Rows) => String(changed.map((numbers) => `${numbers};`).sort());
  const fails = verdict === 'time-limit' ? contrast.slow : contrast.wrong;
  const [some, count] = [rows(passes.rows.length), failure.rows.length];
  if (from.length === 0 && to.length === 1 && !failure.large) return contrast.rowAdded(list(to), fails);
  if (from.length === 0) return contrast.rowsAdded({ some, all: rows(count), count, fails });
  if (sorted(from) === sorted(to)) return contrast.reordered(some);
  if (from.length === to.length && to.length <= MOST_ROWS_LISTED)
    return (to.length > 1 ? contrast.rowsChanged : contrast.rowChanged)(list(from), list(to), fails);
  return contrast.nearest(wordSummary(lab, passes, language));
}

function wordSpeed({ lab, speed }: Judgement, language: Language): string | undefined {
  if (!speed) return undefined;
  const { own, limit, close, model } = judgeWords[language].speed;
  const sentences = [
    speed.seconds !== undefined && own(wordSummary(lab, speed.on, language), formatSeconds(speed.seconds)),
    limit(String(speed.limitSeconds)),
    speed.close && close,
    speed.modelSeconds !== undefined && model(formatSeconds(speed.modelSeconds)),
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

export function wordJudgement(judgement: Judgement, language: Language): Wording {
  const { lab, verdict, failure, places, traits, skipped, widespread, passed = [] } = judgement;
  const words = judgeWords[language];
  return {
    title: failure?.run.guessed ? words.probably(words.titles[verdict]) : words.titles[verdict],
    verdict: wordVerdict(judgement, words),
    input: failure?.large ? wordSummary(lab, failure, language) : undefined,
    places: places.map(({ line, what, shows, isCause }) => ({ line, text: what[language], shows, isCause })),
    traits: traits.map((said) => labWords(lab, language).traits[said.say]?.(said) ?? said.say),
    widespread: widespread ? words.widespread : undefined,
    passed: passed.map(([kind, count]) => words.passed[kind](count)),
    contrast: wordContrast(judgement, language),
    speed: wordSpeed(judgement, language),
    cutShort: verdict === 'accepted' && skipped > 0 ? words.cutShort(skipped) : undefined,
  };
}

export const wordProgress = ({ stage, run, of }: Progress, language: Language): string =>
  judgeWords[language].progress[stage](run, of);
