// The carpet's walkthrough, in Korean.
import { grouped } from '../../../core/words.js';
import { times } from '../../notation.js';
import { holeDigits } from '../notation.js';
import { caller, counters, digitTests, thisCall } from './notation.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  layers: { characters: '글자', coordinates: '좌표', blanks: '빈칸의 좌표', digits: '자릿수', answer: '정답' },
  routes: { blocks: '블록 단위로 채우기', cells: '한 칸씩 검사하기' },
  chapters: {
    fill: '재귀로 채우기',
    tile: '기본 타일',
    tiling: '작은 구멍',
    substitution: '더 큰 구멍',
    recursion: '한 칸 검사',
    digits: '자릿수',
    print: '출력',
    compare: '두 방법 비교',
  },
  steps: {
    copies: (v) =>
      `패턴을 ${times(v.base)}개의 블록으로 나눠 보세요. 가운데는 비어 있고, 나머지 ${v.kept}개는 저마다 한 변이 ${grouped(v.part)}칸인 작은 패턴입니다.`,
    grid: (v) =>
      `먼저 공백으로 가득 찬 ${times(v.n)} 배열 \`grid\`를 만듭니다. 여기에 블록 단위로 별을 채워 넣습니다. 행과 열은 0부터 셉니다.`,
    firstCall: (v) =>
      v.part === '1'
        ? `\`fill(top, left, size)\`는 첫 행, 첫 열, 한 변의 길이를 받아 블록을 채웁니다. ${thisCall(v)} 호출은 한 변이 \`part = 1\`인 블록마다 자기 자신을 부릅니다. 이것이 **재귀**입니다.`
        : `\`fill(top, left, size)\`는 첫 행, 첫 열, 한 변의 길이를 받아 블록 하나를 채웁니다. 첫 호출 ${thisCall(v)}에서는 전체를 한 변이 \`part = ${v.part}\`인 블록으로 나눕니다.`,
    recur: (v) =>
      `블록마다 작은 패턴을 채워야 하는데, 그것이 바로 \`fill\`이 하는 일입니다. 그래서 자기 자신을 부릅니다: ${thisCall(v)}. 이것이 **재귀**입니다.`,
    deeper: (v) =>
      `${caller(v)}도 똑같이 ${thisCall(v)} 호출을 하고 기다립니다. 변수는 호출마다 따로 있습니다. 배열 옆 상자처럼 끝나지 않은 호출이 쌓인 것이 **호출 스택**입니다.`,
    baseCase: () =>
      '한 칸은 더 나눌 수 없습니다. `size == 1`이면 `grid[top][left]`에 별을 쓰고 돌아갑니다. 이것이 **종료 조건**입니다. 이 조건이 없으면 호출이 끝나지 않습니다.',
    nextStar: (v) =>
      `${caller(v)} 호출에서는 이중 반복문이 \`i\`행 \`j\`열의 블록을 차례로 돕니다. ${counters(v)}에서는 ${thisCall(v)} 호출이 별을 하나 더 씁니다.`,
    skip: (v) =>
      `${caller(v)} 호출이 가운데인 ${counters(v)}에 왔습니다. 여기서는 호출을 건너뛰므로 ${v.size === '1' ? '이 칸은' : `${times(v.size)}칸이`} 공백으로 남습니다. 구멍은 이렇게 생깁니다.`,
    returned: (v) =>
      `${thisCall(v)} 호출은 블록을 다 채웠으므로 **끝납니다**. 기다리던 ${caller(v)} 호출이 멈췄던 곳부터 이어 갑니다.`,
    nextCall: (v) =>
      `블록은 \`top + i * part\`행, \`left + j * part\`열에서 시작합니다. ${counters(v)}, \`part = ${v.size}\`이면 ${v.top}행 ${v.left}열이므로 ${thisCall(v)}입니다.`,
    finished: (v) =>
      `맨 처음 호출이 맨 마지막에 끝납니다. 기다리는 호출은 이제 없고, 패턴은 완성되었습니다. 짧은 함수 하나를 모두 ${grouped(v.calls)}번 불렀습니다.`,
    printGrid: () => '이제 `grid`를 한 행씩 통째로 출력합니다. 한 글자씩 출력하면 N이 클 때 시간 초과가 나기 쉽습니다.',
    recipe: (v) =>
      `\`fill\`은 이것이 전부입니다. \`size\`가 1이면 별을 씁니다. 아니면 \`size\`를 ${v.base}등분한 정수 \`part\`를 구하고, \`i\`와 \`j\`를 돌며 가운데를 뺀 블록마다 \`fill\`을 부릅니다.`,
    tile: (v) =>
      `이 방법은 배열 없이 칸마다 ‘빈칸인가?’를 따집니다. 가장 작은 패턴인 ${times(v.base)} **타일**부터 봅니다. 행과 열은 0부터 셉니다.`,
    tileBlank: (v) =>
      `칸의 행을 \`row\`, 열을 \`col\`이라고 하겠습니다. 타일에서는 둘 다 ${holeDigits(v)}인 칸만 빈칸입니다.`,
    tiling: (v) =>
      `타일을 나란히 이어 붙여 ${times(v.shown)}칸을 채웁니다. 작은 구멍이 ${v.base}행마다, ${v.base}열마다 되풀이됩니다.`,
    tilingBlanks: (v) =>
      `나머지(\`%\`)를 보면 칸이 자기 타일의 어디에 있는지 알 수 있습니다. \`row % ${v.base}\`, \`col % ${v.base}\` 값이 둘 다 ${holeDigits(v)}이면 작은 구멍입니다.`,
    tilingFlaw: (v) =>
      `한 변이 ${v.shown}칸인 패턴은 표시한 가운데도 비어 있어야 합니다. 지금 검사는 가장 작은 구멍만 찾으므로, 큰 구멍을 찾는 검사가 따로 필요합니다.`,
    substitute: (v) =>
      `몫(\`/\`)을 보면 칸이 몇 번째 타일에 있는지 알 수 있습니다. \`(row / ${v.num}) % ${v.base}\`, \`(col / ${v.num}) % ${v.base}\` 값이 둘 다 ${holeDigits(v)}이면 큰 구멍입니다.`,
    substituteAgain: (v) =>
      `그 패턴을 다시 이어 붙이면 한 변이 ${v.shown}칸인 패턴이 됩니다. 새 구멍은 \`row / ${v.num}\`, \`col / ${v.num}\` 값에 같은 검사를 해서 찾습니다.`,
    cell: (v) =>
      `\`star(row, col, num)\`은 크기가 \`num\`인 구멍을 검사한 뒤, 한 단계 작은 크기로 자신을 부릅니다. ${v.row}행 ${v.col}열로 따라가 봅니다.`,
    top: (v) =>
      `첫 호출은 \`num = ${v.num}\`입니다. 패턴 전체만 한 구멍은 없으므로 검사에 걸리지 않습니다. 이어서 \`num = ${v.next}\`인 호출로 내려갑니다.`,
    miss: (v) =>
      `${digitTests(v)}. 둘 다 ${holeDigits(v)}인 것은 아니므로 표시한 블록은 구멍이 아닙니다. \`num = ${v.next}\`인 호출로 그 안을 살펴봅니다.`,
    hit: (v) =>
      `${digitTests(v)}. 둘 다 ${holeDigits(v)}이므로 표시한 블록은 구멍이고, 이 칸은 빈칸입니다. \`star\`는 공백을 돌려줍니다.`,
    bottom: (v) =>
      `${digitTests(v)}. 이번에도 구멍이 아니고, \`num\`이 1이라 더 작은 크기도 없습니다. 이 칸은 별입니다.`,
    digitsBlank: (v) =>
      `검사한 값은 그림 아래처럼 행과 열을 ${v.base}진법으로 쓴 각 자리입니다. ${v.num}의 자리가 둘 다 ${holeDigits(v)}입니다. 이런 자리가 하나라도 있으면 빈칸입니다.`,
    digitsStar: (v) =>
      `검사한 값은 그림 아래처럼 행과 열을 ${v.base}진법으로 쓴 각 자리입니다. 둘 다 ${holeDigits(v)}인 자리가 없으므로 이 칸은 별입니다.`,
    print: (v) =>
      v.n === '1'
        ? '한 변이 1칸인 패턴은 별 하나이므로 `*`만 출력합니다. 더 큰 패턴은 모두 이 별에서 시작합니다. N을 9나 27로 바꿔 보세요.'
        : `${times(v.n)}칸마다 \`star\`를 부릅니다. 공백까지 한 행을 모아서 한 번에 출력하세요.`,
    onePath: (v) =>
      `두 방법은 블록을 똑같이 나눕니다. \`fill\`은 모든 가지를 따라 내려가고, \`star\`는 가지 하나만 따라갑니다. 그림은 ${v.row}행 ${v.col}열로 가는 가지입니다.`,
    cost: (v) =>
      `\`fill\`은 구멍에 들어가지 않고, 호출이 모두 ${grouped(v.calls)}번입니다. \`star\`는 ${grouped(v.cells)}칸마다 맨 위에서 다시 시작하며, 그때마다 두 번 이상 호출됩니다.`,
    choose: () =>
      '패턴 전체를 출력할 때는 더 빠른 `fill`을 쓰세요. 배열에 담을 수 없을 만큼 큰 패턴에서 몇 칸만 알고 싶을 때는 `star`를 쓰세요.',
  },
  questions: {
    baseCase: {
      text: (v) => `${thisCall(v)} 호출은 \`size = 1\`이라 블록이 한 칸뿐입니다. 무엇을 해야 할까요?`,
      choices: ['또 나누기', '별 하나 쓰기'],
    },
    whoGoesOn: {
      text: (v) => `${thisCall(v)} 호출이 블록을 다 채우고 끝납니다. 이제 어느 호출이 실행될까요?`,
      none: '없음',
    },
    whichBlock: (v) => `다음 호출은 ${thisCall(v)}입니다. A, B, C 중 어느 블록을 채울까요?`,
    whichCall: (v) =>
      `${caller(v)} 호출이 표시한 블록에 왔습니다. 한 변은 ${v.size}칸입니다. 어느 호출이 이 블록을 채울까요?`,
    isCarpet: { text: (side) => `이것이 한 변이 ${side}칸인 패턴일까요?`, choices: ['예', '아니요'] },
    starReturns: {
      text: (v) => `\`num = ${v.num}\`일 때 ${digitTests(v)}입니다. \`star\`는 어떻게 할까요?`,
      choices: ['공백 반환', '별 반환', '다시 호출'],
    },
    fewerCalls: '패턴 전체를 출력할 때 어느 함수가 더 적게 호출될까요?',
  },
  remarks: {
    pickCell: '다른 칸을 골라도 됩니다.',
    otherBase: (v) => `풀이 코드의 3은 ${v.base}, 검사 값 1은 ${holeDigits(v)}에 해당합니다.`,
    slowPython: 'Python에서는 N = 2187일 때 시간 초과가 나므로 fill을 제출하세요.',
  },
};
