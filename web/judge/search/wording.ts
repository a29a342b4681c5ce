// The words for an outcome, in the page and the CLI. What is wrong with an output is worded in web/judge/check.
import { type Both, counted, grouped, type Language } from '../../core/words.js';
import type { Example, Failure, Judgement, Progress, Reach, Rows, Verdict } from './judgement.js';
import { changeBetween } from './near.js';
import { labTraits, wordSaid } from './sentences.js';

/** Plain text throughout. A section that has nothing to say is absent. */
export interface Wording {
  /** The verdict's name, and the verdict in one sentence. */
  title: string;
  verdict: string;
  reach?: string;
  /** Stands in for a large counterexample. */
  input?: string;
  places: { line: number; text: string; shows?: boolean }[];
  traits: string[];
  /** What the traits rest on, or why there are none. */
  evidence?: string;
  /** Sets the nearest input that passes beside the counterexample. */
  contrast?: string;
  speed?: string;
  cutShort?: string;
}

const TITLES: Record<Verdict, Both<string>> = {
  accepted: { en: 'Accepted', ko: '맞았습니다' },
  'wrong-answer': { en: 'Wrong answer', ko: '틀렸습니다' },
  'runtime-error': { en: 'Runtime error', ko: '런타임 에러' },
  'time-limit': { en: 'Time limit exceeded', ko: '시간 초과' },
  'memory-limit': { en: 'Memory limit exceeded', ko: '메모리 초과' },
  'output-limit': { en: 'Output limit exceeded', ko: '출력 초과' },
  'compile-error': { en: 'Compile error', ko: '컴파일 에러' },
};

const PROBABLY: Both<(title: string) => string> = {
  en: (title) => `${title} (probably)`,
  ko: (title) => `${title}(추정)`,
};

const REACHES: Record<Reach, Both<string>> = {
  sample: { en: "It already fails one of the problem's samples.", ko: '문제의 예제부터 통과하지 못합니다.' },
  ordinary: {
    en: 'It passes the samples, but fails on an ordinary input.',
    ko: '예제는 통과하지만 평범한 입력에서 실패합니다.',
  },
  extreme: {
    en: 'It passes the samples and the ordinary inputs, but fails at an extreme. The rules allow this input, so the fault is real, whatever another judge has said.',
    ko: '예제와 평범한 입력은 통과하지만 극단적인 입력에서 실패합니다. 문제의 조건에 맞는 입력이므로, 다른 곳에서 통과했더라도 고쳐야 할 오류입니다.',
  },
};

/** A change of more rows than this is shown, and not told. */
const ROWS_TOLD = 2;

function wrongAnswer({ findings }: Failure): Both<string> {
  if (findings?.flaw?.name === 'input-unread') {
    return { en: 'The program never reads its input.', ko: '프로그램이 입력을 읽지 않습니다.' };
  }
  if (findings?.surplus) {
    return {
      en: 'The right answer is there, but with other text around it.',
      ko: '정답은 맞게 나왔지만 다른 글자가 함께 출력됩니다.',
    };
  }
  return { en: 'The program gives a wrong answer on this input.', ko: '이 입력에서 틀린 답을 냅니다.' };
}

