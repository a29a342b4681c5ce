// Cells of the answer that a caller asks to have drawn over the figure. What they mean is the caller's business.
#pragma once

#include "labs/lab.h"

typedef enum ll_cell_shape { LL_CROSSED_CELL, LL_FRAMED_CELL, LL_FILLED_CELL } ll_cell_shape;

// The row and the column are those of the answer's text, and may lie outside it.
typedef struct ll_highlight {
  int32_t row, column;
  ll_cell_shape shape;
  bool ringed;
} ll_highlight;

// Highlights either lie over the figure, or make a picture of their own while the figure fades. In such a picture a
// filled cell is a square or a dot.
typedef enum ll_highlight_mode { LL_OVER_FIGURE, LL_OWN_SQUARES, LL_OWN_DOTS } ll_highlight_mode;

typedef struct ll_cell_box {
  int32_t row, column, rows, columns;
} ll_cell_box;

// The highlights start as {0}.
typedef struct ll_highlights {
  ll_cell_box box; // A dashed frame goes around these cells, if there are any.
  ll_highlight_mode mode;
  LL_LIST(ll_highlight) cells;
  bool failed; // Memory has run out.
} ll_highlights;

void ll_highlights_free(ll_highlights *highlights);

// These carry highlights from one instance of the core to another, as bytes that no other code reads or writes.
// Empty bytes give no highlights.
void ll_highlights_save(const ll_highlights *highlights, ll_text *bytes);
ll_highlights ll_highlights_load(ll_span bytes);

// In the next two, `first_cell` is the centre of the answer's first cell, and `unit` is a cell's side.

// Call this before the figure is drawn, to keep its labels off the cells.
void ll_highlights_reserve(const ll_highlights *highlights, ll_spot first_cell, double unit, ll_scene *scene);

// Call this after the figure is drawn. The cells go under its labels.
void ll_highlights_draw(const ll_highlights *highlights, ll_spot first_cell, double unit, ll_scene *scene);

// Widens a lab's framing to take in the box, unless that would leave the figure too small to see.
void ll_highlights_frame(const ll_highlights *highlights, const ll_lab *lab, const void *model, ll_view view,
                         ll_rect *rect);
