#include "labs/carpet/digits.h"

#include <math.h>

#include "draw/axes.h"
#include "draw/font.h"

ll_phrase ll_carpet_digits(const ll_carpet *carpet, int64_t index) {
  ll_phrase digits = {{0}};
  for (int place = LL_MAX(carpet->level, 1) - 1; place >= 0; place--, index /= carpet->base)
    digits.text[place] = (char)('0' + index % carpet->base);
  return digits;
}

// The card is laid out in units of `em`, so that it grows with the frame.
typedef struct card {
  bool brief; // no room to spell out the numbers and the scales
  double em;
  double lead, pitch; // the width of the names, and of each digit
  ll_area area;
} card;

double ll_carpet_digits_height(const ll_camera *camera) { return ll_tick_size(camera) * 6; }

static card card_of(const ll_carpet *carpet, const ll_camera *camera) {
  const int count = LL_MAX(carpet->level, 1);
  card c = {.brief = count > 7 || carpet->side / carpet->base > 9999, .em = ll_tick_size(camera)};
  const ll_phrase widest = LL_PHRASE(c.brief ? "row" : "row # =", carpet->side);
  c.lead = ll_font_width(widest.text, c.em * 1.2) + c.em * 1.7;
  c.pitch = fmin((camera->width - c.lead - 16) / count, c.em * (c.brief ? 1.3 : 2.7));
  const double half = (c.lead + c.pitch * count + 6) / 2;
  c.area = (ll_area){camera->width / 2 - half, camera->height - c.em * (c.brief ? 5 : 6), camera->width / 2 + half,
                     camera->height - 5};
  return c;
}

ll_area ll_carpet_digits_card(const ll_carpet *carpet, const ll_camera *camera) { return card_of(carpet, camera).area; }

void ll_carpet_draw_digits(const ll_carpet_figure *figure, const ll_view *view, ll_scene *scene) {
  const ll_camera *camera = &view->camera;
  const ll_carpet *carpet = &figure->carpet;
  const card c = card_of(carpet, camera);
  const int64_t indices[] = {figure->cell.y, figure->cell.x};
  const double left = c.area.left + c.lead, lines[] = {camera->height - c.em * 3.4, camera->height - c.em * 1.8};
  ll_draw_card(scene, c.area);
  for (int line = 0; line < 2; line++) {
    const ll_style style = {c.em * 1.2, LL_MUTED, -1, 0, false};
    const ll_phrase name = ll_label_word(view, line ? LL_NAME(label, "column") : LL_NAME(label, "row"));
    const ll_phrase number = LL_PHRASE(c.brief ? "" : "# =", indices[line]);
    ll_draw_label(scene, (ll_spot){c.area.left + 3, lines[line]}, (ll_style){style.size, LL_MUTED, 1, 0, false},
                  name.text);
    ll_draw_label(scene, (ll_spot){left - 2, lines[line]}, style, number.text);
  }
  int64_t scale = LL_MAX(carpet->side / carpet->base, 1);
  for (int place = 0; scale >= 1; place++, scale /= carpet->base) {
    const double x = left + c.pitch * (place + 0.5), half = fmin(c.pitch / 2, c.em * 0.9);
    if (!c.brief)
      ll_draw_label(scene, (ll_spot){x, c.area.top + c.em * 0.9}, (ll_style){c.em * 0.82, LL_MUTED, 0, 0, false},
                    LL_PHRASE("#", scale).text);
    if (scale == figure->digit) {
      const ll_area column = {x - half, lines[0] - c.em * 0.9, x + half, lines[1] + c.em * 0.9};
      ll_draw_box(scene, column, LL_FAINT(LL_ACCENT, 0.12));
      ll_draw_frame(scene, column, 1, LL_SOLID(LL_ACCENT));
    }
    for (int line = 0; line < 2; line++) {
      const ll_role role = ll_carpet_in_gap(carpet, indices[line], scale) ? LL_ACCENT : LL_TEXT;
      ll_draw_label(scene, (ll_spot){x, lines[line]}, (ll_style){fmin(c.pitch * 1.5, c.em * 1.3), role, 0, 0, false},
                    LL_PHRASE("#", indices[line] / scale % carpet->base).text);
    }
  }
}