function verdictOf({ failure, verdict, tried }: Judgement): Both<string> {
  if (verdict === 'compile-error')
    return { en: 'The program does not compile.', ko: '프로그램이 컴파일되지 않습니다.' };
  if (!failure) {
    return {
      en: `The program is right on all ${counted(tried, 'input')} tried.`,
      ko: `입력 ${tried}개를 모두 맞혔습니다.`,
    };
  }
  const { run, allowedSeconds } = failure;
  const how = typeof run.status === 'string' ? ['signal', '시그널'] : ['exit status', '종료 코드'];
  switch (run.ending) {
    case 'finished':
      return wrongAnswer(failure);
    case 'crash':
      return {
        en: `The program crashes on this input (${how[0]} ${run.status}).`,
        ko: `이 입력에서 프로그램이 비정상 종료합니다(${how[1]} ${run.status}).`,
      };
    case 'time-out':
      if (run.guessed) {
        return {
          en: `The program is probably too slow: it did not finish this input in ${allowedSeconds} s where you ran it. That machine may be slower than the judge, so this is a guess.`,
          ko: `너무 느린 것 같습니다. 실행한 곳에서 이 입력이 ${allowedSeconds}초 안에 끝나지 않았습니다. 그곳이 채점 환경보다 느릴 수도 있으므로 추정입니다.`,
        };
      }
      return {
        en: `The program does not finish this input in ${allowedSeconds} s.`,
        ko: `이 입력에서 ${allowedSeconds}초 안에 끝나지 않습니다.`,
      };
    case 'out-of-memory':
      if (run.guessed) {
        return {
          en: 'The program seems to need over 512 MB on this input. That is an estimate, from the arrays and strings that it holds.',
          ko: '이 입력에서 메모리를 512 MB 넘게 쓰는 것 같습니다. 프로그램이 가진 배열과 문자열의 크기로 추정한 값입니다.',
        };
      }
      return { en: 'The program needs over 512 MB on this input.', ko: '이 입력에서 메모리를 512 MB 넘게 씁니다.' };
    case 'endless-output':
      return {
        en: 'The program gives far more output than the answer has, and was stopped.',
        ko: '정답보다 훨씬 많이 출력해서 프로그램을 멈췄습니다.',
      };
  }
}

function evidenceOf({ traits, widespread, tried }: Judgement): Both<string> | undefined {
  if (widespread) {
    return {
      en: `It failed on ${widespread} of the ${tried} inputs tried, which share nothing special: the mistake is probably in the main path, and not in a special case.`,
      ko: `시도한 입력 ${tried}개 중 ${widespread}개에서 실패했고 특별한 공통점은 없습니다. 특수한 경우보다는 기본 흐름에 실수가 있는 것으로 보입니다.`,
    };
  }
  const [first] = traits;
  if (!first) return undefined;
  const without = Math.min(...traits.map(({ passedWithout }) => passedWithout));
  const [en, ko] = traits.length > 1 ? ['any one of these', '이 가운데 하나라도'] : ['this', '이런 점이'];
  const partly = first.passedWith > 0;
  return {
    en: `Without ${en}, the program was right on ${traits.length > 1 ? 'at least ' : ''}${counted(without, 'input')}.${partly ? ' It is right on some inputs like this one too, so that may be only part of the reason.' : ''}`,
    ko: `${ko} 없는 입력은 ${without}개${traits.length > 1 ? ' 이상' : ''} 맞혔습니다.${partly ? ' 비슷한 입력을 맞힌 경우도 있으므로 이유의 일부일 수 있습니다.' : ''}`,
  };
}

function contrastOf({ lab, verdict }: Judgement, passes: Example, failure: Example, language: Language): string {
  const words = labTraits[lab];
  const { from, to } = changeBetween(passes.rows, failure.rows);
  const list = (rows: Rows) => rows.map(words.row[language]).join(language === 'ko' ? ', ' : ' and ');
  const count = ({ rows }: Example) => words.rows[language](rows.length);
  const sorted = (rows: Rows) => String(rows.map((row) => `${row};`).sort());
  const [en, ko] = verdict === 'time-limit' ? ['too slow', '시간을 넘깁니다'] : ['wrong', '실패합니다'];
  let told: Both<string>;
  if (from.length === 0 && to.length === 1 && !failure.large) {
    told = {
      en: `Right without ${list(to)}, ${en} once it is added.`,
      ko: `${list(to)} 없이는 맞지만, 이것을 더하면 ${ko}.`,
    };
  } else if (from.length === 0) {
    told = {
      en: `Right with ${count(passes)} of this input, ${en} with all ${grouped(failure.rows.length)}.`,
      ko: `이 가운데 ${count(passes)}만 있으면 맞지만, ${count(failure)}가 모두 있으면 ${ko}.`,
    };
  } else if (sorted(from) === sorted(to)) {
    told = {
      en: `Right with the same ${count(passes)} in another order.`,
      ko: `같은 ${count(passes)}의 순서만 바꾸면 맞습니다.`,
    };
  } else if (from.length === to.length && to.length <= ROWS_TOLD) {
    told = {
      en: `Right with ${list(from)}, ${en} once ${to.length > 1 ? 'they are' : 'it is'} ${list(to)}.`,
      ko: `${list(from)}일 때는 맞지만, ${list(to)}일 때는 ${ko}.`,
    };
  } else {
    const summary = wordSaid(lab, 'summaries', passes.summary, language);
    told = {
      en: `The nearest input found on which it is right has ${summary}.`,
      ko: `맞힌 입력 가운데 가장 가까운 것은 ${summary}입니다.`,
    };
  }
  return told[language];
}

