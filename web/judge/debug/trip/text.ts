import { counted } from '../../../core/words.js';

const en = {
  title: (language: string) => `Run your ${language} elsewhere, once`,
  preparing: 'Adding the test inputs…',
  take: (inputs: number) => `Copy your program with ${counted(inputs, 'test input')} added. Its line numbers are kept.`,
  copy: 'Copy the program',
  save: 'Save as a file',
  run: 'Run it where you usually do: an IDE or an online compiler. It needs no input.',
  runSolution:
    'Run it where you usually do: an IDE, an online compiler, or Programmers’ “코드 실행”. Do not submit it.',
  posix: 'It needs Linux or macOS; on Windows, use an online compiler.',
  paste: 'Paste all that it prints here.',
  console: 'What the program printed',
  reading: 'Reading the results…',
};

const ko: typeof en = {
  title: (language) => `${language} 코드를 다른 곳에서 한 번 실행하기`,
  preparing: '테스트 입력을 붙이는 중…',
  take: (inputs) => `테스트 입력 ${inputs}개를 붙인 프로그램을 복사하세요. 줄 번호는 그대로입니다.`,
  copy: '프로그램 복사',
  save: '파일로 저장',
  run: '평소에 쓰는 IDE나 온라인 컴파일러에서 실행하세요. 입력은 넣지 않아도 됩니다.',
  runSolution: '평소에 쓰는 IDE, 온라인 컴파일러, 또는 프로그래머스의 “코드 실행”으로 실행하세요. 제출하지는 마세요.',
  posix: 'Linux나 macOS가 필요합니다. Windows에서는 온라인 컴파일러를 쓰세요.',
  paste: '출력된 내용을 모두 여기에 붙여 넣으세요.',
  console: '프로그램이 출력한 내용',
  reading: '결과를 읽는 중…',
};

export const tripText = { en, ko };
