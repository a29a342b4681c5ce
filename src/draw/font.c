#include "draw/font.h"

static const ll_glyph *take_glyph(ll_span *text) {
  uint32_t character = ll_span_take(text);
  const ll_glyph *glyph = ll_glyphs + LL_MIN(character - ' ', (uint32_t)'{' - ' ');
  while (glyph->character && glyph->character != character) glyph++;
  return glyph;
}

bool ll_font_has(const char *text) {
  for (ll_span rest = ll_span_of(text); rest.at < rest.end;)
    if (*rest.at == '\n') rest.at++;
    else if (!take_glyph(&rest)->character) return false;
  return true;
}

double ll_font_width(const char *text, double size) {
  int width = 0;
  for (ll_span rest = ll_span_of(text); rest.at < rest.end;) width += take_glyph(&rest)->advance;
  return width * size / LL_FONT_EM;
}

static ll_spot step(ll_spot from, const int8_t **data, double scale) {
  *data += 2;
  return (ll_spot){from.x + (*data)[-2] * scale, from.y + (*data)[-1] * scale};
}

void ll_font_trace(const char *text, ll_spot origin, double size, double pitch, ll_pen *pen, void *context) {
  double scale = size / LL_FONT_EM;
  for (ll_span rest = ll_span_of(text); rest.at < rest.end;) {
    const ll_glyph *glyph = take_glyph(&rest);
    ll_spot at = origin;
    for (const int8_t *data = ll_outlines + glyph->start; data < ll_outlines + glyph->end;) {
      char verb = (char)*data++;
      ll_spot control = verb == 'Q' ? step(at, &data, scale) : at;
      at = step(control, &data, scale);
      pen(context, verb, control, at);
    }
    origin.x += pitch > 0 ? pitch : glyph->advance * scale;
  }
}
