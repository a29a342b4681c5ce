#include "labs/lines/seeds.h"

#include "labs/lines/crossing.h"
#include "labs/tester.h"

// Every crossing is within REACH of the origin, along both axes.
enum { LINES = 4, PAIRS = LINES * (LINES - 1) / 2, REACH = 5 };

static ll_line roll_line(ll_dice *dice) {
  static const ll_point normals[] = {{1, 0},  {0, 1}, {1, 1},  {1, -1}, {1, 2},  {1, -2}, {2, 1},
                                     {2, -1}, {1, 3}, {1, -3}, {3, 1},  {3, -1}, {2, 3},  {3, -2}};
  const ll_point normal = normals[ll_roll(dice, 0, LL_COUNT(normals) - 1)];
  const int64_t x = ll_roll(dice, -4, 4), y = ll_roll(dice, -4, 4);
  return (ll_line){normal.x, normal.y, -(normal.x * x + normal.y * y)};
}

// Whether top / bottom is at least a third from any integer.
static bool is_plainly_fraction(int64_t top, int64_t bottom) {
  const ll_wide rest = ll_abs(top % bottom);
  return 3 * LL_MIN(rest, ll_abs(bottom) - rest) >= ll_abs(bottom);
}

// The lines cross in sight, at an angle whose sine is above 0.4, and either on the lattice or plainly off it.
static bool is_plain(ll_line p, ll_line q, ll_crossing at) {
  return LL_MAX(ll_abs(at.x), ll_abs(at.y)) <= REACH * ll_abs(at.d) &&
         6 * at.d * at.d >= (p.a * p.a + p.b * p.b) * (q.a * q.a + q.b * q.b) &&
         (ll_classify(at) == LL_ON_LATTICE || is_plainly_fraction(at.x, at.d) || is_plainly_fraction(at.y, at.d));
}

// Whether two crossings are at least 1 apart along an axis.
static bool are_apart(ll_crossing p, ll_crossing q) {
  return LL_MAX(ll_abs(p.x * q.d - q.x * p.d), ll_abs(p.y * q.d - q.y * p.d)) >= ll_abs((ll_wide)p.d * q.d);
}

// Three or four stars, and at least two crossings to tempt the reader.
static bool is_fair(const ll_line *lines) {
  ll_crossing crossings[PAIRS];
  int count = 0, stars = 0;
  for (int i = 0; i < LINES; i++) {
    for (int j = i + 1; j < LINES; j++) {
      const ll_crossing crossing = ll_cross(lines[i], lines[j]);
      if (ll_classify(crossing) == LL_PARALLEL) continue;
      if (crossing.d == 0 || !is_plain(lines[i], lines[j], crossing)) return false;
      for (int earlier = 0; earlier < count; earlier++)
        if (!are_apart(crossings[earlier], crossing)) return false;
      crossings[count++] = crossing;
      stars += ll_classify(crossing) == LL_ON_LATTICE;
    }
  }
  return stars >= 3 && count - stars >= 2;
}

void ll_lines_sow(ll_wide seed, ll_state *state) {
  ll_dice dice = {((uint64_t)seed ^ (uint64_t)(seed >> 64) << 32) * UINT64_C(0xD1342543DE82EF95)};
  ll_line lines[LINES];
  do {
    for (int i = 0; i < LINES; i++) lines[i] = roll_line(&dice);
  } while (!is_fair(lines));
  ll_text text = {0};
  for (int i = 0; i < LINES; i++) LL_PRINT(&text, i ? ";#,#,#" : "#,#,#", lines[i].a, lines[i].b, lines[i].c);
  ll_state_adopt(state, "lines", &text);
}
