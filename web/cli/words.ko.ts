// What `check`, `judge` and `stress` print around the judge's own sentences, in Korean.
import type { en } from './words.en.js';

export const ko: typeof en = {
  input: '입력',
  expected: '정답',
  actual: '내 출력',
  errors: '표준 오류',
  nothing: '(없음)',
  line: (line) => `${line}번째 줄`,
  howToSave: '파일로 받으려면 --save FILE 옵션을 붙이세요.',
  saved: (file) => `저장한 파일: ${file}`,
  foreign: (language, command) =>
    `judge는 ${language} 코드를 실행할 수 없습니다. 직접 빌드한 뒤 다음 명령으로 검사하세요: ${command}`,
  /** Comes before a command. */
  tryThis: '이렇게 실행하세요',

  /** Each comes before a link. */
  links: {
    figure: '그림 (lattice-lab serve 실행 중에 여세요)',
    onThisInput: '이 입력의 풀이',
    onExample: '예제로 보는 풀이',
  },

  check: {
    correct: '정답입니다.',
    noResult: '결과 없이 끝났습니다.',
    swapped: (file, command) =>
      `${file}의 내용은 출력이 아니라 입력으로 보입니다. 입력 파일을 먼저 적으세요: ${command}`,
  },

  stress: {
    noCounterexample: (tried) => `입력 ${tried}개에서 반례를 찾지 못했습니다.`,
    wrongAnswer: '오답입니다.',
    crashBySignal: (signal) => `런타임 에러입니다. 시그널: ${signal}`,
    crashByStatus: (status) => `런타임 에러입니다. 종료 코드: ${status}`,
    timeOut: (seconds) => `시간 초과입니다. ${seconds}초 안에 끝나지 않았습니다.`,
    outOfMemory: (megabytes) => `메모리를 ${megabytes} MB 넘게 써서 프로그램을 멈췄습니다.`,
    endlessOutput: '출력 초과여서 프로그램을 멈췄습니다.',
    tooSlow: (input, seconds) =>
      `확인하지 못한 입력: ${input}. ${seconds}초 넘게 걸려 채점에서는 시간 초과입니다. 확인하려면 --timeout을 늘리세요.`,
  },
};
