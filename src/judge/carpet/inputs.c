// BOJ 2447 has only seven inputs, so all are tried.
#include "judge/inputs.h"
#include "labs/carpet/model.h"

enum { SAMPLE_SIDE = 27, MOST_SIDE = 2187 };

static bool make(ll_test_kind kind, int index, ll_random *random, ll_test_input *input) {
  (void)random;
  if (kind == LL_SAMPLE) return ll_test_input_listed(input, (const char *const[]){"27", NULL}, index);
  if (kind == LL_LARGEST) return ll_test_input_listed(input, (const char *const[]){"2187", NULL}, index);
  return kind == LL_SMALL &&
         ll_test_input_listed(input, (const char *const[]){"3", "9", "27", "81", "243", "729", NULL}, index);
}

static bool legal(const ll_test_input *input) { return input->cells[0] >= 3 && MOST_SIDE % input->cells[0] == 0; }

static void write_input(const ll_test_input *input, bool plain, ll_text *out) {
  (void)plain;
  ll_test_input_write_rows(input, out);
}

static void describe(const ll_test_input *input, ll_text *json) {
  const int64_t side = input->cells[0];
  int levels = 0;
  for (int64_t rest = side; rest > 1; rest /= 3) levels++;
  ll_json_bool(json, "extreme", side == MOST_SIDE);
  ll_json_open(json, "summary", '{');
  LL_SAY(json, summary, "side", LL_INT(side, side));
  ll_text_char(json, '}');

#define SIDE_FIELDS LL_INT(side, side), LL_INT(levels, levels), LL_INT(cells, (side * side))
  ll_json_open(json, "traits", '[');
  LL_TRAIT(json, side == 3, LL_SAY(json, trait, "smallest-side", SIDE_FIELDS));
  LL_TRAIT(json, side == MOST_SIDE, LL_SAY(json, trait, "largest-side", SIDE_FIELDS));
  // Of the seven, this is the one side whose log(side) / log(3), in doubles, is under the whole number.
  LL_TRAIT(json, side == 243, LL_SAY(json, trait, "inexact-logarithm", SIDE_FIELDS));
  LL_TRAIT(json, side > SAMPLE_SIDE, LL_SAY(json, trait, "larger-than-sample", SIDE_FIELDS));
  LL_TRAIT(json, levels > 1, LL_SAY(json, trait, "several-levels", SIDE_FIELDS));
  LL_TRAIT(json, side != SAMPLE_SIDE, LL_SAY(json, trait, "not-the-sample", SIDE_FIELDS));
  ll_text_char(json, ']');
}

// The neighbours are the smallest carpet, the next smaller one and the next larger one.
static bool vary(int index, ll_test_input *input) {
  int32_t *side = input->cells;
  *side = index == 0 ? 3 : index == 1 ? *side / 3 : *side * 3;
  return index < 3;
}

static void write_model(const void *context, ll_text *out) {
  const ll_carpet_model *model = context;
  LL_PRINT(out, "# ", model->carpet.side);
}

const ll_input_rules ll_carpet_input_rules = {
    .width = 1,
    .most_rows = 1,
    .telling_largest = 0,
    .growth = 30, // nine times the cells, each a level deeper, with room for a busy machine
    .make = make,
    .legal = legal,
    .write = write_input,
    .write_model = write_model,
    .describe = describe,
    .vary = vary,
};
