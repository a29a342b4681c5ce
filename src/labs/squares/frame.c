#include "labs/squares/frame.h"

#include <math.h>

#include "draw/axes.h"
#include "draw/font.h"
#include "labs/squares/panel.h"

enum { LEAST_PIXELS = 60 };

// A stretch of the grid around a box. It moves in jumps, so that neighbouring places share one view.
static void close_in(ll_wide *low, ll_wide *high, int64_t start, int64_t side) {
  const int64_t stride = side + 4, length = stride + side;
  *low = LL_MAX(LL_MIN(start - start % stride, *high - length), 0);
  *high = LL_MIN(*low + length, *high);
}

ll_framing ll_squares_frame(const void *context, const ll_view *view) {
  const ll_squares_model *model = context;
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  const ll_grid grid = model->grid;
  const ll_area panel = ll_squares_panel_area(&figure, view);
  const double width = view->camera.width, height = view->camera.height, em = ll_tick_size(&view->camera);
  ll_framing framing = {
      {0, 0, grid.m, grid.n},
      {ll_font_width(LL_PHRASE("#", grid.n).text, em) + 22, em * 2.8, width < 500 ? 18 : 60, em * 2.9},
      {LL_MAX(grid.m, 1), LL_MAX(grid.n, 1)}};
  if (panel.left > 0) framing.margin.right += width - panel.left;
  else if (panel.top > 0) framing.margin.bottom += height - panel.top;

  const int64_t side = figure.square.a + figure.square.b;
  const double unit = fmin((width - framing.margin.left - framing.margin.right) / (double)framing.size.x,
                           (height - framing.margin.top - framing.margin.bottom) / (double)framing.size.y);
  if (view->chapter == LL_ON_MATRIX) {
    framing.rect = (ll_rect){0, 0, LL_MIN(LL_MAX(side, 5), grid.m), LL_MIN(LL_MAX(side, 5), grid.n)};
    framing.margin.right += 30;
  } else if (side > 0 && unit < 24 && (double)side * unit < LEAST_PIXELS * (figure.showing >= LL_SHOW_HALF ? 2 : 1)) {
    close_in(&framing.rect.x1, &framing.rect.x2, figure.square.x, side);
    close_in(&framing.rect.y1, &framing.rect.y2, figure.square.y, side);
  }
  return framing;
}
