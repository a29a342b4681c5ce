#include "labs/carpet/digits.h"

#include <math.h>

ll_phrase ll_carpet_digits(const ll_carpet *carpet, int64_t index) {
  ll_phrase digits = {{0}};
  for (int place = LL_MAX(carpet->level, 1) - 1; place >= 0; place--, index /= carpet->base)
    digits.text[place] = (char)('0' + index % carpet->base);
  return digits;
}

// With more digits there is no room to spell out the numbers and the scales.
static bool is_brief(const ll_carpet *carpet) { return carpet->level > 7; }

static double lead_of(const ll_carpet *carpet) { return is_brief(carpet) ? 34 : 96; }

static double pitch_of(const ll_carpet *carpet, const ll_scene *scene) {
  return fmin((scene->width - lead_of(carpet) - 16) / LL_MAX(carpet->level, 1), is_brief(carpet) ? 14 : 30);
}

ll_area ll_carpet_digits_card(const ll_carpet *carpet, const ll_scene *scene) {
  const double half = (lead_of(carpet) + pitch_of(carpet, scene) * LL_MAX(carpet->level, 1) + 6) / 2;
  return (ll_area){scene->width / 2 - half, scene->height - LL_DIGITS_HEIGHT + (is_brief(carpet) ? 12 : 0),
                   scene->width / 2 + half, scene->height - 5};
}

void ll_carpet_draw_digits(const ll_carpet_figure *figure, ll_scene *scene) {
  const ll_carpet *carpet = &figure->carpet;
  const int count = LL_MAX(carpet->level, 1);
  const bool brief = is_brief(carpet);
  const int64_t indices[] = {figure->cell.y, figure->cell.x};
  const ll_area card = ll_carpet_digits_card(carpet, scene);
  const double lead = lead_of(carpet), pitch = pitch_of(carpet, scene), left = card.left,
               top = scene->height - LL_DIGITS_HEIGHT;
  ll_draw_card(scene, card);
  for (int line = 0; line < 2; line++) {
    const char *names[] = {"row # =", "col # =", "row", "col"};
    ll_draw_label(scene, (ll_spot){left + lead - 2, top + 29 + line * 18}, (ll_style){13, LL_MUTED, -1, 0, false},
                  LL_PHRASE(names[brief * 2 + line], indices[line]).text);
  }
  int64_t scale = LL_MAX(carpet->side / carpet->base, 1);
  for (int place = 0; place < count; place++, scale /= carpet->base) {
    const double x = left + lead + pitch * (place + 0.5);
    if (!brief)
      ll_draw_label(scene, (ll_spot){x, top + 10}, (ll_style){9, LL_MUTED, 0, 0, false}, LL_PHRASE("#", scale).text);
    if (scale == figure->digit) {
      ll_area column = {x - fmin(pitch / 2, 10), top + 19, x + fmin(pitch / 2, 10), top + 57};
      ll_draw_box(scene, column, LL_FAINT(LL_ACCENT, 0.12));
      ll_draw_frame(scene, column, 1, LL_SOLID(LL_ACCENT));
    }
    for (int line = 0; line < 2; line++) {
      ll_style style = {fmin(pitch * 1.5, 14), ll_carpet_in_gap(carpet, indices[line], scale) ? LL_ACCENT : LL_TEXT, 0,
                        0, false};
      ll_draw_label(scene, (ll_spot){x, top + 29 + line * 18}, style,
                    LL_PHRASE("#", indices[line] / scale % carpet->base).text);
    }
  }
}
