// Input as people paste it. docs/input.md lists the forms.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { load } from '../../dist/node.js';
import { cli, scratchFile } from '../support/cli.mjs';
import { asText, carpetRows, plotRows, squaresByBoxes } from '../support/oracles.mjs';

const ll = await load();
const raw = String.raw;

// Losing or changing any one of these four lines changes the picture.
const LIST = '[[1, 0, -1], [0, 1, -2], [1, 1, -6], [2, -1, 0]]';
const TRIPLES = JSON.parse(LIST);
const EQUATIONS = ['x = 1', 'y = 2', 'x + y = 6', '2x = y'];
const BRACES = LIST.replaceAll('[', '{').replaceAll(']', '}');
const PICTURE = asText(plotRows(TRIPLES));

const items = (before, after, between = ', ') => TRIPLES.map((row) => before + row.join(', ') + after).join(between);
const table = (write) => TRIPLES.map((row, index) => write(...row, index + 1)).join('\n');
const column = (index) => TRIPLES.map((row) => row[index]);
const marked = (write) => EQUATIONS.map((equation, index) => write(equation, index + 1)).join('\n');
const lastAs = (equation) => [...EQUATIONS.slice(0, 3), equation].join('\n');
const CSV = table((a, b, c) => `${a},${b},${c}`);
const ROWS = CSV.replaceAll(',', ' ');

