// Lines and crossings as the camera sees them. Each is moved to the camera's anchor in integers first.
#pragma once

#include "draw/scene.h"
#include "labs/lines/crossing.h"
#include "labs/lines/stars.h"

// Where the line enters and leaves the frame. False if it misses.
bool ll_line_ends(const ll_camera *camera, ll_line line, ll_spot *from, ll_spot *to);
double ll_line_distance(const ll_camera *camera, ll_line line, ll_spot spot);
ll_spot ll_crossing_spot(const ll_camera *camera, ll_crossing crossing);
ll_area ll_box_area(const ll_camera *camera, const ll_stars *stars);
