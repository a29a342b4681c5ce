// What the picture holds: the model's own picks, or a step's.
#pragma once

#include "labs/carpet/fill.h"
#include "labs/carpet/model.h"

enum {
  LL_CHAPTER_TILE,
  LL_CHAPTER_TILING,
  LL_CHAPTER_SUBSTITUTION,
  LL_CHAPTER_RECURSION,
  LL_CHAPTER_DIGITS,
  LL_CHAPTER_PRINT,
  LL_CHAPTER_FILL,
  LL_CHAPTER_COMPARE
};

// The run's first event is this step of `fill`.
enum { LL_FILL_FIRST_EVENT = 3 };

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
  ll_fill_event event; // in the chapters on the fill
  bool painting;       // only what has been painted by that event is shown
  bool has_tree;       // the calls are shown, with that event's block
  bool parted;         // the smaller copies are set apart
} ll_carpet_figure;

ll_rect ll_block_around(ll_point cell, int64_t side);

// The cell that the walkthrough follows.
ll_point ll_carpet_tested_cell(const ll_carpet_model *model);
ll_carpet_figure ll_carpet_figure_of(const ll_carpet_model *model, const ll_view *view);