const SAME_LINES = {
  'C and C++': [
    `int line[4][3] = ${BRACES};`,
    `#include <stdio.h>\nint main(void) {\n  int line[][3] = ${BRACES};\n  solution(line, 4, 3);\n  return 0;\n}`,
    `int *line[] = {${items('(int[]){', '}')}};`,
    `std::vector<std::array<long long, 3>> v${BRACES};`,
    `vector<vector<int>> line(${BRACES});`,
    `array<array<int, 3>, 4> v = {${BRACES}};`,
    `solution({${items('vector<int>{', 'LL}')}, /* {9, 9, 9}, */});`,
    items('v.push_back({', '});', '\n'),
  ],
  'Java, C#, Kotlin and Scala': [
    `int[][] line2 = new int[][]{\n${items('  {', '}, // x = 1', '\n')}\n};`,
    `assertArrayEquals(new String[]{"*...", ".*.."}, s.solution(new int[][]${BRACES}));`,
    `int[][] line = ${BRACES};\nSystem.out.println(Arrays.deepToString(line) + mySolution(line));`,
    `List.of(${items('Arrays.asList(', ')')})`,
    `int[,] line = new int[4, 3] ${BRACES};`,
    `new List<List<int>> { ${items('new List<int>() { ', ' }')} }`,
    `val line: Array<IntArray> = arrayOf(\n${items('  intArrayOf(', '),', '\n')}\n)`,
    `listOf(${items('listOf(', ').toIntArray()')})`,
    `val line = Array(${items('Array[Int](', ')')})`,
  ],
  'Python and NumPy': [
    `print(solution(${LIST}))`,
    `line = ${LIST}\nrun_test(line, wanted)\nrows = draw(line, 2)`,
    `[\n#[9, 9, 9],\n#steep\n# if needed\n${LIST.slice(1)}`,
    `print(*make_stars(${LIST}), sep='\\n')`,
    `line = []\n${items('line.append([', '])', '\n')}`,
    `line = []\n${items('line.append([', '])', '\n')}\nprint(solution(line))`,
    `line = json.loads('${LIST}')\nfor p, q in combinations(line, 2):\n    print(meet(p, q), len(line))`,
    `solution(torch.LongTensor(${LIST}).tolist())`,
    `반례(${LIST})`,
    `# data = [(9, 9, 9), (1, 2, 3)]\nx = [${items('(', ')')}]\n`,
    `line = ${LIST}\ndef solution(line):\n    line.sort()\n    return line[1:]\nanswer = solution(line)\nanswer.reverse()`,
    `DataFrame(${JSON.stringify(TRIPLES.map(([a, b, c]) => [c, a, b]))}, columns=['C', 'A', 'B'])`,
    `>>> solution(${LIST})\n['*...', '.*..']`,
    `array([${items('[', ']', ',\n       ')}], dtype=int64)`,
    `>>> line = [${items('(', ')', ',\n...     ')}]`,
    '[[ 1.  0. -1.]\n [ 0.  1. -2.]\n [ 1.  1. -6.]\n [ 2. -1.  0.]]',
  ],
  'JavaScript, JSON, Go, Rust, Swift and MATLAB': [
    `const line: number[][] = [${items('[', 'n]')}] as const;`,
    JSON.stringify({ count: 4, line: TRIPLES }, null, 2),
    JSON.stringify(TRIPLES.map(([a, b, c]) => ({ c, a, b }))),
    JSON.stringify(EQUATIONS),
    `const line = ${LIST};\nfor (const row of line) console.log(row[0] + line.length);\nsolution(line).join('\\n');`,
    `line := [4][3]int64${BRACES}`,
    LIST.replaceAll(',', ''),
    `let line: [[i64; 3]; 4] = vec![${items('vec![', '_i64]')}];`,
    `let line: [[Int]] = ${LIST}`,
    `[${ROWS.replaceAll('\n', '; ')}]`,
    `A = [${ROWS.replaceAll('\n', '; ')}]`,
    `lines = [${CSV.replaceAll('\n', ';\n  ')}];\ndisp(lines)`,
  ],
  'Programmers’ console and table': [
    `테스트 2\n입력값 〉\t${LIST}\n기댓값 〉\t["*.*"]\n실행 결과 〉\t테스트를 통과하였습니다.\n`,
    `입력값 〉\t${LIST}\n기댓값 〉\t["*"]\n출력 〉\t[(1, 2), (1, 5)]\n1 2 3\n`,
    `line\tresult\n${LIST}\t["*...", ".*.."]`,
    `| line | result |\n|---|---|\n| \`${LIST}\` | \`["*..."]\` |`,
  ],
  'named columns': [
    JSON.stringify({ C: column(2), A: column(0), B: column(1) }),
    `A = np.array([${column(0)}])\nB = np.array([${column(1)}])\nC = np.array([${column(2)}])`,
    `int a[4] = {${column(0)}};\nint b[4] = {${column(1)}};\nint c[4] = {${column(2)}};`,
  ],
  'a sample with its output': [
    `Input: line = ${LIST}\nOutput: ["*..."]`,
    `Input: line = ${LIST}\nOutput: ["*..."]\nExplanation: one star is (1, 2), where x = 1.`,
    `입력\n${ROWS}\n출력\n${PICTURE}입출력 예 설명\n교점은 (1, 2)입니다.`,
    `### 예제 입력\n${ROWS}\n### 예제 출력\n${PICTURE}`,
  ],
  Markdown: [
    ...['- $#$', '- \\(#\\)', '- `#`', '- **#**', '*#*', '__#__', '- Line 1: #', '- **L1:** `#`', '| L1 | # |'].map(
      (form) => marked((row) => form.replace('#', row)),
    ),
    `| **A** | **B** | **C** |\n${table((a, b, c) => `| **${a}** | ${b} | ${c} |`)}`,
  ],
  'labelled rows': [
    ...['; ', ', '].map((between) => marked((row, n) => `L${n}: ${row}`).replaceAll('\n', between)),
    table((a, b, c, n) => `${'ABCD'[n - 1]}: ${a} ${b} ${c}`),
    table((a, b, c, n) => `line${n} = [${a}, ${b}, ${c}]`),
    marked((row, n) => `L${n}\t${row}`),
  ],
  'a printed data frame': ['   A  B  C', 'A  B  C', '   0  1  2'].map(
    (names) => `${names}\n${table((a, b, c, n) => `${n - 1}  ${a}  ${b}  ${c}`)}`,
  ),
  'rows without a list': [
    ROWS,
    `4\n${ROWS}\n`,
    '1,0,-1;0,1,-2;x+y=6;y=2x',
    items('(', ')', ' '),
    items('- [', ']', '\n'),
  ],
  equations: [
    '2x - y',
    'Y == 2*X  # steep',
    'y - 2 = 2(x - 1)',
    'y = 2[x - 1] + 2',
    "'y = 2x'",
    '2x + -1y + 0 = 0',
    'x = 1/2y',
    'x = ½y',
    '(1/2)y = x.',
    '0.1y = .2x',
    'y/3 = 2x/3',
    '1,000y = 2e3x',
    '- y + 2x = 0',
    'f(x) = 2x',
    'g_1(x) = 2x',
    'y_{4}=2x',
    'y₄ = 2x',
    'y = 2x … (4)',
    'y = 2x ⋯ ㉣',
  ].map(lastAs),
  LaTeX: [
    ...[raw`x=\frac{1}{2}y`, raw`$x=\frac12y$`, raw`\[y=-\left(0-2\cdot x\right)\]`, raw`y=2x \tag{4}`].map(lastAs),
    ...[raw`y=2\{x+1\}-2`, raw`2\left\{x-(y-x)\right\}=0`].map(lastAs),
    raw`\{${EQUATIONS.join(', ')}\}`,
    raw`\begin{cases} ${EQUATIONS.join(raw` \\ `)} \end{cases}`,
    raw`\left\{\begin{array}{ll} ${EQUATIONS.join(raw` \nonumber \\ `).replaceAll('=', '&=')} \end{array}\right.`,
  ],
  'what editors do to characters': [
    ...[...'−–—‐－➖ㅡ'].map((minus) => LIST.replaceAll('-', minus)),
    ...['\u00a0', '\u2009', '\u3000', ' \u200b', '&nbsp;'].map((space) => ROWS.replaceAll(' ', space)),
    LIST.replace(/[!-~]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0)),
    lastAs('2\u200b0𝑥 = 1\u20600𝑦'),
    `\ufeff\`\`\`text\n${ROWS}\n\`\`\``,
    `~~~python\nline = ${LIST}\n~~~`,
  ],
  'list markers and labels': [
    ...['•', '*', '>', '①', '⑴', '→', 'a)', '(b)', 'c:', 'ℓ₁:'].map((marker) => marked((row) => `${marker} ${row}`)),
    ...['#. ', '#) ', '(#) ', '[#] ', '#: ', '#\t', '직선 #: '].map((form) =>
      marked((row, n) => form.replace('#', n) + row),
    ),
  ],
  tables: [
    `\ufeffA,B,C\r\n${CSV.replaceAll('\n', '\r\n,,\r\n')}\r\n`,
    `sep=;\nMy lines\nA;B;C\n${CSV.replaceAll(',', ';')}`,
    CSV.replaceAll(',', '\t'),
    CSV.replace(/-?\d/g, '"$&.0"'),
    `| A | B | C |\n|--:|--:|--:|\n${table((a, b, c) => `| ${a} | ${b} | ${c} |`)}`,
    ...[
      'C,A,B',
      'coef_c,coef_a,coef_b',
      'coefC,coefA,coefB',
      'constant,x-part,y-part',
      'My lines, draft, old\nC,A,B',
      '상수항,x계수,y계수',
    ].map((names) => `${names}\n${table((a, b, c) => [c, a, b])}`),
    ...['p,q,r', 'x,y,z', 'col1,col2,col3'].map((names) => `${names}\n${CSV}`),
    `#,A,B,C,note\n${table((a, b, c, n) => `${n},${a},${b},${c},"x = 9, or so"`)}`,
  ],
  'a title with commas': [`My lines, draft, old\n${CSV}`],
  'bullets, of which one is sure': [
    '- x = 1\n- y = 2\n- -x - y = -6\n- 2x = y',
    table((a, b, c) => `- ${-a} ${-b} ${-c}`),
  ],
  'row numbers that can be nothing else': [
    table((a, b, c, n) => `${n} ${a} ${b} ${c}`),
    table((a, b, c, n) => `${n},${a},${b},${c}`),
    marked((row, n) => `${n}.${row}`),
  ],
  'rows that only seem to have a second reading': [
    '1 0 -1\n2 -1 0\n3 3 -18\n4 0 -4\n0 1 -2',
    '1.0 0 -1\n2.0 -1 0\n3.0 3 -18\n0.0 1 -2',
    '1 - x = 0\n2 - y = 0\n3 - x = y - 3\n4 + y = 2x + 4',
    '+1.5x = 1.5\n2.5y = 5\n3.5x + 3.5y = 21\n4.2x = 2.1y',
    '-x = -1\n-y = -2\n-x - y = -6\n-2x = -y',
    table((a, b, c) => `| ${a} | ${b} | ${c} |`),
    'x - 1; y - 2; x + y = 6; 2x = y',
    `# ax + by = c is written as Ax + By + C = 0\n${ROWS}`,
    `# ax + by = c\n${EQUATIONS.join('\n')}`,
  ],
  'rows with a sentence below them': [
    `${EQUATIONS.join('\n')}\n이 직선들을 그려 보세요.\n\nWhy is my picture upside down?`,
    `${ROWS}\nThanks!\n2024. 3. 5.`,
    `A,B,C\n${CSV}\nAll of them are integers.`,
  ],
  titles: [
    'Sample Test Input',
    '교점에 별 만들기',
    'Draw these lines.',
    '2024. 3. 5.',
    '3/5/2024 (Tue)',
    '2024년 3월 5일 화요일',
    '직선 n개가 Ax + By + C = 0 꼴로 주어집니다.',
    'Example 1',
    'Week 3 test 2',
    '입출력 예 #1',
    '2447번 별 찍기',
    'Exported 2024-03-01 12:30',
    'Ax + By + C = 0',
  ].map((title) => `${title}\n${ROWS}`),
};

