const kindOf = (exception: string) =>
  [
    /zero|floating point/i,
    /index|bounds|segmentation|memory|array (size|length)/i,
    /stack|recursion/i,
    /시간|time/i,
  ].findIndex((sign) => sign.test(exception));

const en = {
  output: 'Your output',
  paste: 'Paste what your program printed for this input',
  pasteConsole: 'Paste your output, or all of Programmers’ console text',
  clear: 'Clear',
  fixInput: 'The input has to be solved before an output can be checked.',
  submission: 'A submission’s result does not show the hidden inputs. Try the ones below.',
  otherInput: 'The input is no longer this test’s. Pick the test above to go back to it.',
  noInput: 'That result is for another input. Paste its 입력값 line with it.',
  correct: 'Your output is correct for this input.',
  tryOthers: 'Clear it to get inputs that are more likely to fail.',
  expected: 'Answer',
  yours: 'Yours',
  legend: 'In the picture, a square marks a missing star and a cross an extra one.',
  seeStep: 'See it in the walkthrough',
  noResult: 'Your program gave no result on this input.',
  adviceOn: (exception: string) =>
    [
      'Skip a pair whose d is 0 before you divide, and never divide by B: it is 0 for a vertical line. An overflow can also make d look like 0.',
      'Check the bounds: start them at the first star and keep them in 64 bits, since a star can lie past 10^10. Index by row = yMax − y and col = x − xMin.',
      'Do not spread every point into Math.min: there can be half a million. Keep the bounds in a loop.',
      'Visit each pair once, and place the stars in the board instead of searching for each cell.',
    ][kindOf(exception)] ??
    'The usual causes are dividing by zero and a wrong bound. The walkthrough shows each value that this input should give.',
  hiddenTest: 'The samples pass, but the submission fails? Pick what the judge says.',
  symptom: 'Symptom',
  symptoms: { wrong: 'Wrong answer', crash: 'Runtime error', slow: 'Too slow' },
  how: 'Show one of these here, run your program on it, and paste the output above.',
  howOnProgrammers: 'Add these under 테스트 케이스 추가하기, run the code, and paste the console text above.',
  copyInput: 'Copy input',
  copyAnswer: 'Copy answer',
  load: 'Show it',
};

const ko: typeof en = {
  output: '내 출력',
  paste: '이 입력에 대한 내 프로그램의 출력을 붙여 넣으세요',
  pasteConsole: '내 출력이나 프로그래머스 실행 결과 전체를 붙여 넣으세요',
  clear: '지우기',
  fixInput: '입력이 올바르게 계산된 뒤에 출력을 확인할 수 있습니다.',
  submission: '제출 결과에는 숨은 입력이 나오지 않습니다. 아래 반례를 넣어 보세요.',
  otherInput: '입력이 이 테스트와 달라졌습니다. 위에서 테스트를 고르면 되돌아갑니다.',
  noInput: '지금 입력이 아닌 다른 입력의 결과입니다. 입력값 줄까지 함께 붙여 넣으세요.',
  correct: '이 입력에서는 정답입니다.',
  tryOthers: '출력을 지우면 틀리기 쉬운 입력을 볼 수 있습니다.',
  expected: '정답',
  yours: '내 출력',
  legend: '그림에서 네모는 빠진 별, 가위표는 잘못 찍은 별입니다.',
  seeStep: '풀이에서 보기',
  noResult: '이 입력에서 프로그램이 결과를 내지 못했습니다.',
  adviceOn: (exception) =>
    [
      'd가 0인 쌍은 나누기 전에 건너뛰고, B로는 나누지 마세요. 세로 직선에서는 B가 0입니다. 오버플로 때문에 d가 0이 되기도 합니다.',
      '최솟값과 최댓값을 확인하세요. 별은 10^10보다 멀리 있을 수 있으므로 첫 번째 별에서 시작하고 64비트로 두세요. 인덱스는 row = yMax − y, col = x − xMin입니다.',
      '모든 점을 Math.min에 펼쳐 넣지 마세요. 50만 개가 될 수 있습니다. 반복문으로 최솟값을 구하세요.',
      '각 쌍은 한 번만 보고, 칸마다 별을 찾는 대신 배열에 별을 직접 찍으세요.',
    ][kindOf(exception)] ??
    '0으로 나누거나 범위를 잘못 구한 경우가 많습니다. 단계별 풀이에서 이 입력의 값을 하나씩 확인하세요.',
  hiddenTest: '예제는 맞는데 제출하면 틀리나요? 채점 결과를 고르세요.',
  symptom: '증상',
  symptoms: { wrong: '오답', crash: '런타임 에러', slow: '시간 초과' },
  how: '아래 입력 하나를 그림으로 연 다음, 내 프로그램에 넣어 나온 출력을 위에 붙여 넣으세요.',
  howOnProgrammers: '아래 반례를 ‘테스트 케이스 추가하기’에 넣고 코드를 실행한 뒤, 실행 결과를 위에 붙여 넣으세요.',
  copyInput: '입력 복사',
  copyAnswer: '정답 복사',
  load: '그림으로 보기',
};

export const checkText = { en, ko };
