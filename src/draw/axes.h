// Grid lines and the numbers along them.
#pragma once

#include "draw/drawing.h"

// The least of 1, 2, 5, 10, … lattice steps that spans `pixels`.
ll_wide ll_round_step(const ll_camera *camera, double pixels);

// Lines at every multiple of `step`, within `rect`.
void ll_draw_grid(ll_scene *scene, const ll_camera *camera, ll_rect rect, ll_wide step, ll_paint paint);

// The size of the numbers, which grows with the frame.
double ll_tick_size(const ll_camera *camera);

typedef struct ll_rulers {
  ll_rect range; // the numbers that exist
  ll_spot at;    // the column of y's numbers and the row of x's; each is kept inside the frame
  int down;      // x's numbers stand above (-1) or below (1) their row
  int base;      // numbers step by powers of this; 10 allows 2 and 5 as well
  bool cells;    // a number names the cell after it, not the grid line
} ll_rulers;

// Numbers, as far apart as their length needs. Cells that run off the frame pass under their numbers, as in a
// spreadsheet.
void ll_draw_rulers(ll_scene *scene, const ll_camera *camera, ll_rulers rulers);
