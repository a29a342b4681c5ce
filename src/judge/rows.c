#include "judge/rows.h"

#include "read/fold.h"

ll_span ll_trimmed(ll_span text) {
  while (text.at < text.end && ll_is_one_of((uint8_t)text.end[-1], " \t\r\n")) text.end--;
  return text;
}

ll_span ll_take_row(ll_span *rest) { return ll_trimmed(ll_span_cut(rest, '\n')); }

bool ll_is_empty(ll_span text) { return text.at == text.end; }

ll_extent ll_extent_of(ll_span text) {
  ll_extent extent = {0, 0};
  for (; !ll_is_empty(text); extent.rows++) {
    const ll_span row = ll_take_row(&text);
    int64_t length = 0;
    for (const char *at = row.at; at < row.end; at++) length += (*at & 0xC0) != 0x80;
    extent.columns = LL_MAX(extent.columns, length);
  }
  return extent;
}

bool ll_rows_agree(ll_span right, ll_span wrong, bool (*explains)(ll_span, ll_span)) {
  while (!ll_is_empty(right) && !ll_is_empty(wrong)) {
    const ll_span a = ll_take_row(&right), b = ll_take_row(&wrong);
    if (!ll_span_equals(a, b) && !(explains && explains(a, b))) return false;
  }
  return ll_is_empty(right) && ll_is_empty(wrong);
}

// Removes blank and invisible characters, and then one visible one, which it returns; 0 at the end.
static uint32_t take_visible(ll_span *row, int *blanks) {
  for (*blanks = 0; !ll_is_empty(*row); ++*blanks) {
    const char *start = row->at;
    const uint32_t character = ll_span_take(row);
    if (character > ' ' && character != 0x7F && ll_fold_peek(&(ll_span){start, row->at}) > ' ') return character;
  }
  return 0;
}

// Tells whether the visible characters are the same, and the gaps have only grown or only shrunk. A gap that moved is a
// real mistake.
static bool differs_invisibly(ll_span right, ll_span wrong) {
  bool grew = false, shrank = false;
  for (;;) {
    int right_gap, wrong_gap;
    const uint32_t character = take_visible(&right, &right_gap);
    if (character != take_visible(&wrong, &wrong_gap)) return false;
    if (!character) return !(grew && shrank);
    grew |= wrong_gap > right_gap;
    shrank |= wrong_gap < right_gap;
  }
}

static ll_span take_visible_row(ll_span *rest) {
  ll_span row = {rest->at, rest->at};
  for (ll_span probe = row; !ll_is_empty(*rest) && !take_visible(&probe, &(int){0});) probe = row = ll_take_row(rest);
  return row;
}

bool ll_only_blanks_differ(ll_span right, ll_span wrong) {
  while (!ll_is_empty(right) || !ll_is_empty(wrong)) {
    const ll_span row = take_visible_row(&right);
    if (!differs_invisibly(row, take_visible_row(&wrong))) return false;
  }
  return true;
}