const SAME_GRIDS = [
  '2 3\n1000 5\n0 0\n9 9\n',
  '2\n2 3\n1e3 5',
  '2x3;10^3X5',
  'm x n\n2x3\n1000 x 5',
  '2 × 3, 1,000 × 5',
  '2 by 3\n1 000 * 5',
  '$2 \\times 3$\n10³ 5',
  '2,3\n1,000 5',
  '\ufeffm,n\r\n2,3\r\n\r\n"1,000",5\r\n0,0\r\n',
  'm\tn\tanswer\n2\t3\t6\n1000\t5\t?',
  '가로 2 세로 3\nm = 1_000, n = 5',
  'Case #1: 2 3\nCase #2: 1000 5',
  '예제 입력 1 복사\n2 3\n1000 5\n0 0\n예제 출력 1 복사\n6\n',
  '[(2, 3), (1000, 5)]',
  raw`data = "2 3\n1000 5\n0 0\n"`,
  '- 2 x 3\n- 1000 x 5',
  'm = [2, 1000]\nn = [3, 5]',
  'heights: 3, 5\nwidths: 2, 1000',
  'Week 3 test 2\nwidth,height\n2,3\n1000,5',
  'row,col\n2,3\n1000,5',
  '너비 높이\n2 3\n1000 5',
  '2024. 3. 5.\n2 3\n1000 5',
  'Copy code\n2 3\n1000 5',
  'Sample Input\n2 3\n1000 5\nSample Output\n6\n?',
  'for m, n in [(2, 3), (1000, 5)]:\n    print(count(m, n))',
  'for m, n in [(2, 3), (1000, 5)]:\n    print(f(m, n))',
  '[[2, 3], [1000, 5]].forEach(([m, n]) => console.log(f(m, n)))',
];

