// The cells that a check found wrong, drawn over the figure.
#pragma once

#include "labs/lab.h"

typedef struct ll_wrong_cell {
  int32_t row, column;
  bool missing; // or else extra
} ll_wrong_cell;

// The cells whose star is missing or extra. Starts at {0}.
typedef struct ll_wrong_cells {
  LL_LIST(ll_wrong_cell) cells;
} ll_wrong_cells;

void ll_wrong_cells_free(ll_wrong_cells *wrong);
void ll_wrong_cells_load(ll_wrong_cells *wrong, ll_span bytes);
void ll_wrong_cells_draw(const ll_wrong_cells *wrong, ll_spot first_cell, double unit, ll_scene *scene);
