// The known mistakes in counting squares, and the explanation of a wrong count.
#include "judge/checker.h"
#include "labs/squares/model.h"
#include "read/number.h"

// The step that states the count.
static int total_step(const ll_squares_model *model) { return model->parity == LL_ODD ? 4 : 5; }

static ll_phrase explain_size(const void *context, ll_text *json) {
  LL_SAY(json, why, "rows", LL_INT(grids, ((const ll_squares_model *)context)->grids.count));
  return (ll_phrase){""};
}

#define COUNT_FIELDS                                                                                                   \
  LL_INT(m, grid.m), LL_INT(n, grid.n), LL_INT(upright, tally.upright), LL_INT(tilted, tally.all - tally.upright),     \
      LL_INT(total, tally.all)

static ll_phrase explain_mismatch(const void *context, const ll_mismatch *mismatch, ll_text *json) {
  const ll_squares_model *model = context;
  const ll_grid grid = model->grids.items[mismatch->row];
  const ll_tally tally = ll_tally_grid(grid, model->parity);
  const int64_t sizes = ll_sizes_that_fit(grid, model->parity);
  ll_wide printed, previous = 0;
  if (!mismatch->printed.at || !ll_span_integers(mismatch->printed, &printed, 1) || printed < 0 ||
      printed == tally.all) {
    LL_SAY(json, why, "count", COUNT_FIELDS);
  } else {
    // Two exact coincidences are worth telling: a loop that stops a size early, and a sum that was never reset.
    const bool stops_early = sizes > 0 && printed == ll_tally_sizes(grid, model->parity, sizes - 1).all;
    const bool carries =
        mismatch->previous.at && ll_span_integers(mismatch->previous, &previous, 1) && printed - tally.all == previous;
    LL_SAY(json, why,
           stops_early           ? "lastSize"
           : carries             ? "carried"
           : printed < tally.all ? "tooFew"
                                 : "tooMany",
           COUNT_FIELDS, LL_INT(gap, ll_abs(printed - tally.all)), LL_INT(L, ll_size_at(model->parity, sizes)));
  }
  return LL_PHRASE("row=#&step=formula.#", mismatch->row + 1, total_step(model));
}

typedef ll_wide miscount(ll_grid grid, int variant);

// There are dozens of variants and up to 50,000 grids, so a variant must first give the learner's first wrong row.
static void write_each(const ll_squares_model *model, miscount *count, int variant, ll_extent theirs,
                       ll_wrong_output *out) {
  if (model->parity != LL_ODD || theirs.rows != (int64_t)model->grids.count) return;
  const ll_phrase made = LL_PHRASE("#", count(model->grids.items[out->first->row], variant));
  if (!ll_span_equals(ll_span_of(made.text), out->first->printed)) return;
  for (size_t row = 0; row < model->grids.count; row++)
    LL_PRINT(&out->text, "#\n", count(model->grids.items[row], variant));
}

