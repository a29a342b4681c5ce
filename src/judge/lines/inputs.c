// Inputs for Programmers 87377.
#include "judge/lines/inputs.h"

#include "labs/lines/model.h"

static const char *const samples[] = {
    "2,-1,4;-2,-1,4;0,-1,1;5,-8,-12;5,8,12", "0,1,-1;1,0,-1;1,0,1", "1,-1,0;2,-1,0", "1,-1,0;2,-1,0;4,-1,0", NULL,
};

static const char *const small[] = {
    "1,0,0;1,-1,0;1,-2,2",                // a square box with no symmetry: each flip looks different, and none crashes
    "1,0,-2;0,1,-3",                      // a star away from the origin
    "1,0,2;0,1,3;2,0,-1",                 // a negative star, and a crossing with only y whole
    "1,1,0;2,2,-4;1,-1,0;3,3,12",         // parallels before and after the line that crosses them
    "1,0,-1;0,1,1;0,2,-1;0,1,-2",         // a tall box, and a crossing with only x whole
    "1,1,-2;1,0,-1;0,1,-1;1,-1,-2",       // three lines through one star
    "3,7,-17;49,-3,-43;10,1,-12;1,3,-14", // slopes that no double holds
    "1,0,-1;1,0,-11;0,1,-1;0,1,-11",      // (1, 11) and (11, 1), alike once their digits are joined
    "1,0,0;0,1,-2000",                    // further out than the box is wide
    NULL,
};

static const char *const extremes[] = {
    "1,0,0;0,1,0;50000,0,-100000;0,50000,-50000",         // products past 32 bits
    "99991,-80021,60051;-70001,79999,-89997;1,0,0;0,1,0", // all six of them, with no factor to take out
    "65536,0,-65536;0,65536,-65536;1,1,0",                // d is 2^32
    "100000,99999,-1;99999,99998,-1",                     // slopes 10^-10 apart
    "100000,0,-99999;0,1,0;1,0,-3",                       // a crossing 10^-5 off the lattice
    "1,0,500;1,0,-499;0,1,499;0,1,-500",                  // the largest box
    NULL,
};

// These stars lie at or just past the values that programs use for infinity, or for "no crossing". Nearer stars come
// first, because a bound that starts too small then gives a wrong box, and not one that fills the memory. A lone star
// still prints correctly after it is narrowed to an int, so some have a twin on the other side of 2^31.
static const struct {
  int64_t y;
  int way;
  bool twin;
} far_stars[] = {
    {100001, 0, false},      {100001, 4, false},      {100001, 2, false},      {100001, 6, false},
    {200000, 0, false},      {1000001, 0, false},     {1000000001, 0, false},  {2147483647, 0, false},
    {2147500000, 0, false},  {2147483646, 0, true},   {2147483646, 6, true},   {10000099999, 0, false},
    {19999900000, 4, false}, {19999900000, 2, false}, {19999900000, 6, false}, {19999900000, 0, false},
};

// Adds two steep lines whose d is 1, through a star at this height, which is at most 19,999,900,000.
static void add_far_star(ll_test_input *input, int64_t y, int way) {
  // The two constants differ by `left`, and must both be within the limit.
  const int64_t most = LL_JUDGED_COEFFICIENT, nearest = (y + most - 1) / most;
  const int64_t left = (most - 1) * nearest - y < -most ? nearest + 1 : nearest;
  LL_ADD_ROW(input, most, 1, most * left - y);
  LL_ADD_ROW(input, most - 1, 1, (most - 1) * left - y);
  ll_lines_reflect_input(input, way);
}

// Adds a star at this height, which is under 10^10, and another 3 above it. The two steep lines are parallel or meet
// off the lattice.
static void add_far_twins(ll_test_input *input, int64_t y, int way) {
  const int64_t most = LL_JUDGED_COEFFICIENT, left = y / most + 1, other = way & 4 ? most : most - 2;
  LL_ADD_ROW(input, 1, 0, left);
  LL_ADD_ROW(input, most, 1, most * left - y);
  LL_ADD_ROW(input, other, 1, other * left - y - 3);
  ll_lines_reflect_input(input, way);
}

static int32_t random_signed(ll_random *random, int32_t most) { return ll_random_in(random, -most, most); }

// Random coefficients seldom meet on the lattice, so lines are drawn through a few points, or just past them.
static void add_through_points(ll_test_input *input, ll_random *random, int count, int32_t away, int32_t steepest) {
  ll_point points[4];
  const int32_t left = random_signed(random, away), bottom = random_signed(random, away),
                spread = ll_random_in(random, 1, 9);
  const int used = ll_random_in(random, 1, LL_COUNT(points));
  const int shape = ll_random_in(random, 0, 5); // 0 is one column, and 1 one row
  for (int i = 0; i < used; i++) {
    points[i].x = left + random_signed(random, shape == 0 ? 0 : spread);
    points[i].y = bottom + random_signed(random, shape == 1 ? 0 : spread);
  }
  // Like the first sample, some boxes are centred on the origin.
  if (shape == 2) points[used - 1] = (ll_point){-points[0].x, -points[0].y};
  while (count-- > 0) {
    const ll_point point = points[ll_random_in(random, 0, used - 1)];
    const int64_t a = random_signed(random, steepest), b = random_signed(random, steepest);
    LL_ADD_ROW(input, a, b,
               -a * point.x - b * point.y + (ll_random_in(random, 0, 4) == 0 ? random_signed(random, 2) : 0));
  }
}

