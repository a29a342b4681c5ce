// Sessions, for web/core/session.ts. These exports are private, and change with the shell.
// An export that replies returns an ll_text, or NULL if it has nothing to give.
#include "host/figure.h"
#include "host/host.h"

static ll_text reply;

LL_EXPORT void bridge_free_reply(void) { ll_text_free(&reply); }

LL_EXPORT const char *bridge_text_bytes(const ll_text *text) { return text->items; }

// Returns -1 if memory ran out while the text was written.
LL_EXPORT int bridge_text_length(const ll_text *text) { return text->failed ? -1 : (int)text->count; }

ll_text *ll_fresh_reply(void) {
  bridge_free_reply();
  return &reply;
}

LL_EXPORT ll_session *bridge_new(bool interactive) { return ll_figure_new(interactive); }
LL_EXPORT void bridge_free(ll_session *session) { ll_session_free(session); }
LL_EXPORT bool bridge_work(ll_session *session) { return ll_session_work(session); }
LL_EXPORT void bridge_pause_typing(ll_session *session) { ll_session_pause_typing(session); }
LL_EXPORT void bridge_end_edit(ll_session *session) { ll_session_end_edit(session); }
LL_EXPORT void bridge_undo(ll_session *session) { ll_session_undo(session); }
LL_EXPORT void bridge_redo(ll_session *session) { ll_session_redo(session); }
LL_EXPORT void bridge_grow(ll_session *session) { ll_session_start_motion(session, true); }
LL_EXPORT void bridge_pencil(ll_session *session, bool chosen) { ll_input_set_pencil(session, chosen); }

LL_EXPORT void bridge_open(ll_session *session, const char *link, const char *link_end, const char *input,
                           const char *input_end) {
  ll_session_open(session, (ll_span){link, link_end}, (ll_span){input, input_end});
}

LL_EXPORT void bridge_edit(ll_session *session, const char *changes, const char *end, ll_edit how) {
  ll_session_edit(session, (ll_span){changes, end}, how);
}

LL_EXPORT void bridge_pick_item(ll_session *session, const char *digits, const char *end) {
  ll_wide index;
  if (ll_span_integers((ll_span){digits, end}, &index, 1)) ll_session_pick_item(session, index);
}

LL_EXPORT void bridge_style(ll_session *session, bool dark, bool motion, int paper, int text, int ink, int accent,
                            int star) {
  ll_session_set_appearance(session, (ll_appearance){dark, motion, {paper, text, ink, accent, star}});
}

LL_EXPORT ll_text *bridge_status(ll_session *session) {
  ll_session_status(session, ll_fresh_reply());
  return &reply;
}

LL_EXPORT ll_text *bridge_chapters(ll_session *session) {
  ll_session_chapters(session, ll_fresh_reply());
  return &reply;
}

LL_EXPORT void bridge_ask(ll_session *session, bool asking) { ll_session_ask(session, asking); }

LL_EXPORT ll_text *bridge_report(ll_session *session) {
  ll_text_char(ll_fresh_reply(), '{');
  ll_report_write(ll_session_report(session), &reply);
  ll_text_char(&reply, '}');
  return &reply;
}

LL_EXPORT ll_text *bridge_input(ll_session *session) {
  if (!ll_session_lab(session)) return NULL;
  ll_text_add(ll_fresh_reply(), ll_state_get(ll_session_keys(session), ll_session_lab(session)->keys[0].name));
  return &reply;
}

// Gives a good input with one row to a line.
LL_EXPORT ll_text *bridge_tidy_input(ll_session *session) {
  if (!ll_session_model(session) || ll_session_report(session)->error.code) return NULL;
  ll_session_lab(session)->write_input(ll_session_model(session), LL_FOR_EDITOR, ll_fresh_reply());
  return &reply;
}

LL_EXPORT ll_text *bridge_link(ll_session *session) {
  ll_session_link(session, ll_fresh_reply());
  return &reply;
}

LL_EXPORT ll_text *bridge_answer(ll_session *session, int most) {
  return ll_session_answer(session, most, ll_fresh_reply()) ? &reply : NULL;
}

// Shows the bytes of ll_highlights_save, which may come from another instance, in place of any other highlights.
LL_EXPORT void bridge_show_highlights(ll_session *session, const char *saved, const char *end) {
  ll_session_set_highlights(session, ll_highlights_load((ll_span){saved, end}));
}

// Replaces the highlights with this box alone, for bridge_add_highlight to add cells to.
LL_EXPORT void bridge_begin_highlights(ll_session *session, ll_highlight_mode mode, int row, int column, int rows,
                                       int columns) {
  ll_session_set_highlights(session, (ll_highlights){.box = {row, column, rows, columns}, .mode = mode});
}

LL_EXPORT void bridge_add_highlight(ll_session *session, int row, int column, ll_cell_shape shape, bool ringed) {
  ll_session_add_highlight(session, (ll_highlight){row, column, shape, ringed});
}

// Gives the row and the column of the first cell in the highlights' box, as JSON.
LL_EXPORT ll_text *bridge_highlight_corner(ll_session *session) {
  const ll_cell_box box = ll_session_highlights(session)->box;
  LL_PRINT(ll_fresh_reply(), "{\"row\":#,\"column\":#}", box.row, box.column);
  return &reply;
}