const SAME_SIDES = ['2187', '2,187', '2 187', '3^7', '3**7', '3⁷', '$3^{7}$', '2.187e3', '２１８７', 'N = 2187\r\n'];
SAME_SIDES.push(
  'int n = 2187; // 3^7',
  '{"n": 2187}',
  '입력값 〉 2187',
  'side\n2187',
  '별 찍기 - 10\n2187',
  '예제 입력 1\n2187',
  '입력 예시\n\n2187\n\n출력 예시\n\n*********\n* ** ** *',
  '한 변의 길이: **2187**',
  '숫자: 2187',
  'N을 입력하세요: 2187',
  'Enter a number: 2187',
  '2187 × 2187',
  '[백준] 2447번: 별 찍기 - 10\n2187',
  '2187\n왜 틀렸는지 모르겠습니다',
);

/** By lab and code. A ‸ stands before the place that the error must name. */
const REFUSED = {
  lines: {
    'wrong-count': ['[[1,0,-1],[‸0,1],[1,1,-6]]', '1 0 0\r\n‸0 1 0 4', 'A,B,C\n‸1,0'],
    'count-disagrees': ['‸5\n1 0 -1\n0 1 -2\n'],
    unclosed: ['[[1,0,-1],[0,1,-2],‸[1,1,-6', '[‸[1,0,-1[,[1,0,-2],[0,1,-1]]', 'y = 2‸(x - 1'],
    unfinished: ['x = 1\ny ‸='],
    'two-lists': [`a = ${LIST}\nb = ‸${LIST}`, `입력값 〉 ${LIST}\n기댓값 〉 ["*"]\n입력값 〉 ‸${LIST}`],
    'mixed-forms': ['y = 3', '3. x + y = 6', 'L5: 1 1 -6', '1 I -6', 'y = x^2'].map((row) => `${LIST}\n‸${row}`),
    'makes-rows': [
      ...[
        '‸line.append([K, K, 0])',
        '‸line.append([1, 1, 0])',
        '‸line[2][2] = -6',
        '‸line += more',
        '‸line = other',
        '‸del line[0]',
        '‸grow(line, K)',
        'if wide: ‸shift2(line, 1); print(solution(line))',
        'solution(‸line[:3])',
        'solution(np.‸transpose(line))',
        '‸negate(line)',
        'solution(‸rotate(line))',
        'other = np.‸rot90(line)',
        'for a, b, c in line: print(a)\nsolution(‸mirror(line))',
        'for row in line: ‸negate(row)',
        'line.‸forEach((row) => row.reverse())',
        '‸line.get(0).set(2, -6)',
        'same = line\n‸same.pop()',
        'for row in line:\n    ‸row[2] *= -1',
        'def solution(line):\n    pass\n‸line.pop()',
      ].map((code) => `line = ${LIST}\n${code}`),
      ...[
        '‸rotate',
        'np.‸absolute',
        '‸reverse_list',
        '‸flip_stars',
        '‸Rotate90',
        '‸t',
        '‸transpose',
        '‸reversed',
      ].flatMap((name) => [
        `${name}(${LIST})`,
        `print(solution(${name}(np.array(${LIST}))))`,
        `line = ${name} (${LIST})`,
      ]),
      `solution(‸뒤집기(${LIST}))`,
      `line = ‸negate ${LIST}`,
      `‸RotateLeft[${BRACES}]`,
      `np.‸stack(${LIST}, axis=1)`,
      `Array.‸from(${LIST}, negate)`,
      `np.‸roll(json.loads('${LIST}'), 1)`,
      `(lambda rows: rows[1:]‸)(${LIST})`,
      `np.array(${LIST}‸).astype(int).T`,
      `${LIST} ‸|> rotate`,
      `${LIST}‸.map(negate)`,
      '[[1, 0, 0], ‸negate([0, 1, 2])]',
      'v.push_back({1,0,0});\nv.push_back({0,1,0});\n‸mirror(v);',
      `${LIST}‸[:3]`,
      `${LIST}‸ * 2`,
      `np.array(${LIST}‸).T`,
      `‸-np.array(${LIST})`,
      `[[a, b, -c] ‸for a, b, c in ${LIST}]`,
      '‸cross([1, 0, 1], [0, 1, 1])',
      '{{1,0,0},\n‸#ifdef HARD\n{1,1,1},\n#endif\n{0,1,0}}',
      'v.push_back({1,0,0});\n‸#if 0\nv.push_back({0,1,0});\n#endif',
      '[[1, 0, -i] ‸for i in range(3)]',
      '[[1,0,0],[1,1,-12 ‸// 2\n]]',
      `vector<vector<int>> v${BRACES};\n‸v.pop_back();`,
      `vector<vector<int>> v(${BRACES});\n‸v.pop_back();`,
    ],
    'unread-words': [
      `${LIST}\n‸oops, make the last one 5`,
      `line = ${LIST} ‸여기서 3번째는 빼세요`,
      `${LIST}\n‸and also y = 3`,
    ],
    'ambiguous-form': [
      '‸,g1,g2,g3\nA,1,0,1\nB,0,1,1\nC,-1,-2,-6',
      '‸a = [1,0,1]\nb = [0,1,1]\nc = [-1,-2,-6]',
      '‸2 -1 | -1\n1 1 | 4',
      '‸[2 -1 | -1]\n[1 1 | 4]',
      '# ‸ax + by = c\n2 -1 -1\n1 1 4',
      '[[2, -1, -1], ‸# 2x - y = -1\n [1, 1, 4]]',
      '‸A: 1 0 1\nB: 0 1 1\nC: -1 -2 -6',
    ],
    'leading-zero': ['{{1,0,‸-010},{0,1,0}}'],
    'not-linear': ['y = ‸x^2', '‸xy = 1', 'y = ‸1/x', 'y = ‸sin(x)', 'y = ‸[x]', 'y = 2‸[x/3] + 1'],
    'not-an-equation': ['x = 1\n\ny ‸< 2', 'y ‸≥ 2', 'x = y ‸= 1'],
    'not-a-line': ['‸0 0 5', 'x = 1; ‸x + 1 = x'],
    'unknown-name': ['y = 2‸z'],
    'division-by-zero': ['y = ‸x/0'],
    'ambiguous-number': ['‸1,5;0;2', '1 0 ‸2.000', '\ufeff‸2.000 0 1', 'y = 0.1‸(6)', '[[1,0,0],[0,‸1,010]]'],
    'ambiguous-marker': [
      'y = 2 ‸(3)',
      '‸(2) x + y = 6',
      '1.x = 1\n‸2.5x = y',
      '‸1 y = x\n2 y = 4',
      '‸1.2x - y = 1\n2.2x + 2y = 8',
      'Example\n‸- x + y = 6\n- y = 2',
      '‸- 1 0 1\n- 2 1 0',
    ],
    'bad-header': [
      '‸A,A,C\n1,0,0',
      '‸x,y,rhs\n1,0,1',
      '‸id,slope,intercept\n1,2,1',
      '‸id slope intercept\n1 2 1',
      '‸번호 기울기 y절편\n1 2 1',
      '‸index gradient offset\n1 2 1',
    ],
    unexpected: [
      '1 ‸O -1\n0 1 -2',
      '‸lO 0 -1\n0 1 -2',
      '‸ax - 1\ny = 2',
      '‸NaN,NaN,3\n1,0,0',
      '‸#N/A,1,3\n1,0,0',
      '1,0,0\n‸#DIV/0!,1,3',
      '1,0,0\n‸/* 0,1,0\n1,1,1',
      '1,0,0\n‸Total 5',
      'name,A,B,C\nfirst,1,0,0\nsecond,0,1,0\n‸Total,1,1,0',
      'name,A,B,C\nfirst,1,0,0\nsecond,0,1,0\n‸,1,1,0',
      'first: 1 0 0\nsecond: 0 1 0\n‸합계: 1 1 0',
      '‸x\ny\ny = 2x + 1',
      '1 0 0\n‸and the answer is\n0 1 0',
      '1 0 0\n0 1 0\n‸oops, make the last one 5',
      'no,A,B,C\n1,1,0,0\n2,0,1,0\n‸sum,1,1,0',
      'row 1: 1 0 0\nrow 2: 0 1 0\n‸mean: 0.5 0.5 0',
      '>>> line\n[[1,0,-1],\n‸... [0,1,-2]]',
      '[[1,0,-1],[0,1,1‸-2]]',
      '[[1,0,-1],‸-[0,1,-2]]',
      '[[1,0,-1],‸...]',
      '{{1,0,-1},{1,0,-2},}‸0,1,-1}}',
      '[[1,0,-1],[0,1,-2]],[1,1]‸]',
      'y = 4/‸/2',
      '[[1 0 -1]\n ‸...\n [0 1 -2]]',
      '‸Try 1 0 -1 first\n0 1 0',
      '‸f(x) = x + y',
      raw`y = 2‸\(x + 1\)`,
      "y‸' = 2x",
      'y = x‸’ + 1',
      'y = 1 ‸1/2',
      'y = 0.33‸…',
      '2x ‸&#45; y = 0',
      'x = 1\n3\t‸y = 2',
      '직선 1: y = ‸±2',
    ],
  },
  squares: {
    'wrong-count': ['‸2 2 2', '‸1 1 1\n2 2 4\n3 3 12', '2 2\n‸3'],
    'ambiguous-number': ['‸1,000', '‸100 000'],
    'not-integer': ['3 ‸2.5'],
    'makes-rows': ['m = np.‸arange(3, 5)\nn = [4, 6]', 'm = [3, 5]\nn = ‸doubled([4, 6])'],
    'negative-side': ['‸2 -3'],
    'bad-header': ['‸m,answer\n3,12', '‸m answer\n3 12', '‸크기 정답\n3 12', '‸size count\n3 12'],
    'lone-column': [',g1,g2\n‸m,3,5\nn,4,6', '‸m = [3, 5]', '‸m = [3, 5]\nanswer = [18, 76]'],
    'two-lists': ['Input\n2 2\nOutput\n4\n‸Input\n3 3'],
    unexpected: [
      '‸반례는 3 3 입니다\n4 4',
      '‸answer: 3 12',
      '‸sx6\n4 5',
      '‸l0,l0\n4,5',
      '2‸칸 3칸\n4 5',
      '2‸-3',
      '1‸k 2k',
    ],
  },
  carpet: {
    'not-integer': ['‸9.5', '‸3^-1'],
    'not-a-power': ['\n  ‸10', '‸-27'],
    'too-many-rows': ['27\n‸9'],
    unexpected: [
      '‸k = 3',
      '‸k: 3',
      '‸depth: 3',
      '‸level n = 3',
      '‸반복 횟수: 3',
      '‸단계를 입력하세요: 3',
      '‸stars: 9',
      '‸A carpet of depth K\n3',
    ],
    'bad-header': ['‸depth\n3'],
    'wrong-count': ['‸9 x 27'],
  },
};

