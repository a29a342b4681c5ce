// The anti-aliased software rasteriser.
#pragma once

#include "draw/scene.h"
#include "draw/surface.h"

// Paints the rest of a scene, on a surface that shows the first `drawn` shapes already. Returns false when memory runs
// out.
bool ll_rasterise_from(const ll_scene *scene, size_t drawn, ll_surface surface);

// Paints every pixel.
static inline bool ll_rasterise(const ll_scene *scene, ll_surface surface) {
  return ll_rasterise_from(scene, 0, surface);
}