// Multiplying a line's coefficients keeps the line, and makes its products pass 32 bits.
static void magnify(ll_test_input *input, ll_random *random, int32_t size) {
  for (int row = 0; row < input->rows; row++) {
    int32_t *cells = &input->cells[3 * row], largest = 1;
    for (int i = 0; i < 3; i++) largest = LL_MAX(largest, (int32_t)ll_abs(cells[i]));
    const int32_t most = LL_MAX(size / largest, 1), factor = ll_random_in(random, (most + 1) / 2, most);
    for (int i = 0; i < 3; i++) cells[i] *= factor;
  }
}

static void add_random_small(ll_test_input *input, ll_random *random, int index) {
  if (index % 2 == 0) {
    add_through_points(input, random, ll_random_in(random, 3, 5 + index % 5 * 2), index % 6 == 4 ? 300 : 6,
                       index % 8 == 6 ? 40 : 4);
    return;
  }
  // Wholly random lines make few stars, and many crossings off the lattice.
  for (int count = ll_random_in(random, 3, 6); count > 0; count--) {
    const int32_t a = random_signed(random, 3), b = random_signed(random, 3);
    LL_ADD_ROW(input, a, b, random_signed(random, 9));
  }
}

static void add_random_extreme(ll_test_input *input, ll_random *random, int index) {
  const int32_t size = (int32_t[]){100000, 8000, 40000}[index / 4 % 3];
  if (index % 4 == 3) {
    const int64_t high = ll_random_in(random, 0, size), low = ll_random_in(random, 1, size);
    (index % 8 == 3 ? add_far_twins : add_far_star)(input, high * LL_JUDGED_COEFFICIENT + low,
                                                    ll_random_in(random, 0, 7));
  } else if (index % 4 == 2) {
    add_through_points(input, random, ll_random_in(random, 2, 8), 0, size);
  } else {
    add_through_points(input, random, ll_random_in(random, 2, 12), index % 4 == 0 ? 5 : 3000, 9);
    magnify(input, random, size);
  }
}

static bool add_largest(ll_test_input *input, int index) {
  for (int i = 1; i <= LL_JUDGED_LINES; i++) {
    // The largest inputs have a few stars in the largest box, one star 499,500 times, and 250,000 different stars.
    if (index == 0 && i <= 4) LL_ADD_ROW(input, i % 2, 1 - i % 2, i <= 2 ? 0 : 1 - LL_JUDGED_BOX);
    if (index == 0 && i > 4) LL_ADD_ROW(input, 6 * i, 6 * (i * 7 % 1009), 2 * i * (i % 7) + 1);
    if (index == 1) LL_ADD_ROW(input, i, 1, 0);
    if (index == 2) LL_ADD_ROW(input, i % 2, 1 - i % 2, -((i + 1) / 2));
  }
  return index < 3;
}

static bool make(ll_test_kind kind, int index, ll_random *random, ll_test_input *input) {
  const int far = index - (LL_COUNT(extremes) - 1);
  switch (kind) {
  case LL_SAMPLE: return ll_test_input_listed(input, samples, index);
  case LL_SMALL: return ll_test_input_listed(input, small, index);
  case LL_RANDOM_SMALL: add_random_small(input, random, index); return true;
  case LL_EXTREME:
    if (far < 0) return ll_test_input_listed(input, extremes, index);
    if (far >= LL_COUNT(far_stars)) return false;
    (far_stars[far].twin ? add_far_twins : add_far_star)(input, far_stars[far].y, far_stars[far].way);
    return true;
  case LL_RANDOM_EXTREME: add_random_extreme(input, random, index); return true;
  case LL_LARGEST: return add_largest(input, index);
  }
  return false;
}

// Within the coefficients' limit, one star can have the value as both x and y. Further out, each axis needs an input.
// A second star follows where there is room for one, since a program may take the value to mean "no star yet".
static bool make_at(int64_t value, int index, ll_test_input *input) {
  const int64_t size = value < 0 ? -value : value;
  if (size <= LL_JUDGED_COEFFICIENT) {
    LL_ADD_ROW(input, 1, -1, 0);
    LL_ADD_ROW(input, 1, 0, -value);
    LL_ADD_ROW(input, 1, 0, (value < 0 ? -3 : 3) - value);
    return index < 1;
  }
  (size <= UINT32_MAX ? add_far_twins : add_far_star)(input, size, 4 * index + 2 * (value < 0));
  return index < 2;
}

static void write_input(const ll_test_input *input, bool plain, ll_text *out) {
  if (plain) {
    LL_PRINT(out, "#\n", input->rows);
    ll_test_input_write_rows(input, out);
    return;
  }
  for (int row = 0; row < input->rows; row++) {
    const ll_line line = ll_test_input_line(input, row);
    LL_PRINT(out, row == 0 ? "[[#,#,#]" : ",[#,#,#]", line.a, line.b, line.c);
  }
  ll_text_put(out, "]\n");
}

static void write_model(const void *context, ll_text *out) {
  const ll_lines_model *model = context;
  for (size_t row = 0; row < model->rows.count; row++) {
    const ll_line line = model->rows.items[row];
    LL_PRINT(out, "# # # ", line.a, line.b, line.c);
  }
}

const ll_input_rules ll_lines_input_rules = {
    .width = 3,
    .most_rows = LL_JUDGED_LINES,
    .telling_largest = 1, // so many copies of a star overflow a call's arguments
    .make = make,
    .make_at = make_at,
    .legal = ll_lines_legal_input,
    .write = write_input,
    .write_model = write_model,
    .describe = ll_lines_describe_input,
    .vary = ll_lines_vary_input,
};
