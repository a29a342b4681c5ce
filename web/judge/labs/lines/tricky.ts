import { oneToEach, type Tricky } from '../checking.js';

const tricky: Tricky[] = [
  {
    input: '[[1,0,0],[0,1,0],[50000,0,-100000],[0,50000,-50000]]',
    symptoms: ['wrong'],
    en: 'Products past 32 bits, the most reported mistake.',
    ko: '곱이 32비트를 넘습니다. 가장 흔한 실수인 오버플로를 찾습니다.',
  },
  {
    input: '[[1,0,0],[0,1,0],[1,1,-1]]',
    symptoms: ['wrong'],
    en: 'A lopsided answer, which shows a picture that is upside down or mirrored.',
    ko: '답이 대칭이 아니어서 위아래나 좌우가 뒤집힌 경우가 드러납니다.',
  },
  {
    input: '[[1,0,-2],[0,1,-3]]',
    symptoms: ['wrong'],
    en: 'A star away from the origin: minimums that start at 0.',
    ko: '별이 원점에서 떨어져 있습니다. 최솟값을 0에서 시작한 경우를 찾습니다.',
  },
  {
    input: '[[100000,1,100000],[99999,1,-100000]]',
    symptoms: ['wrong', 'crash', 'slow'],
    en: 'A star at (−200000, 19999900000): bounds that start too small, or coordinates kept in 32 bits.',
    ko: '별의 좌표가 (−200000, 19999900000)입니다. 최솟값과 최댓값의 초깃값이 작거나 좌표를 32비트에 담은 경우를 찾습니다.',
  },
  {
    input: '[[1,0,0],[0,1,0]]',
    symptoms: ['crash'],
    en: 'A vertical and a horizontal line: dividing by A or B.',
    ko: '세로선과 가로선입니다. A나 B로 나누는 경우를 찾습니다.',
  },
  {
    input: '[[0,1,-1],[1,0,-1],[1,0,1]]',
    symptoms: ['crash'],
    en: 'Parallel lines and a wide box: dividing by d = 0, or rows and columns swapped.',
    ko: '평행한 직선이 있고 답이 가로로 깁니다. 분모 0으로 나누거나 행과 열을 바꾼 경우를 찾습니다.',
  },
  {
    input: '[[1,0,2],[0,1,3],[2,0,-1]]',
    symptoms: ['wrong'],
    en: 'A negative star and a crossing at x = 1/2: maximums that start at 0, or a remainder left untested.',
    ko: '별의 좌표가 음수이고 x = 1/2인 교점이 있습니다. 최댓값을 0에서 시작하거나 나머지를 확인하지 않은 경우를 찾습니다.',
  },
  {
    input: () => `[${oneToEach(1000, (i) => `[${i},1,0]`)}]`,
    symptoms: ['crash', 'slow'],
    en: '1,000 lines through one point: 499,500 copies of a star, too many to search or to spread into Math.min.',
    ko: '직선 1,000개가 한 점에서 만나 같은 별이 499,500번 나옵니다. 목록을 매번 뒤지거나 Math.min에 펼쳐 넣는 경우를 찾습니다.',
  },
  {
    input: () => `[${oneToEach(500, (i) => `[1,0,${-i}],[0,1,${-i}]`)}]`,
    symptoms: ['slow'],
    en: '250,000 different stars: searching a list for each cell or each new star.',
    ko: '서로 다른 별이 250,000개입니다. 칸마다 또는 별마다 목록을 뒤지는 경우를 찾습니다.',
  },
];

export default tricky;
