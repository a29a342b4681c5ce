import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWalk, Step } from '../lab.js';

type Steps = Declared['squares']['step'];

const points = ({ m, n, N, M }: Steps['points']) => ({ m, n, N, M });
const sizes = ({ N, M, K }: Steps['goal' | 'size' | 'sign']) => ({ N, M, K });
const uprights = (v: Steps['sign']) => ({ ...sizes(v), upright: v.upright });
const tilteds = ({ N, M, J, tilted }: Steps['tiltedSum']) => ({ N, M, J, tilted });
const mirrored = (v: Steps['mirror']) => 2n * BigInt(v.i);

const size: Step<Steps['size']> = {
  line: 'upright',
  variables: sizes,
  text: {
    en: (v) =>
      `Side ${v.L}: its lower left corner can stand on any marked point, N − ${v.L} = ${v.across} across by M − ${v.L} = ${v.down} up. That makes ${v.across} × ${v.down} = ${counted(v.places, 'place')}.`,
    ko: (v) =>
      `한 변이 ${v.L}칸이면 왼쪽 아래 꼭짓점을 가로 N − ${v.L} = ${v.across}곳, 세로 M − ${v.L} = ${v.down}곳에 둘 수 있습니다. 자리는 ${v.across} × ${v.down} = ${grouped(v.places)}곳입니다.`,
  },
};

