// The command line's own sentences, in Korean.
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

  help: {
    usage: '사용법',
    examples: '예',
    solve: '정답을 출력합니다. INPUT, FILE, 연습 문제의 시드가 모두 없으면 표준 입력을 읽습니다.',
    check: '내 출력을 정답과 비교하고, 어떤 실수인지 알려 줍니다.',
    judge: 'Python, JavaScript, C, C++, Java 프로그램을 채점하고, 어디서 왜 틀리는지 보여 줍니다.',
    stress: '어떤 명령이든 틀릴 때까지 실행하고, 작은 반례를 출력합니다.',
    picture: '링크의 그림을 그립니다.',
    page: '그림을 조작할 수 있는 웹 페이지 하나로 저장합니다. 다른 파일은 필요 없습니다.',
    serve: '이 컴퓨터에서 사이트를 열고, 주소를 출력합니다.',
    exitStatus: '종료 코드: 0 성공, 1 틀린 답이나 프로그램을 찾음, 2 잘못된 입력이나 사용법, 또는 채점 불가.',
  },

  /** A `reason` is the system's own, in English. */
  refusals: {
    unknownCommand: (command) => `“${command}” 명령은 없습니다. 도움말을 보세요: lattice-lab --help`,
    unknownOption: (option) => `“${option}” 옵션은 없습니다. 도움말을 보세요: lattice-lab --help`,
    needsValue: (option) => `${option} 옵션에는 값이 필요합니다. 도움말을 보세요: lattice-lab --help`,
    takesNoValue: (option) => `${option} 옵션은 값을 받지 않습니다. 도움말을 보세요: lattice-lab --help`,
    needsNumber: (option, least, most, given) =>
      `${option} 옵션에는 ${least}부터 ${most}까지의 수를 적으세요. 적은 값: “${given}”`,
    needsWholeNumber: (option, least, most, given) =>
      `${option} 옵션에는 ${least}부터 ${most}까지의 정수를 적으세요. 적은 값: “${given}”`,
    notOneOf: (what, choices, given) => `${what} 값은 ${choices.join(', ')} 중 하나여야 합니다. 적은 값: “${given}”`,
    unknownLanguage: (file, choices) =>
      `파일 이름 “${file}”만으로는 언어를 알 수 없습니다. --language 옵션에 ${choices.join(', ')} 중 하나를 적으세요.`,
    argumentsAndFile: '입력은 인자와 -f 중 한 가지로만 주세요.',
    inputAndSeed: '입력과 --seed 중 하나만 주세요.',
    cannotRead: (file, reason) => `파일을 읽을 수 없습니다: ${file} (${reason}).`,
    cannotWrite: (file, reason) => `파일을 쓸 수 없습니다: ${file} (${reason}).`,
    cannotPrint: (reason) => `결과를 출력할 수 없습니다 (${reason}).`,
    cannotListen: (port, reason) => `${port}번 포트를 열 수 없습니다 (${reason}).`,
  },

  render: {
    sizeOfPage: '--size 옵션은 그림 파일에만 씁니다. 웹 페이지는 창이나 프레임을 가득 채웁니다.',
    captionOfPicture: '--caption 옵션은 -o FILE.html로 만드는 웹 페이지에만 씁니다.',
    badSize: (given) => `--size 옵션에는 800x600처럼 너비와 높이를 적으세요. 적은 값: “${given}”`,
    noRoom: (labels, first) =>
      `참고: 이 크기에서는 표시의 이름표 ${labels}개를 놓을 자리가 없습니다. 첫 번째: “${first}”`,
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