function speedOf({ lab, speed }: Judgement, language: Language): string | undefined {
  if (!speed) return undefined;
  const [ours, model] = [speed.seconds, speed.modelSeconds].map((seconds) => seconds?.toFixed(seconds < 0.1 ? 3 : 2));
  const on = wordSaid(lab, 'summaries', speed.on.summary, language);
  const parts: Both<(string | undefined)[]> = {
    en: [
      ours && `The slowest of the largest inputs (${on}) took ${ours} s.`,
      model && `The model solution, in the same language, takes ${model} s for it here.`,
    ],
    ko: [
      ours && `가장 큰 입력 가운데 제일 오래 걸린 것(${on})은 ${ours}초였습니다.`,
      model && `같은 언어의 모범 풀이는 여기서 이 입력에 ${model}초 걸립니다.`,
    ],
  };
  return parts[language].filter(Boolean).join(' ') || undefined;
}

function cutShortOf({ verdict, skipped }: Judgement): Both<string> | undefined {
  if (verdict !== 'accepted' || skipped === 0) return undefined;
  return {
    en: `The test was cut short: ${counted(skipped, 'planned input')} did not run.`,
    ko: `검사를 끝까지 하지 못했습니다. 예정된 입력 가운데 ${skipped}개는 실행하지 않았습니다.`,
  };
}

export function wordJudgement(judgement: Judgement, language: Language): Wording {
  const { lab, verdict, failure, reach, places, traits, passes } = judgement;
  return {
    title: failure?.run.guessed ? PROBABLY[language](TITLES[verdict][language]) : TITLES[verdict][language],
    verdict: verdictOf(judgement)[language],
    reach: reach && REACHES[reach][language],
    input: failure?.large ? wordSaid(lab, 'summaries', failure.summary, language) : undefined,
    places: places.map(({ line, what, shows }) => ({ line, text: what[language], shows })),
    traits: traits.map(({ said }) => wordSaid(lab, 'traits', said, language)),
    evidence: evidenceOf(judgement)?.[language],
    contrast: passes && failure && contrastOf(judgement, passes, failure, language),
    speed: speedOf(judgement, language),
    cutShort: cutShortOf(judgement)?.[language],
  };
}

export function wordProgress({ stage, run, of }: Progress, language: Language): string {
  const stages: Record<Progress['stage'], Both<string>> = {
    preparing: { en: 'Preparing the program…', ko: '프로그램 준비 중…' },
    trying: { en: `Trying input ${run} of ${of}…`, ko: `입력 ${of}개 중 ${run}번째 실행 중…` },
    timing: { en: 'Timing the model solution…', ko: '모범 풀이의 시간을 재는 중…' },
    confirming: {
      en: 'It ran out of time. Running it again, to be sure…',
      ko: '시간을 넘겼습니다. 한 번 더 확인하는 중…',
    },
    shrinking: { en: `Found a failure. Shrinking it, run ${run}…`, ko: `반례를 줄이는 중: ${run}번째 실행…` },
    mending: { en: 'Trying small changes to the code…', ko: '코드를 조금씩 고쳐 보는 중…' },
    explaining: { en: 'Looking for the reason…', ko: '원인을 찾는 중…' },
  };
  return stages[stage][language];
}
