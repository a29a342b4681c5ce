import type { en } from './words.en.js';

export const ko: typeof en = {
  title: 'Java 코드를 다른 곳에서 한 번 실행하기',
  preparing: '테스트 입력을 붙이는 중…',
  take: (inputs) => `테스트 입력 ${inputs}개를 붙인 프로그램을 복사하세요. 줄 번호는 그대로입니다.`,
  copy: '프로그램 복사',
  save: '파일로 저장',
  run: '평소에 쓰는 IDE나 온라인 컴파일러에서 실행하세요. 입력은 넣지 않아도 됩니다.',
  runSolution: '평소에 쓰는 IDE, 온라인 컴파일러, 또는 프로그래머스의 “코드 실행”으로 실행하세요. 제출하지는 마세요.',
  paste: '출력된 내용을 모두 여기에 붙여 넣으세요.',
  console: '프로그램이 출력한 내용',
  reading: '결과를 읽는 중…',
};
