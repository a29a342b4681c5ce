// The cells that a check found wrong, drawn over the figure.
#pragma once

#include "labs/lab.h"

typedef struct ll_mark {
  int32_t row, column;
  bool missing; // or else extra
} ll_mark;

// The cells whose star is missing or extra. Starts at {0}.
typedef struct ll_marks {
  LL_LIST(ll_mark) cells;
} ll_marks;

void ll_marks_free(ll_marks *marks);
void ll_marks_draw(const ll_marks *marks, ll_spot first_cell, double unit, ll_scene *scene);