describe('the same four lines are read from', () => {
  for (const [kind, pastes] of Object.entries(SAME_LINES)) {
    test(kind, () => {
      for (const paste of pastes) {
        assert.doesNotThrow(() => assert.equal(ll.solve('lines', paste), PICTURE), paste);
      }
    });
  }
});

test('the same two grids are read however their sizes are written', () => {
  const counts = asText([squaresByBoxes(2, 3), squaresByBoxes(1000, 5)]);
  for (const paste of SAME_GRIDS) assert.doesNotThrow(() => assert.equal(ll.solve('squares', paste), counts), paste);
});

test('a comma marks thousands only where a row would have too many numbers', () => {
  assert.equal(ll.solve('squares', '100,200'), asText([squaresByBoxes(100, 200)]));
  assert.equal(ll.solve('squares', '100,200 3'), asText([squaresByBoxes(100200, 3)]));
});

test('the same side is read however it is written', () => {
  const carpet = asText(carpetRows(2187));
  for (const paste of SAME_SIDES) assert.doesNotThrow(() => assert.ok(ll.solve('carpet', paste) === carpet), paste);
});

describe('what is wrong or ambiguous is refused at its line and column', () => {
  for (const [lab, byCode] of Object.entries(REFUSED)) {
    for (const [code, pastes] of Object.entries(byCode)) {
      test(`${lab}: ${code}`, () => {
        for (const paste of pastes) {
          const before = paste.split('‸')[0].replace('\ufeff', '').split('\n');
          const expected = { code, line: before.length, column: before.at(-1).length + 1 };
          assert.throws(() => ll.solve(lab, paste.replace('‸', '')), expected, paste);
        }
      });
    }
  }
});