const walk: LabWalk<Steps, Declared['squares']['chapter']> = {
  chapters: {
    points: { en: 'Points', ko: '칸과 점' },
    upright: { en: 'Upright', ko: '축에 평행한 것' },
    tilted: { en: 'Tilted', ko: '기울어진 것' },
    matrix: { en: 'The table', ko: '(a, b) 표' },
    mirror: { en: 'Mirror images', ko: '거울상' },
    sums: { en: 'Sums', ko: '합' },
    formula: { en: 'Formulas', ko: '공식' },
  },
  steps: {
    points: {
      line: 'points',
      aside: (v, language) =>
        v.parity === '0'
          ? undefined
          : {
              en: 'Odd areas come first; your own question follows at the end.',
              ko: '넓이가 홀수인 경우를 먼저 풀고, 바꾼 조건은 마지막에 다룹니다.',
            }[language],
      variables: points,
      text: {
        en: (v) =>
          `The input counts cells, but corners stand on points, and each side has one more point than cells. A grid of m × n = ${v.m} × ${v.n} cells has N = m + 1 = ${v.N} points across and M = n + 1 = ${v.M} down.`,
        ko: (v) =>
          `입력은 칸의 개수이지만 꼭짓점은 점 위에 놓이고, 점은 칸보다 하나 많습니다. m × n = ${v.m} × ${v.n}칸 격자의 점은 가로 N = m + 1 = ${v.N}개, 세로 M = n + 1 = ${v.M}개입니다.`,
      },
    },
    goal: {
      line: 'sizes',
      variables: sizes,
      text: {
        en: (v) =>
          `Count the upright squares first. One of side L has area L², which is odd just when L is: 1, 3, 5 and so on. The number of such sides that fit is K = ${v.K}, half the smaller of N and M, rounded down.`,
        ko: (v) =>
          `먼저 축에 평행한 정사각형을 셉니다. 한 변이 L이면 넓이가 L²이므로 L이 1, 3, 5, …일 때만 홀수입니다. 들어갈 수 있는 크기는 N과 M 중 작은 쪽을 2로 나눈 몫인 K = ${v.K}가지입니다.`,
      },
    },
    size,
    // With no other size of box, its places are the answer.
    onlySize: { ...size, givesAnswer: true },
    slide: {
      line: 'upright',
      variables: sizes,
      text: {
        en: (v) =>
          `The square of side ${v.L} slides to (${v.x}, ${v.y}), place number ${grouped(v.place)}. Each place counts as one square.`,
        ko: (v) =>
          `한 변이 ${v.L}칸인 정사각형을 (${v.x}, ${v.y}) 위치로 옮깁니다. ${grouped(v.place)}번째 자리이며, 자리마다 하나씩 셉니다.`,
      },
    },
    noRoom: {
      line: 'boxes',
      text: {
        en: (v) =>
          `Squares can also be tilted, but the smallest one of odd area needs 3 × 3 cells, so a ${v.m} × ${v.n} grid has none. Try a larger grid to see them.`,
        ko: (v) =>
          `기울어진 정사각형도 세어야 하지만, 넓이가 홀수인 것은 가장 작아도 3 × 3칸이 필요해서 ${v.m} × ${v.n}칸 격자에는 없습니다. 더 큰 격자로 바꿔 보세요.`,
      },
    },
    tilted: {
      line: 'boxes',
      text: {
        en: (v) =>
          `A square can also be tilted. One side of this one goes a = ${v.a} across and b = ${v.b} up, so it just fills an upright box of side L = a + b = ${v.L}.`,
        ko: (v) =>
          `정사각형은 기울어질 수도 있습니다. 이 정사각형의 한 변은 가로로 a = ${v.a}칸, 세로로 b = ${v.b}칸 가므로, 한 변이 L = a + b = ${v.L}칸인 상자에 꼭 맞습니다.`,
      },
    },
    area: {
      line: 'boxes',
      text: {
        en: (v) =>
          `Its area is the box less four right triangles with legs a and b: L² − 2ab, which is a² + b² = ${grouped(v.area)}.`,
        ko: (v) =>
          `넓이는 상자에서 두 변이 a, b인 직각삼각형 네 개를 뺀 L² − 2ab, 곧 a² + b² = ${grouped(v.area)}입니다.`,
      },
    },
    parity: {
      line: 'boxes',
      text: {
        en: (v) =>
          `2ab is always even, so the area L² − 2ab is odd exactly when L is, as with L = ${v.L} here. That means one of a and b is odd and the other even.`,
        ko: (v) =>
          `2ab는 언제나 짝수이므로 넓이 L² − 2ab는 L이 홀수일 때만 홀수입니다(여기서는 L = ${v.L}). 즉 a와 b 가운데 하나는 홀수, 하나는 짝수여야 합니다.`,
      },
    },
    matrix: {
      line: 'boxes',
      variables: (v) => ({ J: v.J }),
      text: {
        en: (v) =>
          `Make a table with odd a down the side, even b along the top, and L = a + b in each entry. The number of box sides that fit, from 3 upward, is J = ${v.J}. Pick an entry to see its square.`,
        ko: (v) =>
          `홀수 a를 세로로, 짝수 b를 가로로 놓고 칸마다 L = a + b를 적은 표를 만듭니다. 들어갈 수 있는 상자 크기는 3부터 J = ${v.J}가지입니다. 표의 칸을 고르면 그 정사각형이 보입니다.`,
      },
    },
    diagonal: {
      line: 'tilted',
      variables: (v) => ({ J: v.J }),
      text: {
        en: (v) =>
          `Equal values of L lie on one diagonal. Diagonal i = ${v.i} has L = 2i + 1 = ${v.L} and ${counted(v.i, 'pair')} (a, b), each a tilted square in this one box.`,
        ko: (v) =>
          `L이 같은 칸은 한 대각선에 놓입니다. i = ${v.i}인 대각선은 L = 2i + 1 = ${v.L}이고 (a, b) 쌍이 ${grouped(v.i)}개 있으며, 모두 이 상자 하나에 들어갑니다.`,
      },
    },
    mirror: {
      line: 'tilted',
      text: {
        en: (v) =>
          `The table has only odd a. Swapping a and b gives each square’s mirror image, a different square with even a. So this box of side ${v.L} holds not i = ${v.i} tilted squares, but 2i = ${mirrored(v)}.`,
        ko: (v) =>
          `표에는 a가 홀수인 것만 있습니다. a와 b를 맞바꾸면 거울상인 다른 정사각형이 나옵니다. 그래서 한 변이 ${v.L}칸인 상자 속에는 ${v.i}개(i)가 아니라 ${mirrored(v)}개(2i)가 있습니다.`,
      },
    },
    wholeBox: {
      line: 'tilted',
      variables: ({ N, M }) => ({ N, M }),
      text: {
        en: (v) =>
          `Here are all ${v.L} squares of the box: ${mirrored(v)} tilted, and the upright one already counted. Like that one, the box fits in (N − ${v.L})(M − ${v.L}) = ${counted(v.places, 'place')}.`,
        ko: (v) =>
          `이 상자에는 이미 센 축에 평행한 정사각형 말고도 기울어진 것이 ${mirrored(v)}개 있습니다. 상자를 놓을 자리는 앞에서와 같이 (N − ${v.L})(M − ${v.L}) = ${grouped(v.places)}곳입니다.`,
      },
    },
    uprightSum: {
      line: 'upright',
      givesAnswer: true,
      variables: uprights,
      maths: (v) => [`Σ[i = 1|${v.K}] (${v.N} - 2 i + 1)`, `(${v.M} - 2 i + 1)`, `= ${v.upright}`],
      text: {
        en: () => 'Now add up. The i-th upright size has side 2i − 1, and counts once for each of its places.',
        ko: () => '이제 모두 더합니다. 축에 평행한 i번째 크기는 한 변이 2i − 1이고, 놓을 자리마다 하나씩 셉니다.',
      },
    },
    tiltedSum: {
      line: 'tilted',
      givesAnswer: true,
      variables: tilteds,
      maths: (v) => [`Σ[i = 1|${v.J}] 2 i (${v.N} - 2 i - 1)`, `(${v.M} - 2 i - 1)`, `= ${v.tilted}`],
      text: {
        en: (v) =>
          v.J === '0'
            ? 'No box of side 3 or more fits (J = 0), so the sum for tilted squares has no terms.'
            : 'The i-th box has side 2i + 1, and each of its places holds 2i tilted squares.',
        ko: (v) =>
          v.J === '0'
            ? '한 변이 3칸 이상인 상자가 들어가지 않으므로(J = 0) 기울어진 정사각형의 합에는 더할 항이 없습니다.'
            : 'i번째 상자는 한 변이 2i + 1이고, 놓을 자리마다 기울어진 정사각형이 2i개씩 있습니다.',
      },
    },
    uprightFormula: {
      line: 'upright',
      givesAnswer: true,
      variables: uprights,
      maths: (v) => [
        '{4 K (K + 1) (2 K + 1)|6}',
        '- {K (K + 1) (4 + 2 M + 2 N)|2}',
        '+ K (N M + N + M + 1)',
        `= ${v.u1}`,
        `- ${v.u2}`,
        `+ ${v.u3}`,
        `= ${v.upright}`,
      ],
      text: {
        en: (v) =>
          `A loop for each of 50,000 grids is too slow. Multiply out the upright sum and use Σi = K(K+1)/2 and Σi² = K(K+1)(2K+1)/6, with K = ${v.K}:`,
        ko: (v) =>
          `격자 50,000개마다 반복문을 돌면 너무 느립니다. 첫 번째 합을 전개하고 Σi = K(K+1)/2, Σi² = K(K+1)(2K+1)/6을 씁니다(K = ${v.K}).`,
      },
    },
    sign: {
      line: 'upright',
      givesAnswer: true,
      variables: uprights,
      maths: (v) => [
        v.u1,
        `+ ${v.u2}`,
        `+ ${v.u3}`,
        `= ${v.wrong}`,
        ...(v.wrong === v.upright ? [] : [`≠ ${v.upright}`]),
      ],
      text: {
        en: () =>
          'Mind the minus before the middle term. A well-known write-up of this solution prints a plus there, which would give:',
        ko: () =>
          '가운데 항의 부호는 빼기입니다. 널리 알려진 풀이 글에는 더하기로 적혀 있는데, 그대로 쓰면 이렇게 틀립니다.',
      },
    },
    tiltedFormula: {
      line: 'tilted',
      givesAnswer: true,
      variables: tilteds,
      maths: (v) => [
        '2 J^2 (J + 1)^2',
        '- {2 (N + M - 2) J (J + 1) (2 J + 1)|3}',
        '+ (N - 1) (M - 1) J (J + 1)',
        `= ${v.t1}`,
        `- ${v.t2}`,
        `+ ${v.t3}`,
        `= ${v.tilted}`,
      ],
      text: {
        en: (v) =>
          `The tilted sum also needs Σi³ = (J(J+1)/2)², with J = ${v.J}. On large grids a term can pass 2⁶⁴. In 64 bits, divide by 3 first, and the wrap-around cancels in the sum; 128 bits need no such care.`,
        ko: (v) =>
          `두 번째 합에는 Σi³ = (J(J+1)/2)²도 필요합니다(J = ${v.J}). 큰 격자에서는 2⁶⁴을 넘는 항도 있습니다. 64비트라면 먼저 3으로 나누어야 오버플로가 상쇄되고, 128비트라면 순서는 상관없습니다.`,
      },
    },
    total: {
      line: 'total',
      givesAnswer: true,
      variables: (v) => ({ upright: v.upright, tilted: v.tilted }),
      maths: (v) => [v.upright, `+ ${v.tilted}`, `= ${v.total}`],
      text: {
        en: (v) =>
          `The ${v.parity === '0' ? 'answer' : 'count for odd areas'} is upright plus tilted. Keep it in 64-bit integers, never doubles, and print nothing for the closing 0 0.`,
        ko: (v) =>
          `${v.parity === '0' ? '정답은' : '넓이가 홀수인 것의 개수는'} 두 수의 합입니다. double이 아닌 64비트 정수로 계산하고, 마지막 0 0에는 아무것도 출력하지 않습니다.`,
      },
    },
    variant: {
      line: 'total',
      givesAnswer: true,
      text: {
        en: (v) =>
          `A box of any side L holds L squares, whose areas are odd or even as L is. Adding L × (N − L)(M − L) over ${v.parity === '1' ? 'the even' : 'all'} L instead gives ${grouped(v.variant)}.`,
        ko: (v) =>
          `한 변이 L인 상자에는 언제나 정사각형이 L개 있고 넓이의 홀짝은 L과 같습니다. ${v.parity === '1' ? '짝수인' : '모든'} L에 대해 L × (N − L)(M − L)을 더하면 ${grouped(v.variant)}개입니다.`,
      },
    },
  },
};

export default walk;
