// What the parts of the carpet lab share. A point's x is its column, and its y its row.
#pragma once

#include "labs/carpet/carpet.h"
#include "labs/lab.h"

typedef struct ll_carpet_model {
  ll_carpet carpet;
  ll_point first, last;  // the cells that the text covers, inclusive
  char characters[2][5]; // ink, then hole, each one character of UTF-8
  bool picked;
  ll_point cell;
  int64_t scale; // the highlighted one, or 0
} ll_carpet_model;

// The digits from `low` to `high` lie in the gap.
#define LL_GAP_FIELDS(carpet)                                                                                          \
  LL_INT(base, (carpet)->base), LL_INT(low, ll_carpet_gap(carpet)),                                                    \
      LL_INT(high, ll_carpet_gap(carpet) + (carpet)->hole - 1)

enum { LL_CARPET_CHARACTERS, LL_CARPET_COORDINATES, LL_CARPET_DIGITS, LL_CARPET_ANSWER };

// What the picture holds: the model's own picks, or a step's.
typedef struct ll_carpet_figure {
  ll_carpet carpet; // may be smaller than the model's
  int64_t copied;   // the side of a block whose copies slide into place, or 0
  bool sliding;     // in this step; otherwise they are already there
  bool gap_filled;  // they fill the gap too
  int64_t scale;    // whose rows and columns are highlighted, or 0
  int64_t block;    // the side of the outlined block, or 0: around the cell if there is one, or else from it
  int64_t digit;    // the scale of the marked digit, or 0
  bool has_cell, closes_in, about_digits;
  ll_point cell;
} ll_carpet_figure;

// steps.c
extern const ll_walk ll_carpet_walk;
ll_carpet_figure ll_carpet_figure_of(const ll_carpet_model *model, const ll_view *view);

// view.c
ll_framing ll_carpet_frame(const void *model, const ll_view *view);
void ll_carpet_draw(const void *model, const ll_view *view, ll_scene *scene);

// digits.c
enum { LL_DIGITS_HEIGHT = 66 };
ll_phrase ll_carpet_digits(const ll_carpet *carpet, int64_t index);
void ll_carpet_draw_digits(const ll_carpet_figure *figure, ll_scene *scene);
