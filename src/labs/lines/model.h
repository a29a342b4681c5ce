// The lines lab's model: its rows, its stars and its picks.
#pragma once

#include "labs/lab.h"
#include "labs/lines/search.h"

typedef struct ll_lines_model {
  LL_LIST(ll_line) rows;  // every row of the input; a bad one is all zeros
  LL_LIST(int) good;      // positions in `rows`
  ll_text written;        // the rows as the editor shows them, each ending in a NUL
  LL_LIST(size_t) starts; // of each row in `written`
  bool editable;          // `written` holds all that the user typed, so a drag may rewrite the input
  ll_search search;
  int line, pair[2]; // picked positions in `rows`, or -1
  bool has_point;
  ll_point point;
  bool surveyed;                            // The walkthrough has filled in `first_of_kind`.
  int64_t first_of_kind[LL_ON_LATTICE + 1]; // the first pair with each kind of crossing, or 0
} ll_lines_model;

enum {
  LL_LINES_GRID,
  LL_LINES_COORDINATES,
  LL_LINES_LINES,
  LL_LINES_LABELS,
  LL_LINES_CROSSINGS,
  LL_LINES_STARS,
  LL_LINES_BOX,
  LL_LINES_CHARACTERS,
  LL_LINES_PLANE,
  LL_LINES_ANSWER
};
enum { LL_LINES_SETUP, LL_LINES_PAIRS, LL_LINES_BOUNDS, LL_LINES_FLIP, LL_LINES_ROWS, LL_LINES_GOAL };

// Whether the step shows the box on its way from the plane to the array, or as the array.
static inline bool ll_lines_moves_box(const ll_view *view) {
  return view->chapter == LL_LINES_FLIP || view->chapter == LL_LINES_ROWS;
}

// Programmers 87377's limits.
enum { LL_JUDGED_LINES = 1000, LL_JUDGED_COEFFICIENT = 100000, LL_JUDGED_BOX = 1000 };

// input.c
bool ll_lines_read(ll_lines_model *model, ll_span input, ll_report *report);
const char *ll_lines_row_text(const ll_lines_model *model, int row);     // with its label
const char *ll_lines_row_equation(const ll_lines_model *model, int row); // without
void ll_lines_write(const void *model, ll_destination destination, ll_text *out);

// model.c
const ll_row_style *ll_lines_style(const ll_view *view, int row); // NULL if it has none
bool ll_lines_hides(const ll_view *view, int row);
const ll_stars *ll_lines_stars(const ll_lines_model *model); // none until the search is done
ll_extent ll_lines_measure(const void *model);
int ll_lines_stages(const void *model);
ll_crossing ll_lines_cross(const ll_lines_model *model, const int *pair);

// The pairs of good rows are numbered from 1, in the order of two nested loops.
int64_t ll_lines_pair_count(const ll_lines_model *model);
void ll_lines_pair_at(const ll_lines_model *model, ll_wide step, int *pair);
ll_wide ll_lines_pair_step(const ll_lines_model *model, const int *pair);

extern const ll_walk ll_lines_walk;                    // in steps.c
extern const struct ll_lab_exercise ll_lines_exercise; // in exercise.c
