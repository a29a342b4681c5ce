// Chooses the one best explanation of a verdict, for the page and the command line. All else is said only on request.
import type { Language } from '../../core/words.js';
import type { CodeLanguage } from '../../labs/languages.js';
import { explainFindings, type Sentence } from '../check/wording.js';
import { labJudges, labWords } from '../labs/index.js';
import { judgeWords } from '../words.js';
import { type Failure, isSmall, type Judgement } from './judgement.js';
import { type Wording, wordJudgement } from './wording.js';

export type WordedPlace = Wording['places'][number];

export interface Explanation {
  title: string;
  /** What is wrong and what to do about it. It is empty if `place` says all that. */
  text: string;
  /** The one line of the program to look at. */
  place?: WordedPlace;
  /** A remark on how far the verdict goes. */
  note?: string;
  /** The sentence whose step of the walkthrough teaches the point. */
  lesson?: Sentence;
  /** What else was found. */
  otherPlaces: WordedPlace[];
  more: string[];
}

/** What replaces `int`, in the languages that have one. */
const WIDER_TYPE: Partial<Record<CodeLanguage, string>> = { c: 'long long', cpp: 'long long', java: 'long' };

const firstSentence = (text: string): string => text.replace(/\. .*/, '.');

const printedNothing = ({ run, findings }: Failure): boolean =>
  !!findings && findings.flaw?.name !== 'no-return' && run.returned === undefined && !run.output.trim();

/** A trait explains a failure only if it is unusual. Some inputs with it may pass, as when an overflow cancels. */
function unusualTrait({ lab, traits }: Judgement, worded: Wording) {
  const named = traits.map(({ say }, at) => ({ name: say, text: worded.traits[at] }));
  return named.find(({ name }) => !labJudges[lab].commonTraits.includes(name));
}

function traitAdvice(name: string, { smallest }: Judgement, language: Language, code?: CodeLanguage): string {
  const { advice } = judgeWords[language];
  const wider = name.endsWith('-32-bits') && code && WIDER_TYPE[code];
  if (wider) return advice.widerType(wider);
  return smallest ? advice.noLineSo(advice.checkCase) : advice.specialCase;
}

/** The candidates stand in order, from the simplest and surest to the one that only describes the difference. */
function choose(
  judgement: Judgement,
  worded: Wording,
  found: Sentence[],
  language: Language,
  code?: CodeLanguage,
): [sentences: (string | undefined)[], place?: WordedPlace] {
  const { lab, verdict, failure, reach, smallest } = judgement;
  const { verdicts, advice } = judgeWords[language];
  const faulty = worded.places.find(({ shows }) => !shows);
  const [first] = found;
  if (!failure) return faulty ? [[], faulty] : [[worded.verdict]];
  if (printedNothing(failure)) return [[verdicts.printedNothing, faulty ? undefined : advice.print], faulty];
  if (failure.findings?.surplus && faulty) return [[worded.verdict], faulty];
  if (first?.role === 'form') return [[first.text]];
  if (faulty?.isCause) return [[], faulty];
  if (verdict === 'time-limit')
    return [
      [worded.verdict, isSmall(failure, reach === 'extreme') ? advice.endless : labWords(lab, language).slow],
      faulty,
    ];
  if (verdict === 'output-limit') return [[worded.verdict, advice.endless], faulty];
  if (verdict === 'memory-limit') return [[worded.verdict], faulty];
  const crash = worded.places.find((other) => other !== faulty && other.line === faulty?.line && !other.shows);
  if (faulty && crash) return [[], { ...faulty, text: `${crash.text} ${faulty.text}` }];
  const trait = unusualTrait(judgement, worded);
  // An edit may work by accident, so the reason for the failure is given beside it.
  if (judgement.mended && trait && !first?.cause) return [[trait.text], faulty];
  // The line has the remedy, so a cause adds only what the mistake looks like. An overflow's line says that too.
  if (faulty) return [first?.cause && !first.cause.endsWith('overflow') ? [firstSentence(first.text)] : [], faulty];
  if (first?.cause) return [[first.text]];
  if (trait) return [[trait.text, traitAdvice(trait.name, judgement, language, code)]];
  const noLine = smallest && advice.noLineSo(labWords(lab, language).nextStep(smallest));
  if (worded.places[0]) return [[noLine], worded.places[0]];
  return [[...(first ? found.map(({ text }) => text) : [worded.verdict]), noLine]];
}

/** `code` is the program's language, where that is known. */
export function explain(judgement: Judgement, language: Language, code?: CodeLanguage): Explanation {
  const { verdict, failure, reach } = judgement;
  const worded = wordJudgement(judgement, language);
  const { best = [], rest = [], lesson } = failure?.findings ? explainFindings(failure.findings, language) : {};
  const [sentences, place] = choose(judgement, worded, best, language, code);
  const text = sentences.filter(Boolean).join(' ');
  const found = [...best, ...rest].filter(({ role }) => role !== 'offer');
  // The two results stand side by side, so their differences need no sentence.
  const reasons = found.filter(({ role }) => role !== 'difference' && role !== 'totals').map((said) => said.text);
  const speed = failure && worded.speed;
  const isAtExtreme = reach === 'extreme' && (verdict === 'wrong-answer' || verdict === 'runtime-error');
  return {
    title: worded.title,
    text,
    place,
    note: isAtExtreme ? judgeWords[language].onlyAtExtreme : worded.cutShort,
    lesson,
    otherPlaces: worded.places.filter((other) => other.line !== place?.line || !place.text.includes(other.text)),
    more: [...reasons, ...worded.traits, worded.contrast, worded.widespread, speed].flatMap((said) =>
      said && !text.includes(said) ? said : [],
    ),
  };
}
