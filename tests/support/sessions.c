#include "support/sessions.h"

#include "draw/raster.h"
#include "draw/svg.h"
#include "support/require.h"

void finish_work(ll_session *session) {
  while (ll_session_work(session)) continue;
}

ll_session *open_solved(ll_span link, ll_span input) {
  ll_session *session = ll_figure_new(true);
  REQUIRE(session);
  ll_session_open(session, link, input);
  finish_work(session);
  return session;
}

bool same_text(const ll_text *a, const ll_text *b) { return ll_span_equals(ll_text_span(a), ll_text_span(b)); }

void require_picture(ll_session *session, int width, int height, double ratio) {
  ll_scene scene = {0};
  ll_text svg = {0};
  uint32_t *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
  REQUIRE(pixels);
  ll_session_resize(session, width / ratio, height / ratio);
  ll_session_reframe(session, false);
  ll_session_draw(session, &scene);
  REQUIRE(ll_rasterise(&scene, (ll_surface){pixels, width, height, ratio, NULL}));
  ll_write_svg(&scene, ratio, &svg);
  REQUIRE(!svg.failed);
  ll_text_free(&svg);
  ll_scene_free(&scene);
  free(pixels);
}

// Frees the text.
static void require_balanced(ll_text *json) {
  int depth = 0;
  bool quoted = false;
  for (size_t i = 0; i < json->count; i++) {
    const char byte = json->items[i];
    REQUIRE((uint8_t)byte >= ' ');
    if (byte == '\\') REQUIRE(quoted && i + 5 < json->count && json->items[i + 1] == 'u');
    quoted ^= byte == '"';
    if (!quoted) depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
    REQUIRE((depth > 0) == (i + 1 < json->count));
  }
  REQUIRE(json->count > 0 && !quoted);
  ll_text_free(json);
}

void require_json(ll_session *session) {
  ll_text json = {0};
  ll_session_status(session, &json);
  require_balanced(&json);
  ll_session_chapters(session, &json);
  require_balanced(&json);
  ll_text_char(&json, '{');
  ll_report_write(ll_session_report(session), &json);
  ll_text_char(&json, '}');
  require_balanced(&json);
}

void require_round_trip(ll_session *session) {
  enum { CORNER = 40 };
  ll_text link = {0}, link_again = {0}, answer = {0}, answer_again = {0};
  finish_work(session);
  ll_session_link(session, &link);
  ll_session *again = open_solved(ll_text_span(&link), (ll_span){0});
  ll_session_link(again, &link_again);
  REQUIRE(ll_session_answer(session, CORNER, &answer) == ll_session_answer(again, CORNER, &answer_again));
  REQUIRE(same_text(&answer, &answer_again));
  // Bad input may come back one row to a line.
  if (ll_session_solved(session)) {
    REQUIRE(same_text(&link, &link_again));
    REQUIRE(ll_session_view(session)->chapter == ll_session_view(again)->chapter);
    REQUIRE(ll_session_view(session)->chapter < 0 || ll_session_view(session)->step == ll_session_view(again)->step);
  }
  ll_session_free(again);
  ll_text_free(&link);
  ll_text_free(&link_again);
  ll_text_free(&answer);
  ll_text_free(&answer_again);
}
