#include "marks/list.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/names.h"

const char *const *const ll_mark_kinds = LL_NAMES(kind, "point", "cell", "text", "box", "arrow", "segment");

// Takes `start` off the span, if it is there.
static bool accept(ll_span *rest, const char *start) {
  const size_t length = strlen(start);
  if (ll_span_length(*rest) < length || memcmp(rest->at, start, length) != 0) return false;
  rest->at += length;
  return true;
}

static bool accept_space(ll_span *rest) {
  return accept(rest, " ") || accept(rest, "\n") || accept(rest, "\r") || accept(rest, "\t") || accept(rest, "\u00A0");
}

static void skip_spaces(ll_span *rest) {
  while (accept_space(rest)) {
  }
}

static bool at_end(ll_span rest) { return rest.at == rest.end || *rest.at == ';'; }

// A blog's editor may curl the quotes.
static bool at_quote(ll_span rest) { return accept(&rest, "\"") || accept(&rest, "“"); }

static ll_span take_word(ll_span *rest) {
  const char *start = rest->at;
  while (!at_end(*rest) && !at_quote(*rest) && !accept_space(&(ll_span){rest->at, rest->end})) rest->at++;
  return (ll_span){start, rest->at};
}

static ll_fault fault_of(ll_code code, ll_span text, int64_t value) {
  ll_fault fault = ll_fault_about(code, text);
  fault.values[1] = value;
  return fault;
}

static bool read_integer(ll_span *rest, ll_wide *value) {
  skip_spaces(rest);
  const bool negative = accept(rest, "-") || accept(rest, "−");
  const char *start = rest->at;
  for (*value = 0; rest->at < rest->end && *rest->at >= '0' && *rest->at <= '9'; rest->at++)
    *value = LL_MIN(*value * 10 + (*rest->at - '0'), (ll_wide)LL_MAX_NUMBER + 1);
  if (negative) *value = -*value;
  return rest->at > start;
}

static ll_fault read_place(ll_span *rest, ll_mark *mark) {
  const int wanted = mark->kind >= LL_BOX_MARK ? 4 : 2;
  ll_wide v[4] = {0};
  bool good = true, near = true;
  for (int i = 0; good && i < wanted; i++) {
    good = read_integer(rest, &v[i]);
    const bool joined = ll_span_length(take_word(&(ll_span){rest->at, rest->end})) > 0;
    skip_spaces(rest);
    good &= i + 1 < wanted ? accept(rest, ",") : !joined && !accept(rest, ",");
    near &= ll_abs(v[i] + (mark->kind == LL_CELL_MARK && v[i] > 0)) <= LL_MAX_NUMBER;
  }
  if (!good) return LL_FAULT(LL_BAD_MARK_NUMBERS, 0, wanted);
  if (!near) return LL_FAULT(LL_MARK_TOO_FAR, 0);
  mark->from = mark->to = (ll_point){(int64_t)v[0], (int64_t)v[1]};
  if (wanted == 4) mark->to = (ll_point){(int64_t)v[2], (int64_t)v[3]};
  if (mark->kind == LL_CELL_MARK) {
    mark->from = (ll_point){(int64_t)v[1], (int64_t)v[0]};
    mark->to = (ll_point){mark->from.x + 1, mark->from.y + 1};
  }
  return LL_FAULT(wanted == 4 && ll_same_point(mark->from, mark->to) ? LL_EMPTY_MARK : LL_OK, 0);
}

ll_fault ll_label_fault(ll_span label, size_t number) {
  int64_t length = 0;
  for (ll_span rest = label; rest.at < rest.end; length++) ll_span_take(&rest);
  if (length <= LL_MAX_LABEL) return (ll_fault){0};
  return LL_FAULT(LL_LABEL_TOO_LONG, (int64_t)number, LL_MAX_LABEL, length);
}

// A label with no closing quote is left in the span, so that the marks after it are still read.
static ll_fault read_label(ll_span *rest, ll_text *labels) {
  const size_t start = labels->count;
  ll_span ahead = *rest;
  const bool curled = accept(&ahead, "“");
  if (!curled) ahead.at++;
  while (!accept(&ahead, "\"") && !(curled && accept(&ahead, "”"))) {
    if (ahead.at == ahead.end) return LL_FAULT(LL_UNCLOSED_LABEL, 0);
    if (!accept(&ahead, "\\\"") && !accept(&ahead, "\\\\")) ahead.at++;
    ll_text_char(labels, ahead.at[-1] == '\n' || (uint8_t)ahead.at[-1] >= ' ' ? ahead.at[-1] : ' ');
  }
  *rest = ahead;
  return ll_label_fault((ll_span){ll_text_span(labels).at + start, ll_text_span(labels).end}, 0);
}

