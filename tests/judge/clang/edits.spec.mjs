// The faulty line of a C or C++ program, which the page finds by trial edits.
import { expect, test } from '../../support/browser.mjs';
import { solutionSource } from '../support/programs.mjs';

test.describe.configure({ timeout: 300_000 });

const CARPET = `#include <stdio.h>
char ink(int r, int c) {
  const char inks[] = "* ";
  while (r > 0) {
    if (r % 3 == 1 && c % 3 == 1) return inks[1];
    r /= 3, c /= 3;
  }
  return inks[0];
}
int main(void) {
  int n = 0, *side = &n;
  scanf("%d", side);
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) putchar(ink(r, c));
    putchar('\\n');
  }
}`;

/** The first place of the report, as its line's text and its sentence. */
async function firstPlace({ element }, language, source) {
  const { places } = await element.evaluate((figure, program) => figure.judge(program), { language, source });
  return places.map(({ line, what }) => `${source.split('\n')[line - 1].trim()} → ${what}`)[0] ?? '';
}

test('a slip in a condition, a start or a statement of a C program gets its line', async ({ open }) => {
  const figure = await open('embed.html#lab=carpet');
  for (const [right, wrong, expected] of [
    ['1 && c', '1 || c', /^if \(r % 3 .* → Change “\|\|” to “&&”/],
    ['int c = 0', 'int c = 1', /^for \(int c = 1.* → Change “1” to “0”/],
    ['return inks[0]', "return '#'", /^return '#'; → Change “#” to “\*”/],
    // A write far past an array keeps its own sentence.
    [
      'int n = 0,',
      'static char seen[9];\n  seen[ink(0, 0) << 24] = 1;\n  int n = seen[ink(1, 1) / 8],',
      /^seen.* → The index 704643072 /,
    ],
  ])
    expect(await firstPlace(figure, 'c', CARPET.replace(right, wrong))).toMatch(expected);
});

test('a C++ program is mended on two lines at once, though its text had to be rewritten', async ({ open }) => {
  const source = solutionSource('lines', 'cpp')
    .replaceAll('Min + 1', 'Min')
    .replace('using ll', 'int y1;\nusing ll')
    .replace('  auto [xMin', '  int unused[line.size()] = {0};\n  auto [xMin');
  expect(await firstPlace(await open('embed.html#lab=lines'), 'cpp', source)).toMatch(
    /^ll width.* → Change “xMin;” to “xMin \+ 1;”\. Do the same on line/,
  );
});
