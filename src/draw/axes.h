// Grid lines and the numbers along them.
#pragma once

#include "draw/drawing.h"

// Returns the smallest of 1, 2, 5, 10, … lattice steps that is at least `pixels` long.
ll_wide ll_round_step(const ll_camera *camera, double pixels);

// Draws lines at every multiple of `step`, within `rect`.
void ll_draw_grid(ll_scene *scene, const ll_camera *camera, ll_rect rect, ll_wide step, ll_paint paint);

// The size of the numbers, which grows with the frame.
double ll_tick_size(const ll_camera *camera);

typedef struct ll_rulers {
  ll_rect range; // Only numbers in this range are drawn.
  ll_spot at;    // The y numbers stand at this x, and the x numbers at this y, but inside the frame.
  int down;      // The x numbers stand above (-1) or below (1) that y.
  int base;      // The numbers step by powers of this. With 10, steps of 2 and 5 are allowed too.
  bool cells;    // A number names the cell after it, and not the grid line.
} ll_rulers;

// Numbers the axes, leaving as much room between the numbers as their length needs. Cells that run off the frame pass
// under their numbers, as in a spreadsheet.
void ll_draw_rulers(ll_scene *scene, const ll_camera *camera, ll_rulers rulers);
