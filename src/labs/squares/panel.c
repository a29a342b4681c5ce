#include "labs/squares/panel.h"

#include <math.h>

#include "labs/squares/panel_kinds.h"

// A frame lower than LEAST_HEIGHT has no room for a chart under the lattice. Outside a step, the chart also gives way
// if it would leave the lattice and its rulers less than LEAST_LATTICE.
enum { LEAST_HEIGHT = 260, LEAST_LATTICE = 195 };

bool ll_squares_matrix_alone(const ll_view *view) {
  return LL_SHOWS(view, LL_SQUARES_MATRIX) && !LL_SHOWS(view, LL_SQUARES_GRID);
}

ll_area ll_squares_panel_area(const ll_squares_figure *figure, const ll_view *view) {
  const double width = view->camera.width, height = view->camera.height;
  const bool matrix = figure->panel == LL_MATRIX, low = height < LEAST_HEIGHT;
  if (!matrix && (figure->panel == LL_NO_PANEL || !LL_SHOWS(view, LL_SQUARES_CHART))) return (ll_area){0};
  if (ll_squares_matrix_alone(view)) return (ll_area){0, 0, width, height};
  const bool gallery = figure->panel == LL_GALLERY;
  if (width >= height * 1.1 && (matrix || (low ? width >= 340 : width >= 420 && !gallery)))
    return (ll_area){width - fmin(width * 0.45, fmax(340, height * 0.55)), 0, width, height};
  const double rows = (double)ll_sizes_that_fit(figure->grid, figure->parity);
  const double wanted = gallery ? fmin(height * 0.3, width / 5 + 30) : matrix ? 200 : fmin(56 + rows * 32, 200);
  // A step speaks of the lattice, so its chart takes less of the frame.
  const double share = view->chapter >= 0 && !matrix ? 0.37 : 0.44;
  const double top = height - fmin(height * share, wanted);
  const bool cramped = view->chapter < 0 && top < LEAST_LATTICE;
  if (!matrix && !view->layers_chosen && (low || cramped)) return (ll_area){0};
  return (ll_area){0, top, width, height};
}

static ll_panel_context context_of(const ll_squares_figure *figure, const ll_view *view) {
  return (ll_panel_context){figure, view, ll_squares_panel_area(figure, view),
                            ll_sizes_that_fit(figure->grid, figure->parity), LL_SHOWS(view, LL_SQUARES_ANSWER)};
}

void ll_squares_draw_panel(const ll_squares_figure *figure, const ll_view *view, ll_target pointed, ll_scene *scene) {
  const ll_panel_context panel = context_of(figure, view);
  if (panel.area.right == 0) return;
  scene->taken.count = 0;
  ll_scene_raise(scene);
  ll_draw_box(scene, panel.area, LL_SOLID(LL_PAPER));
  if (figure->panel == LL_MATRIX) ll_draw_matrix(&panel, scene);
  else if (figure->panel == LL_GALLERY) ll_draw_gallery(&panel, scene);
  else if (ll_shapes_fit(&panel)) ll_draw_shapes(&panel, pointed, scene);
  else ll_draw_bars(&panel, pointed.square.a + pointed.square.b, scene);
}

ll_target ll_squares_in_panel(const ll_squares_figure *figure, const ll_view *view) {
  const ll_panel_context panel = context_of(figure, view);
  if (figure->panel == LL_MATRIX) return ll_matrix_target(&panel, view->pointer);
  if (view->chapter >= 0) return (ll_target){0};
  return ll_shapes_fit(&panel) ? ll_shapes_target(&panel, view->pointer) : ll_bars_target(&panel, view->pointer);
}
