#include <math.h>

#include "labs/squares/panel_kinds.h"

enum { MARGIN = 6, CAPTION = 18, COLUMNS_BESIDE = 2, WIDEST = 130 };

// Each square has its number or its area under it.
void ll_draw_gallery(const ll_panel_context *panel, ll_scene *scene) {
  const ll_squares_figure *figure = panel->figure;
  const int side = (int)(figure->square.a + figure->square.b);
  const int columns = panel->area.left > 0 ? COLUMNS_BESIDE + (side > 4) : side, rows = (side + columns - 1) / columns;
  const ll_area room = ll_grown(panel->area, -MARGIN);
  const double size = fmin(fmin((room.right - room.left) / columns, (room.bottom - room.top) / rows - CAPTION), WIDEST);
  const ll_spot first = {ll_middle(room).x - size * columns / 2, ll_middle(room).y - (size + CAPTION) * rows / 2};
  const bool numbered = figure->measures & LL_MEASURE_TURNS;
  const ll_phrase area = ll_label_word(panel->view, LL_NAME(label, "areaOf"));
  for (int b = 0; b < side; b++) {
    const int row = b / columns, a = side - b;
    const double left = first.x + b % columns * size, top = first.y + row * (size + CAPTION);
    const ll_square square = {.a = a, .b = b};
    const ll_camera camera =
        ll_draw_thumbnail(scene, (ll_area){left, top, left + size, top + size}, square, ll_square_colour(square), 0.14);
    if (numbered) ll_draw_disc(scene, ll_camera_spot(&camera, b, 0), 3.5, 0, LL_SOLID(LL_ACCENT));
    const ll_phrase caption = LL_PHRASE(numbered || !*area.text ? "#" : area.text, numbered ? b + 1 : a * a + b * b);
    ll_try_label(scene, (ll_spot){left + size / 2, top + size - 1},
                 (ll_style){fmax(11, fmin(size / 5, 15)), numbered ? LL_ACCENT : LL_TEXT, 0, 1, false}, caption.text);
  }
}
