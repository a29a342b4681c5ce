// The cells that a check found wrong, drawn over the figure; and in a sketch, all that a program has made so far.
#pragma once

#include "labs/lab.h"

// In the answer's rows and columns.
typedef struct ll_wrong_cell {
  int32_t row, column;
  bool missing; // or else extra, unless it is placed
  bool placed;  // a star of a sketch that is not known to be wrong
  bool fresh;   // the sketch's last step changed it
} ll_wrong_cell;

// Under a sketch the figure is faint. Its stars fill their cells, or are points.
typedef enum ll_sketch { LL_NO_SKETCH, LL_SKETCH_CELLS, LL_SKETCH_POINTS } ll_sketch;

// Starts at {0}.
typedef struct ll_wrong_cells {
  struct {
    int32_t row, column, rows, columns;
  } box;          // the output's, if it is not the answer's; otherwise it has no rows
  int32_t sketch; // an ll_sketch
  LL_LIST(ll_wrong_cell) cells;
} ll_wrong_cells;

void ll_wrong_cells_free(ll_wrong_cells *wrong);

// As bytes, which carry them from the binary that checks to the one that draws: all that comes before `cells`, and
// then each cell. web/judge/debug/steps/sketch.ts writes these too.
void ll_wrong_cells_save(const ll_wrong_cells *wrong, ll_text *bytes);
bool ll_wrong_cells_load(ll_wrong_cells *wrong, ll_span bytes); // false, and empty, when memory runs out

// `first_cell` is where the answer's first cell is centred, and `unit` is a cell's side.

// Before the figure is drawn, to keep its labels away; and after it, to go under those that are there.
void ll_wrong_cells_reserve(const ll_wrong_cells *wrong, ll_spot first_cell, double unit, ll_scene *scene);
void ll_wrong_cells_draw(const ll_wrong_cells *wrong, ll_spot first_cell, double unit, ll_scene *scene);

// Widens a lab's framing to take in the output's box, unless that would leave the figure too small to see.
void ll_wrong_cells_frame(const ll_wrong_cells *wrong, const ll_lab *lab, const void *model, ll_view view,
                          ll_rect *rect);
