#include "draw/font.h"

#include <stdlib.h>
#include <string.h>

// A glyph that ll_font_add has made. It lasts as long as the instance.
typedef struct added_glyph {
  ll_glyph glyph;
  const struct added_glyph *next;
  int8_t outline[];
} added_glyph;

static const added_glyph *added_glyphs;

static const added_glyph *find_added(uint32_t character) {
  const added_glyph *added = added_glyphs;
  while (added && added->glyph.character != character) added = added->next;
  return added;
}

// An ASCII character up to `{` is found at once, and the search for any other starts at `{`.
static const ll_glyph *find_glyph(uint32_t character) {
  const ll_glyph *glyph = ll_glyphs + LL_MIN(character - ' ', (uint32_t)'{' - ' ');
  while (glyph->character && glyph->character != character) glyph++;
  const added_glyph *added = glyph->character ? NULL : find_added(character);
  return added ? &added->glyph : glyph;
}

static const ll_glyph *take_glyph(ll_span *text) { return find_glyph(ll_span_take(text)); }

bool ll_font_add(uint32_t character, ll_span outline) {
  if (find_glyph(character)->character) return true;
  const size_t length = ll_span_length(outline);
  added_glyph *added = outline.at && LL_MAX(character, length) <= UINT16_MAX ? malloc(sizeof *added + length) : NULL;
  if (!added) return false;
  added->glyph = (ll_glyph){(uint16_t)character, LL_FONT_EM, 0, (uint16_t)length};
  added->next = added_glyphs;
  memcpy(added->outline, outline.at, length);
  added_glyphs = added;
  return true;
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
    const added_glyph *added = find_added(glyph->character);
    const int8_t *outlines = added ? added->outline : ll_outlines;
    ll_spot at = origin;
    for (const int8_t *data = outlines + glyph->start; data < outlines + glyph->end;) {
      char verb = (char)*data++;
      ll_spot control = verb == 'Q' ? step(at, &data, scale) : at;
      at = step(control, &data, scale);
      pen(context, verb, control, at);
    }
    origin.x += pitch > 0 ? pitch : glyph->advance * scale;
  }
}
