#include "marks/tool.h"

#include "base/limits.h"
#include "session/link.h"

static const ll_mark *mark_at(const ll_session *session, int index) {
  const ll_marks *marks = session->marks;
  return marks && index >= 0 && (size_t)index < marks->list.marks.count ? &marks->list.marks.items[index] : NULL;
}

void ll_tool_record(ll_session *session) {
  ll_marks *marks = session->marks;
  if (marks->tool == LL_NO_TOOL && marks->history.position == 0) return;
  ll_text snapshot = {0};
  ll_link_add_change(&snapshot, &session->state, "marks");
  ll_link_add_change(&snapshot, &session->state, "clip");
  for (const ll_key *key = session->lab->keys; key->name; key++)
    if (key->role == LL_STYLE) ll_link_add_change(&snapshot, &session->state, key->name);
  const bool unfinished = marks->typing >= 0 || session->typing || session->view.grip.kind;
  session->state.failed |= !ll_history_add(&marks->history, snapshot, unfinished);
}

void ll_tool_take(ll_session *session, ll_tool tool, ll_span colour) {
  ll_marks *marks = ll_marks_of(session);
  if (tool != LL_NO_TOOL && ll_marks_aside(session)) ll_session_edit(session, ll_span_of("step"), LL_BY_USER);
  if (marks) {
    if (tool == LL_NO_TOOL) marks->chosen = -1;
    if (marks->tool == LL_NO_TOOL && session->model && !marks->clipped) {
      marks->held = ll_session_framing(session).rect;
      marks->holding = true;
    }
    marks->holding &= tool != LL_NO_TOOL;
    marks->tool = tool;
    marks->colour = ll_colour_named(colour);
    marks->started = false;
    marks->refusal = (ll_fault){0};
  }
  session->state.failed |= !marks;
  session->view.grip = (ll_grip){0};
  if (session->lab) ll_session_refresh(session, LL_BY_USER);
}

void ll_tool_choose(ll_session *session, int index) {
  if (session->marks) session->marks->chosen = mark_at(session, index) ? index : -1;
  session->dirty = true;
}

bool ll_tool_put(ll_session *session, int index, const ll_mark *mark, ll_span label) {
  ll_marks *marks = session->marks;
  marks->refusal = index == LL_MAX_MARKS ? LL_FAULT(LL_TOO_MANY_MARKS, index + 1, LL_MAX_MARKS)
                                         : ll_vet_label(label, (size_t)index + 1);
  if (marks->refusal.code) return false;
  ll_text text = {0};
  ll_mark_list_write(&marks->list, (size_t)index, mark, label, &text);
  if (text.count > 0 || text.failed) ll_state_adopt(&session->state, "marks", &text);
  else ll_state_clear(&session->state, "marks");
  ll_text_free(&text);
  return true;
}

// Typing in one label is one edit.
static void edit(ll_session *session, int index, const ll_mark *mark, ll_span label, bool typing) {
  ll_marks *marks = session->marks;
  marks->history.open &= typing && marks->typing == index;
  marks->typing = typing ? index : -1;
  if (ll_tool_put(session, index, mark, label) && session->lab) ll_session_refresh(session, LL_BY_USER);
}

void ll_tool_label(ll_session *session, int index, ll_span label) {
  const ll_mark *mark = mark_at(session, index);
  if (mark && !mark->fault.code) edit(session, index, mark, label, true);
}

void ll_tool_colour(ll_session *session, int index, ll_span colour) {
  const ll_mark *mark = mark_at(session, index);
  if (!mark || mark->fault.code) return;
  ll_mark coloured = *mark;
  coloured.colour = ll_colour_named(colour);
  edit(session, index, &coloured, ll_span_of(ll_mark_label(&session->marks->list, mark)), false);
}

void ll_tool_remove(ll_session *session, int index) {
  if (!mark_at(session, index)) return;
  int *chosen = &session->marks->chosen;
  *chosen = *chosen == index ? -1 : *chosen - (*chosen > index);
  edit(session, index, NULL, ll_span_of(""), false);
}

void ll_tool_travel(ll_session *session, int direction) {
  ll_marks *marks = session->marks;
  const ll_text *snapshot = marks && session->lab ? ll_history_move(&marks->history, direction) : NULL;
  if (!snapshot) return;
  marks->chosen = marks->typing = -1;
  marks->refusal = (ll_fault){0};
  ll_session_edit(session, ll_text_span(snapshot), LL_BY_USER);
}

static void write_mark(const ll_mark_list *list, const ll_mark *mark, ll_text *json) {
  const bool good = !mark->fault.code;
  ll_json_open(json, NULL, '{');
  ll_json_string(json, "kind", good ? ll_mark_kinds[mark->kind] : "");
  ll_json_string(json, "numbers", good ? ll_mark_numbers(mark).text : "");
  ll_json_string(json, "colour", good && mark->colour >= 0 ? ll_colour_names[mark->colour] : "");
  ll_json_string(json, "label", ll_mark_label(list, mark));
  ll_json_span(json, "text", mark->text);
  ll_fault_write(&mark->fault, "error", json);
  ll_text_char(json, '}');
}

void ll_tool_write(ll_session *session, ll_text *json) {
  const ll_marks *marks = ll_marks_of(session);
  json->failed |= !marks;
  if (!marks) return;
  ll_json_open(json, NULL, '{');
  ll_json_open(json, "marks", '[');
  for (size_t i = 0; i < marks->list.marks.count; i++) write_mark(&marks->list, &marks->list.marks.items[i], json);
  ll_text_char(json, ']');
  ll_json_number(json, "chosen", marks->chosen);
  ll_json_bool(json, "canUndo", ll_history_peek(&marks->history, -1));
  ll_json_bool(json, "canRedo", ll_history_peek(&marks->history, 1));
  ll_fault_write(&marks->refusal, "refusal", json);
  const ll_palette palette = ll_session_palette(session);
  ll_json_open(json, "swatches", '{');
  ll_json_number(json, "", palette.colours[LL_ACCENT]);
  for (int i = 0; ll_colour_names[i]; i++) ll_json_number(json, ll_colour_names[i], palette.colours[ll_colour_role(i)]);
  ll_text_put(json, "}}");
}
