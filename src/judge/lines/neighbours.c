// The neighbours of an input. Most keep which lines meet on the lattice and change everything else, so that running
// them tells which traits a failure depends on.
#include "judge/lines/inputs.h"

enum { FEW_LINES = 12 }; // with more, no line is changed by itself

static void set_line(ll_test_input *input, int row, ll_line line) {
  ll_test_input_set(input, row, (const int64_t[]){line.a, line.b, line.c});
}

void ll_lines_reflect_input(ll_test_input *input, int way) {
  for (int row = 0; row < input->rows; row++) {
    const ll_line line = ll_test_input_line(input, row);
    const int64_t a = way & 1 ? -line.a : line.a, b = way & 2 ? -line.b : line.b;
    set_line(input, row, way & 4 ? (ll_line){b, a, line.c} : (ll_line){a, b, line.c});
  }
}

// Finds the first star on a line. A star is within 2 * 10^10, so a coefficient times its coordinate fits 64 bits.
static bool star_on(const ll_test_input *input, int row, ll_point *star) {
  for (int other = 0; other < input->rows; other++) {
    const ll_crossing crossing = ll_cross(ll_test_input_line(input, row), ll_test_input_line(input, other));
    if (ll_classify(crossing) != LL_ON_LATTICE) continue;
    *star = ll_crossing_point(crossing);
    return true;
  }
  return false;
}

static ll_line reduced(ll_line line) {
  const int64_t factor = (int64_t)ll_gcd(ll_gcd(line.a, line.b), line.c);
  return (ll_line){line.a / factor, line.b / factor, line.c / factor};
}

static ll_line moved(ll_line line, int64_t right, int64_t up) {
  return (ll_line){line.a, line.b, line.c - line.a * right - line.b * up};
}

static void swap_lines(ll_test_input *input, int first, int second) {
  const ll_line kept = ll_test_input_line(input, first);
  set_line(input, first, ll_test_input_line(input, second));
  set_line(input, second, kept);
}

enum { REFLECTIONS = 7, MAPS = 15, TURNS = 4, LINE_CHANGES = TURNS + 3 };

static void map_figure(ll_test_input *input, int index) {
  ll_point star = {0, 0};
  for (int row = 0; row < input->rows && !star_on(input, row, &star);) row++;
  for (int row = 0; row < input->rows; row++) {
    const ll_line line = ll_test_input_line(input, row);
    const int64_t a = line.a, b = line.b, c = line.c;
    const ll_line images[MAPS] = {
        reduced(line),
        moved(line, -star.x, -star.y),
        moved(line, -star.x / 2, -star.y / 2),
        moved(line, 1 - star.x, 1 - star.y),
        moved(line, 1, 0),
        moved(line, 0, 1),
        moved(line, -1, -1),
        moved(line, 7, 5),
        {a, b + a, c}, // shears
        {a + b, b, c},
        {a, b - 2 * a, c},
        {a - 2 * b, b, c},
        {2 * a + b, 3 * a + 2 * b, c},
        {a, b, 2 * c}, // twice the size
        {-a, -b, -c},
    };
    set_line(input, row, images[index]);
  }
}

static void change_line(ll_test_input *input, int row, int change) {
  static const ll_point turns[TURNS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  const ll_line line = ll_test_input_line(input, row);
  ll_point star;
  if (change == TURNS) set_line(input, row, reduced(line));
  else if (change == TURNS + 1) set_line(input, row, (ll_line){-line.a, -line.b, -line.c});
  else if (change == TURNS + 2) swap_lines(input, row, (row + 1) % input->rows);
  else if (star_on(input, row, &star))
    set_line(input, row, moved((ll_line){line.a + turns[change].x, line.b + turns[change].y, 0}, star.x, star.y));
}

bool ll_lines_vary_input(int index, ll_test_input *input) {
  const int change = index - REFLECTIONS - MAPS;
  if (index < REFLECTIONS) ll_lines_reflect_input(input, index + 1);
  else if (change < 0) map_figure(input, index - REFLECTIONS);
  else if (input->rows > FEW_LINES || change >= input->rows * LINE_CHANGES) return false;
  else change_line(input, change / LINE_CHANGES, change % LINE_CHANGES);
  return true;
}
