// Any bytes as the key `marks`. What follows a NUL chooses a figure, and then what an author does to it.
#include "marks/tool.h"
#include "support/actions.h"
#include "support/require.h"
#include "support/sessions.h"

// A good mark that is written afresh reads as the same mark.
static void require_rewritable(ll_span source) {
  ll_mark_list list = {0}, again = {0};
  REQUIRE(ll_mark_list_read(&list, source));
  for (size_t i = 0; i < list.marks.count && !list.fault.code; i++) {
    const ll_mark *mark = &list.marks.items[i];
    ll_text text = {0};
    ll_mark_list_write(&list, i, mark, ll_span_of(ll_mark_label(&list, mark)), &text);
    REQUIRE(ll_mark_list_read(&again, ll_text_span(&text)) && !again.fault.code);
    REQUIRE(again.marks.count == list.marks.count && same_text(&again.labels, &list.labels));
    const ll_mark *read = &again.marks.items[i];
    REQUIRE(read->kind == mark->kind && read->colour == mark->colour);
    REQUIRE(ll_same_point(read->from, mark->from) && ll_same_point(read->to, mark->to));
    ll_text_free(&text);
  }
  ll_mark_list_free(&list);
  ll_mark_list_free(&again);
}

static void take_edit(ll_span *bytes, ll_session *session, ll_span label) {
  const int kind = take_byte(bytes) % 10, choice = kind < 6 ? take_byte(bytes) % (LL_NO_TOOL + 1) : 0;
  switch (kind) {
  case 0: ll_tool_take(session, (ll_tool)choice, ll_span_of("red")); break;
  case 1: ll_tool_choose(session, choice - 1); break;
  case 2: ll_tool_label(session, choice - 1, label); break;
  case 3: ll_tool_colour(session, choice - 1, ll_span_of("teal")); break;
  case 4: ll_tool_remove(session, choice - 1); break;
  case 5: (choice % 2 ? ll_session_redo : ll_session_undo)(session); break;
  default: take_action(bytes, session);
  }
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  enum { MOST_EDITS = 24 };
  ll_span bytes = {data, data + size};
  const ll_span marks = ll_span_cut(&bytes, '\0');
  require_rewritable(marks);
  ll_session *session = open_solved(ll_span_of(take_figure(&bytes)), (ll_span){0});
  ll_state_set(ll_session_editable_keys(session), "marks", marks);
  ll_session_refresh(session, LL_BY_PROGRAM);
  ll_session_resize(session, 192, 144);
  for (int i = 0; i < MOST_EDITS && bytes.at < bytes.end; i++) take_edit(&bytes, session, marks);
  finish_work(session);
  require_picture(session, 96, 72, 0.5);
  require_json(session);
  ll_text json = {0};
  ll_tool_write(session, &json);
  REQUIRE(!json.failed);
  ll_text_free(&json);
  ll_session_free(session);
  return 0;
}
