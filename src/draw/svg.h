#pragma once

#include "draw/scene.h"

// Writes the scene as an SVG document, `ratio` times its size. Labels are outlines, so it needs no font. Only
// lettering (lettering.h) is held as text, escaped.
void ll_write_svg(const ll_scene *scene, double ratio, ll_text *out);
