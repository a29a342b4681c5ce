// What can be special about a batch of grids. It has a trait if any of its grids does, and the first is named.
#include "judge/squares/inputs.h"
#include "labs/squares/count.h"

static int64_t shorter(ll_grid grid) { return LL_MIN(grid.m, grid.n); }
static int64_t longer(ll_grid grid) { return LL_MAX(grid.m, grid.n); }
static ll_wide answer(ll_grid grid) { return ll_tally_grid(grid, LL_ODD).all; }
static ll_wide points(ll_grid grid) { return (ll_wide)(grid.m + 1) * (grid.n + 1); }
static ll_wide term(ll_grid grid, int64_t side) { return (ll_wide)side * ll_places(grid, side); }

// The odd box side with the most squares. The terms rise and then fall, so bisection finds it.
static int64_t busiest_side(ll_grid grid) {
  int64_t low = 0, high = (shorter(grid) - 1) / 2;
  while (low < high) {
    const int64_t middle = (low + high) / 2;
    if (term(grid, 2 * middle + 1) < term(grid, 2 * middle + 3)) low = middle + 1;
    else high = middle;
  }
  return 2 * low + 1;
}

// The largest product in the closed form, before its division.
static ll_wide product(ll_grid grid) {
  const ll_wide k = shorter(grid) / 2;
  return 4 * k * (k + 1) * (2 * k + 1) * (grid.m + grid.n);
}

static bool product_past_64(ll_grid grid) { return product(grid) > INT64_MAX; }
static bool answer_past_53(ll_grid grid) { return answer(grid) > (INT64_C(1) << 53); }
static bool points_past_32(ll_grid grid) { return ll_past_32_bits(points(grid)); }
static bool term_past_32(ll_grid grid) { return ll_past_32_bits(term(grid, busiest_side(grid))); }
static bool answer_past_32(ll_grid grid) { return ll_past_32_bits(answer(grid)); }
static bool at_limit(ll_grid grid) { return longer(grid) == LL_JUDGED_SIDE; }
static bool is_large(ll_grid grid) { return shorter(grid) > 1000; }
static bool is_long(ll_grid grid) { return longer(grid) > 1000; }
static bool is_thin(ll_grid grid) { return shorter(grid) == 1; }
static bool has_tilted(ll_grid grid) { return shorter(grid) >= 3; }
static bool is_oblong(ll_grid grid) { return grid.m != grid.n; }
static bool is_wide(ll_grid grid) { return grid.m > grid.n; }
static bool is_tall(ll_grid grid) { return grid.m < grid.n; }
static bool is_odd(ll_grid grid) { return shorter(grid) % 2 == 1; }
static bool is_even(ll_grid grid) { return shorter(grid) % 2 == 0; }

static bool find(const ll_test_input *input, bool (*has)(ll_grid), ll_grid *grid) {
  for (int row = 0; row < input->rows; row++) {
    *grid = (ll_grid){input->cells[2 * row], input->cells[2 * row + 1]};
    if (has(*grid)) return true;
  }
  return false;
}

void ll_squares_describe_input(const ll_test_input *input, ll_text *json) {
  int32_t longest = 0;
  for (int i = 0; i < 2 * input->rows; i++) longest = LL_MAX(longest, input->cells[i]);
  ll_json_bool(json, "extreme", longest > LL_ORDINARY_SIDE || input->rows > LL_ORDINARY_GRIDS);
  ll_json_open(json, "summary", '{');
  LL_SAY(json, summary, "grids", LL_INT(count, input->rows), LL_INT(longest, longest));
  ll_text_char(json, '}');

  ll_grid grid;
#define FOUND_FIELDS LL_INT(m, grid.m), LL_INT(n, grid.n)
#define IF_ANY(has, say) LL_TRAIT(json, find(input, has, &grid), say)
  ll_json_open(json, "traits", '[');
  IF_ANY(answer_past_32, LL_SAY(json, trait, "answer-past-32-bits", FOUND_FIELDS, LL_INT(value, answer(grid))));
  IF_ANY(term_past_32, LL_SAY(json, trait, "term-past-32-bits", FOUND_FIELDS, LL_INT(side, busiest_side(grid)),
                              LL_INT(value, term(grid, busiest_side(grid)))));
  IF_ANY(points_past_32, LL_SAY(json, trait, "points-past-32-bits", FOUND_FIELDS, LL_INT(value, points(grid))));
  IF_ANY(answer_past_53, LL_SAY(json, trait, "answer-past-53-bits", FOUND_FIELDS, LL_INT(value, answer(grid))));
  IF_ANY(product_past_64, LL_SAY(json, trait, "product-past-64-bits", FOUND_FIELDS, LL_INT(value, product(grid))));
  LL_TRAIT(json, input->rows > LL_ORDINARY_GRIDS, LL_SAY(json, trait, "many-grids", LL_INT(count, input->rows)));
  LL_TRAIT(json, input->rows > 1, LL_SAY(json, trait, "several-grids", LL_INT(count, input->rows)));
  IF_ANY(at_limit, LL_SAY(json, trait, "largest-side", FOUND_FIELDS));
  IF_ANY(is_large, LL_SAY(json, trait, "large-grid", FOUND_FIELDS, LL_INT(sizes, (shorter(grid) + 1) / 2)));
  IF_ANY(is_long, LL_SAY(json, trait, "long-side", FOUND_FIELDS));
  IF_ANY(is_thin, LL_SAY(json, trait, "thin-grid", FOUND_FIELDS));
  IF_ANY(has_tilted, LL_SAY(json, trait, "tilted-squares", FOUND_FIELDS,
                            LL_INT(value, answer(grid) - ll_tally_grid(grid, LL_ODD).upright)));
  IF_ANY(is_oblong, LL_SAY(json, trait, "unequal-sides", FOUND_FIELDS));
  IF_ANY(is_wide, LL_SAY(json, trait, "wide-grid", FOUND_FIELDS));
  IF_ANY(is_tall, LL_SAY(json, trait, "tall-grid", FOUND_FIELDS));
  IF_ANY(is_odd, LL_SAY(json, trait, "odd-shorter-side", FOUND_FIELDS));
  IF_ANY(is_even, LL_SAY(json, trait, "even-shorter-side", FOUND_FIELDS));
  ll_text_char(json, ']');
}
