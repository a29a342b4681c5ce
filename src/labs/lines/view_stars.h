// Stars and the answer's characters, at any count. The work follows what is in view, not how many there are.
#pragma once

#include "draw/drawing.h"
#include "labs/lines/stars.h"

double ll_star_radius(const ll_camera *camera);
void ll_lines_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint);

// Stars below y = `lowest` are left out.
void ll_lines_draw_stars(const ll_stars *stars, const ll_camera *camera, int64_t lowest, ll_paint paint,
                         ll_scene *scene);
void ll_lines_draw_characters(const ll_stars *stars, const ll_camera *camera, int64_t lowest, ll_scene *scene);
