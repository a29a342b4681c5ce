// The anti-aliased software rasteriser.
#pragma once

#include "draw/scene.h"
#include "draw/surface.h"

// Paints every pixel. False when memory runs out.
bool ll_rasterise(const ll_scene *scene, ll_surface surface);
