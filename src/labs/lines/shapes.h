// The shapes that the plane and the array are both drawn from. Each is made relative to the camera's anchor in
// integers, before it becomes floating point.
#pragma once

#include "draw/drawing.h"
#include "draw/scene.h"
#include "labs/lab.h"
#include "labs/lines/crossing.h"
#include "labs/lines/stars.h"

// Where the line enters and leaves the frame. False if it misses.
bool ll_line_ends(const ll_camera *camera, ll_line line, ll_spot *from, ll_spot *to);
double ll_line_distance(const ll_camera *camera, ll_line line, ll_spot spot);
ll_spot ll_crossing_spot(const ll_camera *camera, ll_crossing crossing);
ll_area ll_box_area(const ll_camera *camera, const ll_stars *stars);

// The grid and the axes, which go under the figure, and their numbers, which go over it.
void ll_lines_draw_plane(const ll_view *view, ll_scene *scene);
void ll_lines_draw_numbers(const ll_view *view, ll_scene *scene);

// Stars and the answer's characters, at any count. The work follows what is in view, not how many there are.
double ll_star_radius(const ll_camera *camera);
void ll_lines_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint);

// Stars below y = `lowest` are left out.
void ll_lines_draw_stars(const ll_stars *stars, const ll_camera *camera, int64_t lowest, ll_paint paint,
                         ll_scene *scene);
void ll_lines_draw_characters(const ll_stars *stars, const ll_camera *camera, int64_t lowest, bool whole_plane,
                              ll_scene *scene);
