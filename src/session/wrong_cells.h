// The cells that a check found wrong, drawn over the figure.
#pragma once

#include "labs/lab.h"

// In the answer's rows and columns.
typedef struct ll_wrong_cell {
  int32_t row, column;
  bool missing; // or else extra
} ll_wrong_cell;

// Starts at {0}.
typedef struct ll_wrong_cells {
  struct {
    int32_t row, column, rows, columns;
  } box; // the output's, if it is not the answer's; otherwise it has no rows
  LL_LIST(ll_wrong_cell) cells;
} ll_wrong_cells;

void ll_wrong_cells_free(ll_wrong_cells *wrong);

// As bytes, which carry them from the binary that checks to the one that draws.
void ll_wrong_cells_save(const ll_wrong_cells *wrong, ll_text *bytes);
void ll_wrong_cells_load(ll_wrong_cells *wrong, ll_span bytes);

// `first_cell` is where the answer's first cell is centred, and `unit` is a cell's side.
bool ll_wrong_cells_box(const ll_wrong_cells *wrong, ll_spot first_cell, double unit, ll_area *area);

// Before the figure is drawn, to keep its labels away; and after it, to go under those that are there.
void ll_wrong_cells_reserve(const ll_wrong_cells *wrong, ll_spot first_cell, double unit, ll_scene *scene);
void ll_wrong_cells_draw(const ll_wrong_cells *wrong, ll_spot first_cell, double unit, ll_scene *scene);

// Widens a lab's framing to take in the output's box, unless that would leave the figure too small to see.
void ll_wrong_cells_frame(const ll_wrong_cells *wrong, const ll_lab *lab, const void *model, ll_view view,
                          ll_rect *rect);
