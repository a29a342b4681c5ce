// The labels that have no outlines here, such as Korean ones, for a browser to draw over the pixels.
#pragma once

#include "draw/scene.h"

// Makes LL_LETTERING of each such label in a finished scene.
void ll_find_lettering(ll_scene *scene);

// As JSON. web/core/lettering.ts has the type.
void ll_write_lettering(const ll_scene *scene, ll_text *json);
