// What the judge says of a program or an output, on the page and the command line, in Korean.
import { grouped } from '../core/words.js';
import { signed } from './numbers.js';
import type { en } from './words.en.js';

const END = { smallest: '최솟값', largest: '최댓값' };
const KEPT = { smaller: '더 작은', larger: '더 큰' };

export const ko: typeof en = {
  titles: {
    accepted: '맞았습니다',
    'wrong-answer': '틀렸습니다',
    'runtime-error': '런타임 에러',
    'time-limit': '시간 초과',
    'memory-limit': '메모리 초과',
    'output-limit': '출력 초과',
    'compile-error': '컴파일 에러',
  },
  /** The title of a verdict that rests on an estimate. */
  probably: (title) => `${title}(추정)`,

  /** The verdict in one sentence. */
  verdicts: {
    accepted: (tried) => `입력 ${tried}개를 모두 맞혔습니다.`,
    compileError: '프로그램이 컴파일되지 않습니다.',
    wrongAnswer: '이 입력에서 틀린 답을 냅니다.',
    printedNothing: '아무것도 출력하지 않았습니다.',
    inputUnread: '프로그램이 입력을 읽지 않습니다.',
    surplus: '답은 맞지만 다른 내용도 함께 출력합니다.',
    crashBySignal: (signal) => `이 입력에서 프로그램이 비정상 종료합니다(시그널 ${signal}).`,
    crashByStatus: (status) => `이 입력에서 프로그램이 비정상 종료합니다(종료 코드 ${status}).`,
    timeOut: (seconds) => `이 입력에서 ${seconds}초 안에 끝나지 않습니다.`,
    outOfMemory: (megabytes) => `이 입력에서 메모리를 ${megabytes} MB 넘게 씁니다.`,
    outOfMemoryGuessed: (megabytes) =>
      `이 입력에서 메모리를 ${megabytes} MB 넘게 쓰는 것 같습니다. 프로그램이 가진 배열과 문자열의 크기로 추정한 값입니다.`,
    endlessOutput: '정답보다 훨씬 많이 출력해서 프로그램을 멈췄습니다.',
  },
  /** What to do, where no line or known mistake says it. Each follows another sentence. */
  advice: {
    print: '출력한 내용으로 채점하므로, 답을 출력하는 줄이 실행되는지 확인하세요.',
    endless: '끝나지 않는 반복문이나 재귀가 있는지 찾아보세요.',
    widerType: (type) => `이 값을 구하는 계산에 int가 있다면 ${type} 타입으로 바꾸세요.`,
    specialCase: '이런 경우를 코드가 어떻게 처리하는지 확인하세요.',
    noLineSo: (step) => `잘못된 줄을 하나로 짚지는 못했으니, ${step}.`,
    checkCase: '이런 경우를 코드가 어떻게 처리하는지 확인하세요',
  },
  onlyAtExtreme:
    '거의 다 왔습니다. 예제와 평범한 입력은 맞혔습니다. 이 입력은 조건에는 맞지만 극단적이어서, 실제 채점에는 없었을 수도 있습니다.',
  /** The inputs that an accepted program was right on, by their kind. */
  passed: {
    sample: (count) => `예제 ${count}개`,
    ordinary: (count) => `평범한 입력 ${count}개`,
    extreme: (count) => `극단적인 입력 ${count}개`,
    largest: (count) => `가장 큰 입력 ${count}개`,
  },
  cutShort: (skipped) => `검사를 끝까지 하지 못했습니다. 예정된 입력 가운데 ${skipped}개는 실행하지 않았습니다.`,

  /** Why there is no verdict. */
  noVerdict: {
    tooLong: '프로그램이 한도인 256 KiB보다 깁니다.',
    modelFails: '시간 안에 끝나지 않았지만, 이 환경에서는 모범 풀이도 실행되지 않아 판정할 수 없습니다.',
    noReply: '10초 동안 응답이 없습니다. 연결을 확인하고 다시 시도하세요.',
    nothingRan: '실행된 입력이 없습니다.',
    judgeFailed: (reason) => `채점기에 문제가 생겼습니다(${reason}). 연결을 확인하고 다시 시도하세요.`,
  },

  /** What the judge is doing now. */
  copied: {
    lineNumbers: '코드를 복사할 때 줄 번호가 함께 들어왔습니다. 줄 번호를 지우세요.',
    oddSpaces:
      '이 줄에 특수 공백이나 보이지 않는 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 보통 공백으로 바꾸세요.',
    curlyQuotes: '이 줄에 둥근 따옴표가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 곧은 따옴표로 바꾸세요.',
  },

  progress: {
    preparing: () => '프로그램 준비 중…',
    trying: (run, of) => `입력 ${of}개 중 ${run}번째 실행 중…`,
    timing: () => '모범 풀이의 시간을 재는 중…',
    confirming: () => '시간을 넘겼습니다. 한 번 더 확인하는 중…',
    shrinking: (run) => `반례를 줄이는 중: ${run}번째 실행…`,
    mending: () => '코드를 조금씩 고쳐 보는 중…',
    explaining: () => '원인을 찾는 중…',
  },

  widespread: '대부분의 입력에서 틀립니다. 특수한 경우보다 기본 흐름을 먼저 확인하세요.',

  /** Compares the failing input with the nearest that passes. `fails` is `wrong` or `slow`. */
  contrast: {
    wrong: '실패합니다',
    slow: '시간을 넘깁니다',
    betweenRows: ', ',
    rowAdded: (row, fails) => `${row} 없이는 맞지만, 이것을 더하면 ${fails}.`,
    /** `some` and `all` are phrases such as "3 lines", and `count` is the number in `all`. */
    rowsAdded: (v) => `이 가운데 ${v.some}만 있으면 맞지만, ${v.all}가 모두 있으면 ${v.fails}.`,
    reordered: (rows) => `같은 ${rows}의 순서만 바꾸면 맞습니다.`,
    rowChanged: (from, to, fails) => `${from}일 때는 맞지만, ${to}일 때는 ${fails}.`,
    rowsChanged: (from, to, fails) => `${from}일 때는 맞지만, ${to}일 때는 ${fails}.`,
    nearest: (summary) => `맞힌 입력 가운데 가장 가까운 것은 ${summary}입니다.`,
  },

  speed: {
    limit: (seconds) => `이 기기에서의 시간 제한은 ${seconds}초입니다.`,
    close: '제한에 가까워서 실제 채점에서는 통과하지 못할 수도 있습니다.',
    own: (input, seconds) => `가장 큰 입력 가운데 제일 오래 걸린 것(${input})은 ${seconds}초였습니다.`,
    model: (seconds) => `같은 언어의 모범 풀이는 여기서 이 입력에 ${seconds}초 걸립니다.`,
  },

  /** Each stands under a line of the program. */
  places: {
    shows: '여기서부터 거슬러 올라가며 원인을 찾아보세요.',
    surplus: '이 줄에서 정답에 없는 내용을 출력합니다. 이 출력을 지우세요.',
    sharedRows:
      '같은 배열 하나를 여러 행에 넣습니다. 그래서 한 행에 쓰면 모든 행이 바뀝니다. 행마다 새 배열을 만드세요.',
    sentinel: (value) =>
      `별의 좌표가 이 줄에 나오는 값(${signed(value)})일 때 틀리고, 그보다 1 크거나 1 작을 때는 맞힙니다.`,
    sentinelAsLimit: (value, right) =>
      `별의 좌표가 이 줄에 나오는 값(${signed(value)})일 때 틀리고, ${signed(right)}일 때는 맞힙니다.`,
    /** Follows either of those two. */
    useFlag: '별은 그 좌표에도 있을 수 있으니, “별 없음”은 특정한 수 대신 별도의 플래그로 나타내세요.',
  },

  /** Each stands under the line where a minimum or a maximum starts, or is updated. */
  bounds: {
    tooNear: (v) =>
      `이 입력에서 ${v.axis}의 ${END[v.end]}은 ${signed(v.due)}인데, ${v.name} 값은 ${signed(Math.round(v.start))}에서 시작해 바뀌지 않습니다.`,
    leastPositive: (v) =>
      `이 입력에서 ${v.axis}의 ${END[v.end]}은 ${signed(v.due)}인데, ${v.name} 값은 가장 작은 음수가 아니라 가장 작은 양수에서 시작해 바뀌지 않습니다.`,
    startAtFirst: (others) =>
      `첫 번째 별의 좌표에서 시작하세요.${others.length > 0 ? ` ${others.join(', ')} 변수도 마찬가지입니다.` : ''}`,
    skipped: (v) =>
      `앞의 조건이 참이면 이 비교를 건너뛰므로, ${v.name} 변수에 ${v.axis}의 ${END[v.end]}이 들어가지 않습니다. 별 하나가 최솟값이면서 최댓값일 수 있으니, 별도의 if로 비교하세요.`,
    wrongWay: (name, keeps) =>
      `이 줄은 ${KEPT[keeps]} 값을 남기는데 시작값보다 ${KEPT[keeps]} 좌표가 없어서, ${name} 값이 바뀌지 않습니다. ${KEPT[keeps === 'smaller' ? 'larger' : 'smaller']} 값을 남기세요.`,
    wrongEnd: (name, keeps, line) =>
      `${line}번째 줄은 ${KEPT[keeps]} 값을 남기는데 이 시작값보다 ${KEPT[keeps]} 좌표가 없어서, ${name} 값이 바뀌지 않습니다. 최솟값은 크게 시작해 작은 값을 남기고, 최댓값은 작게 시작해 큰 값을 남겨야 합니다.`,
  },

  /** Stands under a line where a small edit makes the program right. `edit` is made of the first two sentences. */
  repair: {
    part: (from, to) => `“${from}” 부분을 “${to}”처럼 고치세요.`,
    otherLines: (lines) => `${lines.join(', ')}번째 줄도 똑같이 고치세요.`,
    mendsAll: (edit, others) =>
      `${edit} 그러면 이 입력과 다른 입력 ${others}개를 모두 맞힙니다. 여러 수정을 시험해서 찾은 것이니, 의도에 맞는지 확인하세요.`,
    mendsSome: (edit, others) =>
      `${edit} 그러면 이 입력과 틀렸던 다른 입력 ${others}개를 맞히지만, 여전히 틀리는 입력이 있습니다.`,
    mendsTrap: (trap, edit) => `${trap} ${edit}`,
  },
  /** The known traps of a language. */
  traps: {
    sharedRows: '모든 행이 같은 배열 하나여서, 한 행에 쓰면 모든 행이 바뀝니다.',
    leastPositive: (name) =>
      `${name} 값은 가장 작은 음수가 아니라 가장 작은 양수입니다. 여기서 시작한 최댓값은 0 이하가 되지 못합니다.`,
    textSort: '비교 함수가 없으면 sort는 수를 문자열로 보고 정렬합니다. 10이 9보다 앞에 옵니다.',
    logarithm: '실수로 구한 로그는 정수에 조금 못 미칠 수 있습니다.',
  },

  /** Something right, in the wrong place. */
  mixUps: {
    rightForAnother: '이 출력은 다른 입력의 정답입니다. 프로그램에 어느 입력을 넣었는지 확인하세요:',
    /** Comes before the explanation of such an output, which may be beside the point. */
    ifFromThis: '지금 입력으로 실행해서 나온 출력이 맞다면:',
    cpp: 'C로는 컴파일되지 않지만 C++로는 컴파일됩니다.',
    otherLab: (name) => `다른 문제(${name})의 코드로 보입니다.`,
  },

  /** What is wrong with a result as a whole. `text` is the start of the offending value. */
  flaws: {
    code: () => '출력이 아니라 프로그램의 코드입니다. 코드를 실행해서 나온 출력을 넣으세요.',
    submission: () =>
      '제출 결과에는 입력도 출력도 나오지 않습니다. ‘코드 실행’을 누르고 ‘실행 결과’에 나온 내용을 넣으세요.',
    'time-out': () => '시간 초과 메시지입니다. 프로그램이 결과를 내기 전에 중단되었습니다.',
    error: (text) => `프로그램이 끝나기 전에 오류로 멈췄습니다: ${text}`,
    null: () => '함수가 아무것도 반환하지 않아 답이 없습니다. 답을 출력해도 반환한 것은 아닙니다.',
    'no-return': () => 'solution이 값을 반환하기 전에 프로그램이 끝났습니다. 채점에는 출력이 아니라 반환값을 씁니다.',
    'input-unread': () => '프로그램이 입력을 읽지 않습니다. 입력은 표준 입력에서 읽으세요.',
    'other-input': () =>
      '다른 입력의 실행 결과입니다. 주어진 입력으로 다시 실행하거나, 이 실행 결과를 입력에도 넣으세요.',
    'printed-list': () => '배열 형태의 출력은 채점에서 오답입니다. 괄호, 따옴표, 쉼표 없이 한 줄에 하나씩 출력하세요.',
    'not-a-list': (text) => `결과가 ${text}입니다. 행이 하나뿐이어도 행마다 문자열 하나씩 담은 배열을 반환하세요.`,
    'not-strings': (text) => `배열에 문자열이 아닌 값이 있습니다: ${text}. 각 행을 문자열 하나로 만드세요.`,
    'line-break': (text) => `줄바꿈이 든 문자열이 있습니다: ${text}. 각 행은 줄바꿈 없는 문자열 하나여야 합니다.`,
  },
  surplus: (line, text) =>
    `답은 맞지만 다른 내용도 함께 출력합니다(출력 ${line}번째 줄: “${text}”). 제출하기 전에 지우세요.`,
  /** Follows an error message of a kind that the lab has no advice for. */
  crashed: '단계별 풀이에서 이 입력의 값을 하나씩 확인하세요.',

  /** The known mistakes that all labs share. */
  causes: {
    'invisible-characters': '공백이나 보이지 않는 문자만 다릅니다.',
  },
  /** Each follows that sentence, and says how they differ. `where` is the first such place. */
  spacing: {
    emptyLine: (where) => `${where}이 비어 있습니다. 행 앞이나 행 사이에 빈 줄을 출력하지 마세요.`,
    notSpace: (where, name) => `${where}에 ${name} 문자가 있습니다. 빈칸은 보통 공백으로 채우세요.`,
    hidden: (where, name) => `${where}에 정답에 없는 ${name} 문자가 있습니다. 이 문자를 지우세요.`,
    indented: (where) => `${where}이 정답에 없는 공백으로 시작합니다. 이 공백을 지우세요.`,
    separator: (where) => `${where}에 정답에 없는 공백이 있습니다. 구분자 없이 출력하세요.`,
    collapsed: '별 사이의 공백이 모두 한 칸씩입니다.',
    dropped: '별 사이에 공백이 하나도 없습니다.',
    width: (where, due, got) => `${where}부터 공백이 ${grouped(due)}칸 와야 하는데, 내 출력은 ${grouped(got)}칸입니다.`,
  },
  /** A number is printed with an n after it. `bigInt.advice` follows either of the other two. */
  bigInt: {
    rightCount: (count) => `개수(${count})는 맞지만 뒤에 n이 붙어 있습니다.`,
    otherCount: '개수 뒤에 n이 붙어 있습니다.',
    advice: 'JavaScript의 console.log는 BigInt 뒤에 n을 붙이므로, String(count)로 출력하세요.',
  },
  severalCauses: '다음 실수는 모두 똑같은 출력을 만듭니다. 이 가운데 하나일 수 있습니다.',
  tellsCausesApart: '어떤 실수인지 알아보려면 다음 입력으로 실행한 출력을 확인하세요.',

  /** Where an output differs from the answer. Rows and cells count from 0; lines and characters count from 1. */
  where: {
    row: (row) => `출력의 ${row}행(0부터 셈)`,
    cell: (row, column) => `${row}행 ${column}열(0부터 셈)`,
    outputLine: (line) => `출력 ${line}번째 줄`,
    fileLine: (line) => `출력 ${line}번째 줄`,
    fileCharacter: (line, column) => `출력 ${line}번째 줄 ${column}번째 글자`,
  },
  /** How it differs there. */
  difference: {
    missing: (where) => `${where}부터 빠져 있습니다.`,
    extra: (where) => `${where}은 없어야 합니다.`,
    other: (where, expected, actual) => `${where}: 정답은 ${expected}, 내 출력은 ${actual}입니다.`,
  },
  /** Names for what cannot be quoted. */
  blanks: {
    space: '공백',
    emptyLine: '빈 줄',
    endOfLine: '행의 끝',
    endOfRow: '행의 끝',
  },
  totals: {
    cells: (count) => `틀린 행 ${grouped(count)}개`,
    numbers: (count) => `틀린 답 ${grouped(count)}개`,
    stars: (missing, extra) => `빠진 별 ${grouped(missing)}개, 잘못 찍은 별 ${grouped(extra)}개`,
  },
  /** About the size or the characters of an output. */
  remarks: {
    size: (columns, rows) => `내 출력은 가로 ${grouped(columns)}칸, 세로 ${grouped(rows)}칸입니다.`,
    laid: '내 출력은 별이 가장 많이 겹치는 자리에 놓고 비교했습니다.',
    stray: (star, blank) => `정답에 쓰는 글자는 둘뿐입니다. 별은 ${star}, 나머지 칸은 ${blank}입니다.`,
    exact: '별은 맞지만 채점은 배열을 그대로 비교합니다. 빈 문자열이나 문자열 끝의 공백이 있어도 오답입니다.',
  },
};