static ll_fault read_mark(ll_span *rest, ll_mark *mark, ll_text *labels) {
  const ll_span name = take_word(rest);
  const int kind = ll_span_find(name, ll_mark_kinds);
  if (kind < 0) return fault_of(LL_UNKNOWN_MARK, name, 0);
  mark->kind = (ll_mark_kind)kind;
  ll_fault fault = read_place(rest, mark);
  for (bool labelled = false; !fault.code && (skip_spaces(rest), !at_end(*rest));) {
    if (at_quote(*rest) && !labelled) {
      fault = read_label(rest, labels);
      labelled = true;
      continue;
    }
    const ll_span word = take_word(rest);
    const int colour = ll_colour_named(word);
    if (mark->colour >= 0 || (labelled && colour < 0)) return fault_of(LL_AFTER_MARK, word, 0);
    if (colour < 0) return fault_of(LL_UNKNOWN_COLOUR, word, 0);
    mark->colour = colour;
  }
  return fault;
}

// Skips what is left of a bad mark, and any whole label in it.
static void skip_mark(ll_span *rest, bool may_have_label) {
  for (; !at_end(*rest); rest->at++) {
    if (!may_have_label || !at_quote(*rest)) continue;
    read_label(rest, &(ll_text){.failed = true});
    may_have_label = false;
    if (at_end(*rest)) return;
  }
}

void ll_mark_list_free(ll_mark_list *list) {
  ll_text_free(&list->source);
  ll_text_free(&list->labels);
  free(list->marks.items);
  *list = (ll_mark_list){0};
}

static ll_mark take_mark(ll_span *rest, ll_text *labels) {
  ll_mark mark = {.colour = -1, .text.at = rest->at, .label = labels->count};
  mark.fault = read_mark(rest, &mark, labels);
  skip_mark(rest, labels->count == mark.label);
  ll_text_char(labels, '\0');
  mark.text.end = rest->at;
  while (mark.text.end > mark.text.at + 1 && (uint8_t)mark.text.end[-1] <= ' ') mark.text.end--;
  // A fault that names no word quotes the whole mark.
  if (!mark.fault.text[0]) memcpy(mark.fault.text, ll_fault_about(LL_OK, mark.text).text, sizeof mark.fault.text);
  return mark;
}

bool ll_mark_list_read(ll_mark_list *list, ll_span source) {
  ll_mark_list_free(list);
  ll_text_add(&list->source, source);
  bool stored = !list->source.failed;
  for (ll_span rest = ll_text_span(&list->source); stored;) {
    while (accept_space(&rest) || accept(&rest, ";")) {
    }
    if (rest.at == rest.end) break;
    if (list->marks.count == LL_MAX_MARKS) {
      list->fault = LL_FAULT(LL_TOO_MANY_MARKS, LL_MAX_MARKS + 1, LL_MAX_MARKS);
      break;
    }
    ll_mark mark = take_mark(&rest, &list->labels);
    mark.fault.values[0] = (int64_t)list->marks.count + 1;
    if (mark.fault.code && !list->fault.code) list->fault = mark.fault;
    stored = !list->labels.failed && LL_PUSH(&list->marks, mark);
  }
  if (!stored) ll_mark_list_free(list);
  return stored;
}

const char *ll_mark_label(const ll_mark_list *list, const ll_mark *mark) {
  return mark->fault.code ? "" : list->labels.items + mark->label;
}

ll_phrase ll_mark_numbers(const ll_mark *mark) {
  if (mark->kind == LL_CELL_MARK) return LL_PHRASE("#,#", mark->from.y, mark->from.x);
  return LL_PHRASE(mark->kind < LL_BOX_MARK ? "#,#" : "#,#,#,#", mark->from.x, mark->from.y, mark->to.x, mark->to.y);
}

static void write_mark(const ll_mark *mark, ll_span label, ll_text *out) {
  ll_text_put(out, ll_mark_kinds[mark->kind]);
  ll_text_char(out, ' ');
  ll_text_put(out, ll_mark_numbers(mark).text);
  if (mark->colour >= 0) {
    ll_text_char(out, ' ');
    ll_text_put(out, ll_colour_names[mark->colour]);
  }
  if (label.at == label.end) return;
  ll_text_put(out, " \"");
  for (; label.at < label.end; label.at++) {
    if (*label.at == '"' || *label.at == '\\') ll_text_char(out, '\\');
    ll_text_char(out, *label.at);
  }
  ll_text_char(out, '"');
}

void ll_mark_list_write(const ll_mark_list *list, size_t index, const ll_mark *mark, ll_span label, ll_text *out) {
  const size_t count = list->marks.count, start = out->count;
  for (size_t i = 0; i < LL_MAX(count, index + 1); i++) {
    if (i == index && !mark) continue;
    if (out->count > start) ll_text_put(out, "; ");
    if (i == index) write_mark(mark, label, out);
    else ll_text_add(out, list->marks.items[i].text);
  }
  if (list->fault.code == LL_TOO_MANY_MARKS)
    ll_text_add(out, (ll_span){list->marks.items[count - 1].text.end, ll_text_span(&list->source).end});
}
