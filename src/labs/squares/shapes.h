// One square, as a camera sees it.
#pragma once

#include "draw/drawing.h"
#include "labs/squares/count.h"

ll_role ll_square_colour(ll_square square);
ll_area ll_square_box(const ll_camera *camera, ll_square square);
void ll_square_spots(const ll_camera *camera, ll_square square, ll_spot *spots);

// `fill` is an opacity. An outline wider than 2 has dots at its corners.
void ll_draw_square(ll_scene *scene, const ll_camera *camera, ll_square square, ll_role role, double fill,
                    double width);
