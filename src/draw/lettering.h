// Lettering is a label that the built-in font cannot draw, such as a Korean one. A browser draws it over the pixels,
// and Node adds its characters to the font.
#pragma once

#include "draw/scene.h"

// Changes the kind of each such label in a finished scene to LL_LETTERING.
void ll_find_lettering(ll_scene *scene);

// Writes those labels as JSON. web/core/lettering.ts has the type.
void ll_write_lettering(const ll_scene *scene, ll_text *json);
