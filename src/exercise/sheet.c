#include "exercise/sheet.h"

enum { MOST_CHECKS = 9999 };

ll_sheet ll_sheet_for(ll_question question) { return (ll_sheet){.tried.question = question, .draft = true}; }

// A cell is written as row,column, which is y,x. This swap serves for both reading and writing.
static ll_point in_text_order(const ll_lab *lab, ll_point place) {
  return lab->picks_cells ? (ll_point){place.y, place.x} : place;
}

static bool read_answer(ll_try *tried, const ll_lab *lab, ll_span item) {
  ll_wide values[2];
  const int count = ll_span_integers(item, values, 2);
  if (tried->question.typed) {
    if (count != 1 || values[0] < 0 || tried->counted) return false;
    tried->count = values[0];
    tried->counted = true;
    return true;
  }
  if (count != 2 || ll_max_abs(values[0], values[1]) > INT64_MAX) return false;
  const ll_point place = in_text_order(lab, (ll_point){(int64_t)values[0], (int64_t)values[1]});
  if (!ll_on_board(&tried->question, place)) return false;
  if (!ll_is_marked(tried, place)) ll_toggle_mark(tried, place);
  return true;
}

static bool read_item(ll_sheet *sheet, const ll_lab *lab, ll_span item) {
  while (item.at < item.end && *item.at == ' ') item.at++;
  ll_span value = item;
  ll_wide checks;
  if (ll_span_is(item, "draft")) sheet->draft = true;
  else if (ll_span_is(item, "peeked")) sheet->peeked = true;
  else if (!ll_span_is(ll_span_cut(&value, '='), "checks")) return read_answer(&sheet->tried, lab, item);
  else if (ll_span_integers(value, &checks, 1) && checks >= 1) sheet->checks = (int)LL_MIN(checks, MOST_CHECKS);
  else return false;
  return true;
}

bool ll_sheet_read(ll_sheet *sheet, const ll_lab *lab, ll_span text) {
  ll_sheet read = *sheet;
  read.draft = text.at == text.end;
  while (text.at < text.end)
    if (!read_item(&read, lab, ll_span_cut(&text, ';'))) return false;
  if (!read.draft && read.tried.question.typed && !read.tried.counted) return false;
  read.checks = LL_MAX(read.checks, !read.draft);
  *sheet = read;
  return true;
}

static void add_item(ll_text *out, ll_phrase item) {
  if (out->count > 0) ll_text_char(out, ';');
  ll_text_put(out, item.text);
}

void ll_sheet_write(const ll_sheet *sheet, const ll_lab *lab, ll_text *out) {
  const ll_try *tried = &sheet->tried;
  LL_EACH_PLACE(place, &tried->question) {
    if (ll_is_marked(tried, place))
      add_item(out, LL_PHRASE("#,#", in_text_order(lab, place).x, in_text_order(lab, place).y));
  }
  if (tried->counted) add_item(out, LL_PHRASE("#", tried->count));
  if (sheet->checks > 0) add_item(out, LL_PHRASE("checks=#", LL_MIN(sheet->checks, MOST_CHECKS)));
  if (sheet->draft) add_item(out, (ll_phrase){"draft"});
  if (sheet->peeked) add_item(out, (ll_phrase){"peeked"});
}

void ll_sheet_grade(ll_sheet *sheet, const ll_lab_exercise *rules, const void *model) {
  ll_try *tried = &sheet->tried;
  tried->error = LL_TRY_RIGHT;
  if (sheet->draft) return;
  if (tried->question.typed) {
    if (tried->count != rules->count(model)) tried->error = LL_MISCOUNT;
    return;
  }
  LL_EACH_PLACE(place, &tried->question) {
    const bool marked = ll_is_marked(tried, place);
    if (marked == rules->has(model, place) || (!marked && tried->error)) continue;
    tried->error = marked ? LL_EXTRA_PLACE : LL_MISSED_PLACE;
    tried->place = place;
    if (marked) return;
  }
}

bool ll_sheet_is_right(const ll_sheet *sheet) { return !sheet->draft && !sheet->tried.error; }
