// A session's picture, for export.
#include "base/limits.h"
#include "draw/font.h"
#include "draw/lettering.h"
#include "draw/raster.h"
#include "draw/svg.h"
#include "host/host.h"
#include "session/session.h"

// Gives RGBA pixels or an SVG document, at `ratio` device pixels to the CSS pixel, or NULL for a size past the limit.
LL_EXPORT ll_text *bridge_picture(ll_session *session, int width, int height, double ratio, int stage, double phase,
                                  bool as_svg) {
  if (LL_MIN(width, height) < 1 || LL_MAX(width, height) > LL_MAX_PICTURE) return NULL;
  ll_scene scene = {0};
  ll_session_set_stage(session, stage, phase);
  ll_session_resize(session, width / ratio, height / ratio);
  ll_session_reframe(session, false);
  ll_session_draw(session, &scene);
  ll_text *out = ll_fresh_reply();
  if (as_svg) ll_write_svg(&scene, ratio, out);
  else if (ll_text_extend(out, (size_t)width * (size_t)height * 4))
    out->failed = !ll_rasterise(&scene, (ll_surface){(uint32_t *)(void *)out->items, width, height, ratio, NULL});
  ll_scene_free(&scene);
  return out;
}

LL_EXPORT void bridge_label_words(ll_session *session, const char *words, const char *end) {
  ll_session_set_words(session, (ll_span){words, end});
}

// Gives the font a character that it lacks, if there is an `outline`. Returns whether the font has it now.
LL_EXPORT bool bridge_add_glyph(uint32_t character, const char *outline, const char *end) {
  return ll_font_add(character, (ll_span){outline, end});
}

// Gives the labels that the font lacks, and that are missing from the pixels that were last drawn.
LL_EXPORT ll_text *bridge_lettering(ll_session *session) {
  ll_scene scene = {0};
  ll_text *json = ll_fresh_reply();
  ll_session_draw(session, &scene);
  ll_write_lettering(&scene, json);
  ll_scene_free(&scene);
  return json;
}
