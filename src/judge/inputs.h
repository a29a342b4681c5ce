// The table that a lab fills in so that a program can be judged: which inputs are legal, which to try, and what is
// special about each. An input is a table of integers, so that one search, in web/judge/search, serves every lab.
#pragma once

#include "base/json.h"
#include "base/random.h"

// The caller gives `cells` room for the `most_rows` of the lab's ll_input_rules.
typedef struct ll_test_input {
  int32_t *cells;
  int width, rows;
} ll_test_input;

// A random kind has an input for every index. The other kinds are lists, with the inputs whose failures are easiest to
// understand first.
typedef enum ll_test_kind {
  LL_SAMPLE,
  LL_SMALL,
  LL_RANDOM_SMALL,
  LL_EXTREME,
  LL_RANDOM_EXTREME,
  LL_LARGEST,
} ll_test_kind;

typedef struct ll_input_rules {
  int width, most_rows;
  int telling_largest; // the one LL_LARGEST input that tests more than a program's speed, or -1
  int growth;          // if not 0, each input takes a right program up to this many times as long as the one before

  // Fills an empty input, and returns false past the last of its kind. A random one that is illegal is drawn again.
  bool (*make)(ll_test_kind kind, int index, ll_random *random, ll_test_input *input);

  // Optional. Fills an empty input in which a coordinate of the answer is `value`, so that a program which gives that
  // number a meaning of its own fails. Returns false past the last of them. The search skips illegal ones.
  bool (*make_at)(int64_t value, int index, ll_test_input *input);

  // Tells whether the judge could ask this input, whose number of rows is already checked. The functions below take
  // only legal inputs.
  bool (*legal)(const ll_test_input *input);

  // Writes the input as the judge gives it or, if `plain`, as text that scanf can read.
  void (*write)(const ll_test_input *input, bool plain, ll_text *out);

  // Writes the integers of a model that has no error, row after row, with a space after each.
  void (*write_model)(const void *model, ll_text *out);

  // Writes the JSON fields "extreme"; "summary", a sentence that stands in for the input; and "traits", a list of
  // sentences on what is special about it. Of two traits that no run tells apart, the earlier is named.
  void (*describe)(const ll_test_input *input, ll_text *json);

  // Changes the input into the neighbour with this index, or returns false if there are no more. A neighbour is a
  // similar input, such as a mirror image. The search skips illegal ones, and drops rows and changes single numbers by
  // itself.
  bool (*vary)(int index, ll_test_input *input);
} ll_input_rules;

// LL_ADD_ROW(input, a, b) adds a row. A number past 32 bits becomes one that no judge allows.
#define LL_ADD_ROW(input, ...) ll_test_input_set(input, (input)->rows++, (const int64_t[]){__VA_ARGS__})
void ll_test_input_set(ll_test_input *input, int row, const int64_t *values);

// Adds the rows of one entry of a NULL-ended list, such as "1,0,0;0,1,0". Returns false if there is no such entry.
bool ll_test_input_listed(ll_test_input *input, const char *const *list, int index);

// Writes each row on a line, with spaces between its numbers.
void ll_test_input_write_rows(const ll_test_input *input, ll_text *out);

bool ll_test_input_legal(const ll_input_rules *rules, const ll_test_input *input);

// Makes a legal input, or returns false if there are no more of this kind.
bool ll_test_input_make(const ll_input_rules *rules, ll_test_kind kind, int index, uint64_t seed, ll_test_input *input);

// If `has` is true, adds the sentence `say`, an LL_SAY, to the open list of traits.
#define LL_TRAIT(json, has, say) ((has) ? (ll_json_open(json, NULL, '{'), say, ll_text_char(json, '}')) : (void)0)

static inline bool ll_past_32_bits(ll_wide value) { return value < INT32_MIN || value > INT32_MAX; }
