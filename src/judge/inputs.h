// What judging a program needs of a lab: its judge's rules, the inputs to try, and what is special about each. Only
// the whole binary has it. An input is a table of integers, so that one search, in web/judge/search, serves every lab.
#pragma once

#include "base/json.h"
#include "base/random.h"

// One input. Whoever makes it gives `cells` room for the rules's most_rows.
typedef struct ll_test_input {
  int32_t *cells;
  int width, rows;
} ll_test_input;

// The random kinds have an input for every index. The others are lists, whose plainest failures come first.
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

  // Whether the judge could ask this; the number of rows has been checked. The rest take only legal inputs.
  bool (*legal)(const ll_test_input *input);

  // As the judge gives it; or, if `plain`, as text that scanf can read.
  void (*write)(const ll_test_input *input, bool plain, ll_text *out);

  // Writes the integers of a model that has no error, row after row, with a space after each.
  void (*write_model)(const void *model, ll_text *out);

  // Writes the JSON fields "extreme"; "summary", a sentence that stands in for the input; and "traits", a list of
  // sentences on what is special about it. Of two traits that no run tells apart, the earlier is named.
  void (*describe)(const ll_test_input *input, ll_text *json);

  // Changes a copy into a neighbour that the lab's maths makes natural, or returns false past the last. The search
  // itself drops rows and changes single numbers. An illegal neighbour is passed over.
  bool (*vary)(int index, ll_test_input *input);
} ll_input_rules;

// LL_ADD_ROW(input, a, b) adds a row. A number past 32 bits becomes one that no judge allows.
#define LL_ADD_ROW(input, ...) ll_test_input_set(input, (input)->rows++, (const int64_t[]){__VA_ARGS__})
void ll_test_input_set(ll_test_input *input, int row, const int64_t *values);

// Adds the rows of the list's entry, such as "1,0,0;0,1,0". False past the NULL that ends the list.
bool ll_test_input_listed(ll_test_input *input, const char *const *list, int index);

// Each row on a line, with spaces between its numbers.
void ll_test_input_write_rows(const ll_test_input *input, ll_text *out);

bool ll_test_input_legal(const ll_input_rules *rules, const ll_test_input *input);

// A legal input, or false past the last of its kind.
bool ll_test_input_make(const ll_input_rules *rules, ll_test_kind kind, int index, uint64_t seed, ll_test_input *input);

// Makes an object in a list of traits from an LL_SAY.
#define LL_TRAIT(json, has, say) ((has) ? (ll_json_open(json, NULL, '{'), say, ll_text_char(json, '}')) : (void)0)

static inline bool ll_past_32_bits(ll_wide value) { return value < INT32_MIN || value > INT32_MAX; }
