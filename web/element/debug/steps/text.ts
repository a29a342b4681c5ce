import { counted, grouped } from '../../../core/words.js';

type Size = [columns: number, rows: number];

const en = {
  close: 'Back to my code',
  code: 'Your code',
  variables: 'Variables',
  topLevel: 'top level',
  toWrong: 'First wrong step',
  toEnd: 'Last step',
  tracing: 'Running your program, one line at a time…',
  notLegal: 'The judge could not ask the input that is on the picture, so a program need not get it right.',
  useSample: 'Use the first sample',
  noCompile: 'The program does not compile.',
  line: (line: number) => `Line ${line}`,
  lead: (line: number) => `Line ${line}`,
  calls: (name: string) => `is in a new call of ${name}.`,
  sets: 'changes',
  prints: (text: string) => `prints “${text}”.`,
  idle: 'changes nothing.',
  ahead: (step: number) => `It first goes wrong at step ${grouped(step)}.`,
  behind: (step: number) => `It first went wrong at step ${grouped(step)}.`,
  right: 'The program gets this input right.',
  cut: (steps: number) => `The steps stop after ${grouped(steps)}, before the program ends. A smaller input may help.`,
  first: 'First wrong here.',
  drawn: { printed: 'printed so far', returned: 'returned', due: 'right answer', extra: 'extra', missing: 'missing' },
  table: { input: 'Input', due: 'Due', printed: 'Printed' },
  blank: 'a space',
  lineBreak: 'a line break',
  nothing: 'nothing',
  extraPoint: (name: string, point: string) => `${name} gains ${point}, which is no star.`,
  missingPoint: (name: string, point: string) => `${name} gains no point after this, and lacks the star ${point}.`,
  wrongCell: (cell: string, own: string, due: string) => `${cell} gets ${own}, where the answer has ${due}.`,
  missingCell: (cell: string, own: string, due: string) =>
    `The grid is finished, and ${cell} still holds ${own}, where the answer has ${due}.`,
  wrongSize: (name: string, own: Size, due: Size) =>
    `${name} comes out ${own[0]} wide and ${own[1]} high, but the answer is ${due[0]} wide and ${due[1]} high.`,
  printedCell: (row: number, column: number, own: string, due: string) =>
    `This prints ${own} as character ${column} of output line ${row}, where the answer has ${due}.`,
  printedRow: (row: number, own: string, due: string) => `Output line ${row} is ${own}, where ${due} is due.`,
  returnedCell: (cell: string, own: string, due: string) =>
    `This returns ${own} at ${cell}, where the answer has ${due}.`,
  endsEarly: (own: number, due: number) =>
    `The program ends here, with ${counted(own, 'row')} of the ${grouped(due)} due.`,
  stops: 'The program stops here, with no answer.',
};

const ko: typeof en = {
  close: '내 코드로 돌아가기',
  code: '내 코드',
  variables: '변수',
  topLevel: '전역',
  toWrong: '처음 틀린 곳',
  toEnd: '마지막 단계',
  tracing: '프로그램을 한 줄씩 실행하는 중…',
  notLegal: '지금 그림의 입력은 문제의 조건에 맞지 않아, 맞는 프로그램도 틀릴 수 있습니다.',
  useSample: '첫 번째 예제 쓰기',
  noCompile: '프로그램이 컴파일되지 않습니다.',
  line: (line) => `${line}번째 줄`,
  lead: (line) => `${line}번째 줄:`,
  calls: (name) => `${name} 함수가 새로 호출되었습니다.`,
  sets: '바뀐 변수',
  prints: (text) => `“${text}” 출력.`,
  idle: '바뀐 값이 없습니다.',
  ahead: (step) => `${grouped(step)}단계에서 처음 틀립니다.`,
  behind: (step) => `${grouped(step)}단계에서 처음 틀렸습니다.`,
  right: '이 입력에서는 정답을 냅니다.',
  cut: (steps) => `프로그램이 끝나기 전에 ${grouped(steps)}단계에서 기록을 멈췄습니다. 더 작은 입력을 써 보세요.`,
  first: '여기서 처음 틀립니다.',
  drawn: { printed: '지금까지의 출력', returned: '반환한 값', due: '정답', extra: '잘못 찍은 별', missing: '빠진 별' },
  table: { input: '입력', due: '정답', printed: '내 출력' },
  blank: '공백',
  lineBreak: '줄바꿈',
  nothing: '없음',
  extraPoint: (name, point) => `${name}에 별이 아닌 점이 들어갑니다: ${point}.`,
  missingPoint: (name, point) => `${name}에는 이 뒤로 점이 더 들어가지 않는데, 빠진 별이 있습니다: ${point}.`,
  wrongCell: (cell, own, due) => `${cell}에 넣은 값은 ${own}, 정답은 ${due}입니다.`,
  missingCell: (cell, own, due) => `격자를 다 채웠는데 ${cell}의 값은 아직 ${own}, 정답은 ${due}입니다.`,
  wrongSize: (name, own, due) =>
    `${name}의 크기는 가로 ${own[0]}칸, 세로 ${own[1]}칸이 되는데, 정답은 가로 ${due[0]}칸, 세로 ${due[1]}칸입니다.`,
  printedCell: (row, column, own, due) => `출력 ${row}번째 줄의 ${column}번째 글자는 ${own}, 정답은 ${due}입니다.`,
  printedRow: (row, own, due) => `출력의 ${row}번째 줄은 ${own}, 정답은 ${due}입니다.`,
  returnedCell: (cell, own, due) => `반환한 값의 ${cell} 자리는 ${own}, 정답은 ${due}입니다.`,
  endsEarly: (own, due) => `정답은 ${grouped(due)}행인데 ${grouped(own)}행만 내고 여기서 끝납니다.`,
  stops: '답을 내지 못하고 여기서 멈춥니다.',
};

export const stepsText = { en, ko };