#define MISTAKE(name)                                                                                                  \
  static ll_wide name##_count(ll_grid grid, int variant);                                                              \
  static void name(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {                           \
    write_each(model, name##_count, variant, theirs, out);                                                             \
  }                                                                                                                    \
  static ll_wide name##_count(ll_grid grid, __attribute__((unused)) int variant)

MISTAKE(upright_only) { return ll_tally_grid(grid, LL_ODD).upright; }

MISTAKE(mirror_images_missed) {
  const ll_tally tally = ll_tally_grid(grid, LL_ODD);
  return tally.upright + (tally.all - tally.upright) / 2;
}

MISTAKE(points_for_cells) { return ll_tally_grid((ll_grid){LL_MAX(grid.m - 1, 0), LL_MAX(grid.n - 1, 0)}, LL_ODD).all; }

MISTAKE(even_areas_counted) { return ll_tally_grid(grid, LL_ANY).all; }

MISTAKE(sign_of_middle_term) {
  const ll_wide k = ll_sizes_that_fit(grid, LL_ODD);
  return ll_tally_grid(grid, LL_ODD).all + 2 * k * (k + 1) * ((ll_wide)grid.m + grid.n + 4);
}

typedef enum integer { SIGNED_32, SIGNED_64, UNSIGNED_64 } integer;

static ll_wide wrapped(ll_wide value, integer type) {
  if (type == UNSIGNED_64) return (uint64_t)value;
  return type == SIGNED_32 ? (int32_t)(uint32_t)value : (int64_t)(uint64_t)value;
}

enum { FORMS = 9 };

// The closed form with each product wrapped before its division. Forms 0 to 7 are the tutorial's, with a bit for
// each tilted term whose fraction has been cancelled; form 8 is the single formula in t.
static ll_wide divided_late(ll_grid grid, int form, integer type) {
  const ll_wide across = (ll_wide)grid.m + 1, down = (ll_wide)grid.n + 1;
  const ll_wide k = ll_sizes_that_fit(grid, LL_ODD), j = LL_MAX(k - 1, 0);
  if (form == FORMS - 1)
    return wrapped(across * down * k * k - wrapped((across + down) * k * (4 * k * k - 1), type) / 3 +
                       k * k * (2 * k * k - 1),
                   type);
  const ll_wide upright = wrapped(4 * k * (k + 1) * (2 * k + 1), type) / 6 -
                          wrapped(k * (k + 1) * (4 + 2 * across + 2 * down), type) / 2 + k * (across + 1) * (down + 1);
  const ll_wide first = form & 1 ? 1 : 4, second = form & 2 ? 1 : 2, third = form & 4 ? 1 : 2;
  const ll_wide tilted = wrapped(first * 2 * j * j * (j + 1) * (j + 1), type) / first -
                         wrapped(second * 2 * (across + down - 2) * j * (j + 1) * (2 * j + 1), type) / (second * 3) +
                         wrapped(third * (across - 1) * (down - 1) * j * (j + 1), type) / third;
  return wrapped(upright + tilted, type);
}

// The variants overflow in a signed running sum, in an unsigned one, or in a closed form.
MISTAKE(int32_overflow) {
  const ll_wide count = ll_tally_grid(grid, LL_ODD).all;
  return variant == 0   ? wrapped(count, SIGNED_32)
         : variant == 1 ? (uint32_t)count
                        : divided_late(grid, variant - 2, SIGNED_32);
}

MISTAKE(int64_overflow) { return divided_late(grid, variant % FORMS, variant < FORMS ? SIGNED_64 : UNSIGNED_64); }

static void terminator_answered(const void *context, int variant, ll_extent theirs, ll_wrong_output *out) {
  const ll_squares_model *model = context;
  (void)variant;
  if (theirs.rows != (int64_t)model->grids.count + 1) return;
  ll_write_counts(model->grids.items, model->grids.count, model->parity, &out->text);
  ll_text_put(&out->text, "0\n");
}

// Tells whether a number could be a printed double: it fits 53 bits, or has at most 17 significant digits.
static bool came_from_double(ll_wide value) {
  ll_wide odd = value, digits = value;
  while (odd > 0 && odd % 2 == 0) odd /= 2;
  while (digits > 0 && digits % 10 == 0) digits /= 10;
  return odd < (ll_wide)1 << 53 || digits < INT64_C(100000000000000000);
}

// No one replay can stand for every order of floating operations, so this goes by the rule in docs/judging.md.
static bool double_rounding(ll_span right, ll_span wrong) {
  ll_wide count, printed;
  if (!ll_span_integers(right, &count, 1)) return false;
  if (ll_span_integers(wrong, &printed, 1))
    return count > (ll_wide)1 << 49 && ll_abs(printed - count) <= count / 100000000000 && came_from_double(printed);
  ll_scanner scanner = ll_scan(wrong);
  const ll_ratio value = ll_read_number(&scanner, 0);
  if (scanner.error.code || scanner.token.kind != LL_END) return false;
  const bool has_exponent = ll_span_has(wrong, 'e') || ll_span_has(wrong, 'E');
  return (has_exponent || ll_span_has(wrong, '.')) &&
         ll_abs(value.top / value.bottom - count) <= count / (has_exponent ? 100000 : 100000000000);
}

static ll_phrase show_grid(const void *model, int variant, const ll_mismatch *mismatch) {
  (void)model, (void)variant;
  return LL_PHRASE("row=#", mismatch->row + 1);
}

// A grid too thin for a tilted square has no step on their areas, so the step that states the problem is shown.
static ll_phrase show_areas(const void *context, int variant, const ll_mismatch *mismatch) {
  const ll_grid grid = ((const ll_squares_model *)context)->grids.items[mismatch->row];
  return LL_MIN(grid.m, grid.n) < 3 ? LL_PHRASE("row=#&step=points.2", mismatch->row + 1)
                                    : show_grid(context, variant, mismatch);
}

static const ll_mistake mistakes[] = {
    {LL_NAME(cause, "upright-only"), 1, upright_only, NULL, show_grid},
    {LL_NAME(cause, "mirror-images-missed"), 1, mirror_images_missed, NULL, show_grid},
    {LL_NAME(cause, "points-for-cells"), 1, points_for_cells, NULL, show_grid},
    {LL_NAME(cause, "even-areas-counted"), 1, even_areas_counted, NULL, show_areas},
    {LL_NAME(cause, "sign-of-middle-term"), 1, sign_of_middle_term, NULL, show_grid},
    {LL_NAME(cause, "int32-overflow"), FORMS + 2, int32_overflow, NULL, show_grid},
    {LL_NAME(cause, "int64-overflow"), 2 * FORMS, int64_overflow, NULL, show_grid},
    {LL_NAME(cause, "double-rounding"), 0, NULL, double_rounding, show_grid},
    {LL_NAME(cause, "terminator-answered"), 1, terminator_answered, NULL, NULL},
    {0},
};

const ll_checker ll_squares_checker = {NULL, false, mistakes, explain_size, explain_mismatch};