test('whatever is skipped or could be meant otherwise is a warning with its line', () => {
  const warned = (paste) => ll.plotLines(paste).warnings.map(({ code, lines }) => `${code} ${lines}`);
  assert.deepEqual(warned(LIST), []);
  assert.deepEqual(warned(`\nMy lines\n${ROWS}`), ['skipped-title 2']);
  assert.deepEqual(warned('no,A,B,C\n1,1,0,0\n2,0,1,0'), ['skipped-columns 1']);
  assert.deepEqual(warned('x = 1\n#2 y = 5\ny = 2'), ['skipped-comment 2']);
  assert.deepEqual(warned('- x = 1\n- y = 2\nx = 3'), ['leading-minus 1']);
  assert.deepEqual(warned(`${ROWS}\nThanks`), ['skipped-title 5']);
  assert.deepEqual(warned('# C A B\n1 0 1\n1 1 0'), ['skipped-comment 1']);
  assert.deepEqual(warned('- $x = 1$\n- $y = 2$'), []);
  assert.deepEqual(warned('x = 6 // 2\ny = 2'), ['skipped-comment 1']);
  assert.deepEqual(warned(`line = ${LIST}\ny = 3 if tall else 2`), ['skipped-row 2']);
  assert.deepEqual(warned(`${LIST} 중에서 처음 것은 빼고요`), ['unread-words 1']);
  assert.deepEqual(warned(`${LIST}\nbut without the steep one`), ['unread-words 2']);
  assert.deepEqual(warned(`9, 10번이 틀리면 보세요\n\n${LIST}\n\n조회 수 120`), ['unread-words 1']);
  assert.deepEqual(warned(',A,B,C\ng1,1,0,0\ng2,0,1,0\nsteep,5,1,0'), ['skipped-columns 4']);
  assert.deepEqual(warned(`테스트 2\n입력값 〉 ${LIST}`), []);
  assert.deepEqual(warned(`import numpy as np\nline = ${LIST}\ndef f():\n  return 0\nprint(f())`), []);
  assert.deepEqual(warned(`Input\n${LIST}\nOutput\n1 1 -6`), ['skipped-row 4']);
});

