#include "marks/tool.h"

#include "base/limits.h"

static const ll_mark *mark_at(const ll_session *session, int index) {
  const ll_marks *marks = ll_marks_of(session);
  return index >= 0 && (size_t)index < marks->list.marks.count ? &marks->list.marks.items[index] : NULL;
}

void ll_tool_take(ll_session *session, ll_tool tool, ll_span colour) {
  ll_marks *marks = ll_marks_of(session);
  if (tool != LL_NO_TOOL && ll_step_hides_marks(session)) ll_session_edit(session, ll_span_of("step"), LL_BY_USER);
  if (tool == LL_NO_TOOL) marks->chosen = -1;
  if (marks->tool == LL_NO_TOOL && ll_session_model(session) && !marks->has_clip) {
    marks->kept_frame = ll_session_framing(session).rect;
    marks->keeps_frame = true;
  }
  marks->keeps_frame &= tool != LL_NO_TOOL;
  marks->tool = tool;
  marks->colour = ll_colour_named(colour);
  marks->has_first_tap = false;
  marks->refusal = (ll_fault){0};
  ll_session_clear_grip(session);
  if (ll_session_lab(session)) ll_session_refresh(session, LL_BY_USER);
}

void ll_tool_choose(ll_session *session, int index) {
  ll_marks_of(session)->chosen = mark_at(session, index) ? index : -1;
  ll_session_request_redraw(session);
}

bool ll_tool_put(ll_session *session, int index, const ll_mark *mark, ll_span label) {
  ll_marks *marks = ll_marks_of(session);
  marks->refusal = index == LL_MAX_MARKS ? LL_FAULT(LL_TOO_MANY_MARKS, index + 1, LL_MAX_MARKS)
                                         : ll_label_fault(label, (size_t)index + 1);
  if (marks->refusal.code) return false;
  ll_text text = {0};
  ll_mark_list_write(&marks->list, (size_t)index, mark, label, &text);
  if (text.count > 0 || text.failed) ll_state_adopt(ll_session_editable_keys(session), "marks", &text);
  else ll_state_clear(ll_session_editable_keys(session), "marks");
  ll_text_free(&text);
  return true;
}

// Typing in one label is one edit.
static void edit(ll_session *session, int index, const ll_mark *mark, ll_span label, bool typing) {
  ll_marks *marks = ll_marks_of(session);
  if (!typing || marks->typed_label != index) ll_session_end_edit(session);
  marks->typed_label = typing ? index : -1;
  if (ll_tool_put(session, index, mark, label) && ll_session_lab(session))
    ll_session_refresh(session, typing ? LL_BY_TYPING : LL_BY_USER);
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
  edit(session, index, &coloured, ll_span_of(ll_mark_label(&ll_marks_of(session)->list, mark)), false);
}

void ll_tool_remove(ll_session *session, int index) {
  if (!mark_at(session, index)) return;
  int *chosen = &ll_marks_of(session)->chosen;
  *chosen = *chosen == index ? -1 : *chosen - (*chosen > index);
  edit(session, index, NULL, ll_span_of(""), false);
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
  ll_json_open(json, NULL, '{');
  ll_json_open(json, "marks", '[');
  for (size_t i = 0; i < marks->list.marks.count; i++) write_mark(&marks->list, &marks->list.marks.items[i], json);
  ll_text_char(json, ']');
  ll_json_number(json, "chosen", marks->chosen);
  ll_fault_write(&marks->refusal, "refusal", json);
  const ll_palette palette = ll_session_palette(session);
  ll_json_number(json, "paper", palette.colours[LL_PAPER]);
  ll_json_open(json, "swatches", '{');
  ll_json_number(json, "", palette.colours[LL_ACCENT]);
  for (int i = 0; ll_colour_names[i]; i++) ll_json_number(json, ll_colour_names[i], palette.colours[ll_colour_role(i)]);
  ll_text_put(json, "}}");
}
