// The exact camera. Its centre is an integer anchor plus a small floating offset, and geometry is made relative to
// the anchor in integers before it becomes floating point, so a cell at 10^18 is as sharp as one at the origin.
#pragma once

#include "draw/rect.h"

// A place in the frame, in CSS pixels from its top left corner.
typedef struct ll_spot {
  double x, y;
} ll_spot;

typedef struct ll_area {
  double left, top, right, bottom;
} ll_area;

typedef struct ll_camera {
  ll_point anchor;
  ll_spot offset; // lattice units, within ±1/2
  double unit;    // pixels to a lattice step
  double width, height;
  int y_sign; // +1 if y grows downward, -1 if upward
} ll_camera;

double ll_camera_x(const ll_camera *camera, ll_wide x);
double ll_camera_y(const ll_camera *camera, ll_wide y);
ll_spot ll_camera_spot(const ll_camera *camera, ll_wide x, ll_wide y);
ll_area ll_camera_area(const ll_camera *camera, ll_rect rect);

ll_point ll_camera_nearest(const ll_camera *camera, ll_spot spot);

// Returns the cell that holds a spot, as its corner with the least x and y.
ll_point ll_camera_cell(const ll_camera *camera, ll_spot spot);

// Both return the frame's edges on the lattice. The first rounds to the nearest line, and the second outward.
ll_rect ll_camera_rect(const ll_camera *camera);
ll_rect ll_camera_cover(const ll_camera *camera);

// Shows all of `rect` in the middle of `room`, at no more than `max_unit`.
void ll_camera_fit(ll_camera *camera, ll_rect rect, ll_area room, double max_unit);

// Moves the picture by this many pixels.
void ll_camera_pan(ll_camera *camera, double right, double down);

// Changes the unit and keeps what is at `fixed` there.
void ll_camera_zoom(ll_camera *camera, ll_spot fixed, double unit);

// Returns the camera `part` (0 to 1) of the way from one to another.
ll_camera ll_camera_between(const ll_camera *from, const ll_camera *to, double part);

double ll_distance(ll_spot a, ll_spot b);
ll_spot ll_between(ll_spot a, ll_spot b, double part);
ll_spot ll_middle(ll_area area);
ll_area ll_grown(ll_area area, double by);
ll_area ll_around(ll_spot centre, double radius);
bool ll_area_holds(ll_area area, ll_spot spot);
bool ll_area_within(ll_area inner, ll_area outer);
bool ll_areas_meet(ll_area a, ll_area b);
ll_area ll_shared_area(ll_area a, ll_area b); // If they do not meet, its size is negative.