test('a refusal names its cause', () => {
  for (const [lab, paste, message] of [
    ['lines', 'ㅛ = 2x', /“ㅛ”.* y key.* Korean/],
    ['lines', 'y = 2ㅌ + 1', /“ㅌ”.* x key.* Korean/],
    ['squares', '3ㅌ4', /“ㅌ”.* x key.* Korean/],
    ['lines', 'ㅊ,ㅁ,ㅠ\n1,0,0', /“ㅊ”.* c key.* Korean/],
    ['lines', 'x,y,rhs\n1,0,1', /no column C/],
    ['squares', 'm,answer\n3,12', /no column n/],
    ['squares', '"m,answer"\r\n"3,12"\r\n', /no column n/],
    ['lines', '"p = [[1,0,0],[0,1,0]]"\r\n"p.append([K,K,1])"', /Print the list and paste that/],
    ['lines', '[[1,0,0],[0,1,-8 // 2,\n]]', /Print the list and paste that/],
    ['lines', `rotate(${LIST})`, /function at “rotate” may change the rows.* Paste only the list/],
    ['lines', '- x = 1\n- y = 2', /bullet or a minus\. Remove bullets, or write each minus with no space/],
    ['lines', '1 y = x\n2 y = 4', /write “1\. ”.* put \+ before the first row/],
    ['lines', '2 -1 | -1\n1 1 | 4', /Ax \+ By = C.* Ax \+ By \+ C = 0.* write equations/],
    ['lines', 'y = 1\nx', /Remove it, or write x = 0/],
    ['lines', '1 0 0\n1 O -1', /^Line 2, column 3: Expected a number, but found “O”\.$/],
    ['lines', '[[1,0,0],[0,1,1-2]]', /^Row 2: Expected a comma or a space/],
    ['lines', 'y = ±2', /Expected a number, x, y or a bracket/],
    ['squares', 'Sample Input:', /Expected rows of 2 numbers/],
    ['carpet', 'depth: 3', /“depth” names something other/],
    ['lines', '[[1 0 -1]\n ...\n [0 1 -2]]', /shortened/],
    ['squares', '[(3, 3)] * 2', /Print the list and paste that/],
  ])
    assert.throws(() => ll.solve(lab, paste), { message }, paste);
});

