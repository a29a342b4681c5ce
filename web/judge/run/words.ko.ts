import { grouped } from '../../core/words.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  errors: {
    int: 'int',
    integerOf: (bits) => `${bits}비트 정수`,
    overflow: (value, type, wider) =>
      `${type} 범위를 넘는 값입니다: ${value}. 계산하는 값부터 결과를 형 변환하거나 담는 곳까지 모두 ${wider} 타입을 쓰세요.`,
    divisionByZero: '0으로 나눕니다.',
    outOfRange: '인덱스가 범위를 벗어납니다.',
    indexOutOfRange: (index, length) => `인덱스가 범위를 벗어납니다. 인덱스는 ${index}, 길이는 ${length}입니다.`,
    noFile: '채점 환경에 없는 파일을 엽니다. 이 부분을 지우고, 문제에서 주는 방식으로 입력을 받으세요.',
    deepRecursion: '재귀가 너무 깊습니다. 끝나지 않는 재귀일 수 있습니다.',
    timeSpent: '멈출 때까지 이 줄에서 시간을 쓰고 있었습니다.',
    memorySpent: '이 줄에서 메모리가 바닥납니다.',
    startingValue: (value) =>
      `한 번도 갱신되지 않은 초깃값으로 보이는 값을 씁니다: ${value}. 그렇다면 원인은 이 줄보다 앞에 있습니다.`,
  },

  compiler: {
    unknownName: (name) =>
      `여기서는 알 수 없는 이름입니다: ${name}. 철자가 맞는지, 먼저 선언하거나 불러왔는지 확인하세요.`,
    missingSemicolon: '여기나 바로 앞 문장의 끝에 세미콜론(;)이 필요합니다.',
    endWithSemicolon: '이 줄 끝에 세미콜론(;)이 필요합니다.',
    openBrace: '위쪽 어딘가의 중괄호가 닫히지 않은 채 프로그램이 끝납니다.',
    says: (message) => `컴파일러의 메시지: ${message}`,
  },

  noVerdict: {
    noMain: 'main 함수가 없습니다. 이 문제는 main을 실행하고 표준 입력으로 입력을 줍니다.',
    noSolution: '정수의 2차원 배열을 받아 문자열 배열을 반환하는 solution 함수가 없습니다.',
    compilerFailed: (reason) => `프로그램의 오류가 아닌 이유로 컴파일러가 실패했습니다: ${reason}`,
    lacks: (feature) => `여기서는 쓸 수 없는 기능이 필요해 채점할 수 없습니다: ${feature}.`,
    harnessFailed: (program, reason) => `프로그램을 실행하지 못해 채점할 수 없습니다: ${program} (${reason}).`,
    notOnPath: (language, names) =>
      `${language} 실행에 필요한 프로그램이 PATH에 없습니다: ${names.join(' 또는 ')}. 설치한 뒤 다시 실행하세요.`,
    cannotStart: (program, reason) => `실행할 수 없습니다: ${program} (${reason}).`,
    toolDidNotFinish: (program, ending) => `컴파일러가 작업을 끝내지 못해 채점할 수 없습니다: ${program} (${ending}).`,
    downloadFailed: (reason) => `실행 환경을 내려받지 못했습니다(${reason}). 연결을 확인하고 다시 시도하세요.`,
    noRuntime: '이 페이지에는 이 언어의 실행 환경이 없습니다. 터미널에서 채점하세요: lattice-lab judge LAB FILE',
    sandboxFailed: (reason) => `이 브라우저에서 프로그램을 실행하지 못해 채점할 수 없습니다(${reason}).`,
    tooDeepForBrowser:
      '재귀가 브라우저의 한도보다 깊어서 채점할 수 없습니다. 실제 채점 환경에서는 괜찮을 수 있으니, 컴퓨터에서 “lattice-lab judge”로 확인하세요.',
    largerObjects:
      '여기서 메모리 제한의 절반을 넘게 쓰는데, 채점 환경의 Python은 많으면 그 두 배를 쓰므로 채점할 수 없습니다. 메모리를 줄이거나, 컴퓨터에서 “lattice-lab judge”로 확인하세요.',
    frameEnded:
      '브라우저가 실행을 끝내서 채점할 수 없습니다. 메모리 때문일 수 있으니, 끝없이 커지는 것이 있는지 확인하세요.',
  },

  script: {
    tooMuchOutput: '이 줄을 실행하던 중에 출력이 한도를 넘었습니다.',
    syntax: (message) => `문법 오류입니다: ${message}`,
    indentation: (message) => `들여쓰기가 맞지 않습니다: ${message}`,
    spread: (count) =>
      `값 ${grouped(count)}개를 한 번의 호출에 넘기는데, Node의 스택에는 약 120,000개까지만 들어갑니다. 반복문을 쓰세요.`,
    unsetName: (name) => `정의되지 않은 이름입니다: ${name}. 철자를 확인하거나, 쓰기 전에 값을 넣으세요.`,
    missingKey: (key) => `없는 키를 찾습니다: ${key}.`,
    empty: '값이 하나는 있어야 하는데 비어 있습니다.',
    notInteger:
      '정수(int)가 필요한 자리에 실수(float)가 왔습니다. Python에서 / 연산의 결과는 항상 실수이고, // 연산은 정수를 유지합니다.',
    noValue: (nothing) => `값이 없는데(${nothing}) 그 값을 사용합니다.`,
    badLength: '배열이나 문자열의 길이가 될 수 없는 값입니다.',
    constant: 'const로 선언한 변수에 값을 다시 넣습니다.',
    mixedBigInt: 'BigInt와 일반 숫자를 섞어 씁니다. 한쪽을 먼저 변환하세요.',
    noInput: '입력이 끝났는데 더 읽으려고 합니다.',
    notANumber: (text) => `정수로 바꿀 수 없는 문자열입니다: ${text}.`,
    other: (message) => `이 줄에서 멈춥니다: ${message}`,
    lengthOf: (length) => `배열이나 문자열의 길이가 될 수 없는 값입니다: ${length}.`,
    withValues: (sentence, values) => `${sentence} 이때의 값: ${values}.`,
  },

  c: {
    localArray: (name) =>
      `결과에 지역 배열이 쓰이는데, 지역 배열은 solution이 끝나면 사라집니다: ${name}. malloc으로 만드세요.`,
    undefinedSymbol: (symbol) => `사용했지만 정의되지 않았고, 채점 환경의 라이브러리에도 없는 이름입니다: ${symbol}.`,
    cannotCatch:
      '이 페이지의 C++은 예외를 잡을(catch) 수 없어서 채점할 수 없습니다. 컴퓨터에서 “lattice-lab judge”로 확인하세요.',
    compilerDiffers: (reason) =>
      `이 페이지의 컴파일러는 채점 환경과 달라서 이 프로그램을 빌드하지 못했고, 채점할 수 없습니다(${reason}). 컴퓨터에서 “lattice-lab judge”로 확인하세요.`,
    longDouble: (name) =>
      `long double 계산의 결과가 이 페이지와 채점 환경에서 달라서 채점할 수 없습니다: ${name}. 정수로 계산하거나, 컴퓨터에서 “lattice-lab judge”로 확인하세요.`,
    smallPointers: (line) =>
      `${line}번째 줄에서 할당한 메모리는 포인터가 4바이트인 이 페이지에서만 충분합니다. 채점 환경의 포인터는 8바이트여서 채점할 수 없습니다. sizeof(char *)처럼 포인터의 크기로 할당하세요.`,
    memoryUnsure:
      '메모리 사용량이 제한에 가까운데, 채점 환경은 포인터가 두 배 커서 사용량이 다르므로 채점할 수 없습니다. 메모리를 줄이거나, 컴퓨터에서 “lattice-lab judge”로 확인하세요.',
    tooSlowInWebKit:
      'Safari와 iPhone, iPad의 브라우저에서는 C++ 컴파일에 몇 분이 걸려서 채점할 수 없습니다. 컴퓨터의 Chrome이나 Firefox, 또는 “lattice-lab judge”를 쓰세요. C, Python, JavaScript는 여기서도 채점할 수 있습니다.',
    missingHeader: (name, header) =>
      `여기서는 알 수 없는 이름입니다: ${name}. 라이브러리의 이름이라면 다음 줄을 추가하세요: #include <${header}>`,
    readsFile:
      '채점 환경에 없는 파일을 열기 때문에 입력을 읽지 못합니다. 표준 입력에서 읽거나, 이 줄을 #ifndef ONLINE_JUDGE와 #endif 사이에 넣으세요.',
    writesFile:
      '출력을 파일로 보내기 때문에 채점 환경이 볼 수 없습니다. 표준 출력으로 출력하거나, 이 줄을 #ifndef ONLINE_JUDGE와 #endif 사이에 넣으세요.',
    voidMain:
      'void main은 종료 코드가 정해지지 않는데, 종료 코드가 0이 아니면 런타임 에러입니다. int main으로 바꾸고 0을 반환하세요.',
    badMemory: '잘못된 메모리에 접근합니다. 인덱스나 포인터가 잘못되었고, 그 값은 앞에서 만들어졌을 수도 있습니다.',
    divisionByZero:
      '0으로 나눕니다. 컴파일러가 우연히 이 나눗셈을 없애지 않는 한 런타임 에러가 납니다. 나누기 전에 나누는 수를 확인하세요.',
    noReturn: '이 함수가 값을 반환하지 않고 끝납니다.',
    badLength: '여기서 요청한 길이가 음수이거나 지나치게 큽니다.',
    aborted: '이 줄에서 프로그램이 강제로 종료됩니다.',
    brokenHeap: '여기서 힙 손상이 발견됩니다. 앞에서 범위 밖에 썼거나 같은 메모리를 두 번 해제했을 수 있습니다.',
    maybeSlow: '조금 느리게 다시 실행해 보니 이 줄에서 시간을 쓰고 있었습니다. 이 부분이 느린 곳일 수 있습니다.',
    assertion: '이 assert가 실패합니다.',
    thrown: '여기서 던진 예외를 아무도 잡지 않습니다.',
    unterminated: (size) => `여기서 만든 문자열이 ${size}바이트를 모두 채워서, 끝을 알리는 '\\0'이 없습니다.`,
  },

  warnings: {
    narrowFormat: '64비트 정수를 %d 같은 32비트 서식으로 출력해서 값이 잘립니다. %lld 서식을 쓰세요.',
    narrowRead:
      '%d 같은 32비트 서식은 64비트 변수의 절반만 채우고, 나머지에는 쓰레기 값이 남습니다. %lld 서식을 쓰세요.',
    noAddress: 'scanf에는 변수의 주소를 넘겨야 하는데 값을 넘겼습니다. 이름 앞에 & 기호를 붙이세요.',
    otherType: (wanted, given) => `서식은 ${wanted} 타입용인데 값은 ${given} 타입입니다. 둘을 맞추세요.`,
    unset: (name) => `${name} 변수에 값을 넣기 전에 사용합니다. 지역 변수는 0으로 시작하지 않습니다.`,
    assigns: '이 조건은 = 기호로 대입할 뿐 비교하지 않습니다. == 기호를 쓰세요.',
    compares: '== 기호로 비교만 하고 결과를 버려서 아무것도 바뀌지 않습니다. 대입하려면 = 기호를 쓰세요.',
    chained: 'a < b < c는 a < b의 결과인 0이나 1을 c와 비교합니다. a < b && b < c처럼 쓰세요.',
    emptyBody: '괄호 뒤의 세미콜론이 본문 전체가 되어, 다음 문장은 본문에 속하지 않습니다. 세미콜론을 지우세요.',
    manyCharacters: '작은따옴표에는 문자 하나만 넣을 수 있습니다. 여러 문자에는 큰따옴표를 쓰세요.',
  },

  java: {
    negativeLength: (length) => `길이가 음수인 배열을 만듭니다. 길이는 ${length}입니다.`,
    unresolvedImport:
      '채점 환경에는 이 파일과 Java 표준 라이브러리만 있어서 이 import는 실패합니다. 지우거나 고치세요.',
    nullValue: '여기서 쓰는 값이 null입니다.',
    nothingLeft: '더 꺼낼 값이 없습니다. 입력이 끝났거나 컬렉션이 비어 있습니다.',
    throws: (exception) => `예외가 발생합니다: ${exception}`,
    stopped: (reason) => `Java가 결과 없이 멈춰서 채점할 수 없습니다(${reason}).`,
  },

  trip: {
    alreadyAdded: '이미 테스트 입력을 붙인 프로그램입니다. 편집기에는 원래 코드를 넣으세요.',
    endsBeforeFirst:
      '첫 번째 결과가 나오기 전에 콘솔이 끝납니다. 전체를 복사하세요. 이것이 전부라면 첫 예제에서 프로그램이 중단된 것이므로, 원래 코드로 그 예제를 실행해 보세요.',
    otherProblem: '다른 문제의 콘솔입니다. 프로그램을 다시 복사해서 실행하세요.',
    otherCode: '지금 편집기에 있는 코드와 다른 코드의 콘솔입니다. 프로그램을 다시 복사해서 실행하세요.',
    otherInputs: '이 페이지와 다른 테스트 입력으로 실행한 콘솔입니다. 프로그램을 다시 복사해서 실행하세요.',
    startMissing: '콘솔의 앞부분이 빠졌습니다. “@lattice-lab”부터 끝까지 복사하세요.',
    noResults:
      '“@lattice-lab”으로 시작하는 결과가 없습니다. 여기서 복사한 프로그램을 실행하고 그 출력을 붙여 넣으세요. 컴파일 에러라면 메시지의 줄 번호는 원래 코드와 같습니다.',
    nextMissing: (soFar) => `${soFar} 그다음 결과가 빠졌거나 바뀌었습니다. 콘솔을 다시 복사하세요.`,
    endsEarly: (soFar) =>
      `${soFar} 거기서 콘솔이 끝납니다. 전체를 복사하세요. 이것이 전부라면 시간이나 메모리 제한 때문에 중단되었을 수 있습니다.`,
    stillRunning: (soFar, seconds) =>
      `${soFar} 그다음 입력이 ${seconds}초 뒤에도 실행 중인 채로 콘솔이 끝납니다. 너무 느리거나 끝나지 않는 프로그램일 수 있습니다.`,
    stillRunningAt: (soFar, seconds, line) =>
      `${soFar} 그다음 입력이 ${seconds}초 뒤에도 ${line}번째 줄에서 실행 중인 채로 콘솔이 끝납니다. 너무 느리거나 끝나지 않는 프로그램일 수 있습니다.`,
    smallHeap: (megabytes) =>
      `메모리가 부족했지만, 실행한 곳에서 Java가 쓸 수 있는 메모리(${megabytes} MB)가 채점 환경보다 적습니다. java -Xmx1g 옵션으로 실행하거나, 메모리가 더 많은 곳에서 실행하세요.`,
    isTheProgram: '프로그램 자체를 붙여 넣었습니다. 이것을 실행하고 그 출력을 붙여 넣으세요.',
    rightSoFar: (done, inputs) => `아직 판정할 수 없습니다. 입력 ${inputs}개 중 처음 ${done}개는 맞혔지만`,
  },

  wrongStep: {
    blank: '공백',
    lineBreak: '줄바꿈',
    nothing: '없음',
    extraPoint: (name, point) => `${name}에 별이 아닌 점이 들어갑니다: ${point}.`,
    missingPoint: (name, point) => `${name}에는 이 뒤로 점이 더 들어가지 않는데, 빠진 별이 있습니다: ${point}.`,
    wrongCell: (cell, own, due) => `${cell}에 넣은 값은 ${own}, 정답은 ${due}입니다.`,
    missingCell: (cell, own, due) => `격자를 다 채웠는데 ${cell}의 값은 아직 ${own}, 정답은 ${due}입니다.`,
    sharedRows: (name, line, cell, own, due) =>
      `코드 ${line}번째 줄부터 ${name}의 여러 행이 같은 배열 하나여서, 한 행에 쓰면 함께 바뀝니다. ${cell}의 값은 ${own}, 정답은 ${due}입니다.`,
    wrongSize: (name, own, due) =>
      `${name}의 크기는 가로 ${own[0]}칸, 세로 ${own[1]}칸이 되는데, 정답은 가로 ${due[0]}칸, 세로 ${due[1]}칸입니다.`,
    printedCell: (row, column, own, due) => `${row}행 ${column}열(0부터 셈)에 출력한 값은 ${own}, 정답은 ${due}입니다.`,
    printedRow: (line, own, due) => `출력 ${line}번째 줄은 ${own}, 정답은 ${due}입니다.`,
    source: (name, line) => `이 값은 코드 ${line}번째 줄에서 ${name}에 들어갔습니다.`,
    returnedCell: (row, column, own, due) =>
      `반환한 값의 ${row}행 ${column}열(0부터 셈)은 ${own}, 정답은 ${due}입니다.`,
    endsEarly: (own, due) => `정답은 ${grouped(due)}행인데 ${grouped(own)}행만 내고 여기서 끝납니다.`,
    stops: '답을 내지 못하고 여기서 멈춥니다.',
  },
};