test('a key of numbers takes brackets and spaces, but nothing else', () => {
  const cell = (text) => Buffer.from(ll.draw(`side=27&cell=${text}`, { width: 160, height: 120 }).data);
  for (const text of ['(4, 13)', '4 13', '[4 13]', ' 4 , 13 ']) assert.ok(cell(text).equals(cell('4,13')), text);
  assert.ok(!cell('13,4').equals(cell('4,13')));
  for (const text of ['(4, 13', '4 13 1', '4 - 13', '4,,13', '4.5 13', '4,13,'])
    assert.throws(() => cell(text), { code: 'bad-key' }, text);
});

test('a link whose separators were escaped is called damaged', () => {
  for (const separator of ['%26', '%2526', raw`\u0026`, '%5Cu0026']) {
    const link = ['to=end', 'lab=squares', 'grid=3x4', 'end=1'].join(separator);
    assert.throws(() => ll.draw(link, { width: 160, height: 120 }), { code: 'bad-escape' }, link);
  }
  assert.doesNotThrow(() => ll.draw('lines=x=1;y=2&names=a%26row=1', { width: 160, height: 120 }));
});

describe('a file gives the same answer in', { concurrency: 2 }, () => {
  const rows = `\r\n${table((a, b, c) => [c, a, b]).replaceAll('\n', '\r\n')}\r\n`;
  const text = `\ufeff상수,A,B${rows}`;
  const files = {
    'UTF-8 with a byte order mark': Buffer.from(text),
    'UTF-16LE': Buffer.from(text, 'utf16le'),
    'UTF-16BE': Buffer.from(text, 'utf16le').swap16(),
    CP949: Buffer.from(`\xbb\xf3\xbc\xf6,A,B${rows}`, 'latin1'),
  };
  for (const [encoding, bytes] of Object.entries(files)) {
    test(encoding, async () => {
      const { stdout, stderr } = await cli(['lines', '-f', scratchFile(`${encoding}.csv`, bytes)]);
      assert.deepEqual({ stdout, stderr }, { stdout: PICTURE, stderr: '' });
    });
  }
});
