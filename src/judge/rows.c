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

// What stands before a visible character, or at the end of a row.
typedef struct gap {
  int64_t spaces, all; // `all` counts the other blank and invisible characters too
} gap;

// Removes a gap, and then one visible character, which it returns; 0 at the end.
static uint32_t take_visible(ll_span *row, gap *before) {
  for (*before = (gap){0}; !ll_is_empty(*row); before->all++) {
    const char *start = row->at;
    const uint32_t character = ll_span_take(row);
    if (character > ' ' && character != 0x7F && ll_fold_peek(&(ll_span){start, row->at}) > ' ') return character;
    before->spaces += character == ' ';
  }
  return 0;
}

// The ways in which printing or copying changes gaps. Each changes all of them alike, which a wrong hole does not.
enum {
  REPLACED = 1,  // other blanks, such as NUL, stand for the spaces
  ADDED = 2,     // the spaces are right, with invisible characters among them
  SEPARATED = 4, // a blank follows every cell
  COLLAPSED = 8, // every run of spaces has become one
  DROPPED = 16,  // the spaces are gone, as NULs are from a terminal
  ANY_WAY = 31,
};

// Returns the ways that turn a gap of `due` spaces between two visible characters into this one.
static int ways_to(int64_t due, gap got) {
  return (got.all == due ? REPLACED : 0) | (got.spaces == due ? ADDED : 0) | (got.all == 2 * due + 1 ? SEPARATED : 0) |
         (got.all == LL_MIN(due, 1) ? COLLAPSED : 0) | (got.all == 0 ? DROPPED : 0);
}

static ll_span take_visible_row(ll_span *rest) {
  ll_span row = {rest->at, rest->at};
  for (ll_span probe = row; !ll_is_empty(*rest) && !take_visible(&probe, &(gap){0});)
    probe = row = ll_span_cut(rest, '\n');
  return row;
}

bool ll_only_blanks_differ(ll_span right, ll_span wrong) {
  int ways = ANY_WAY;
  bool has_gaps = false;
  while (!ll_is_empty(right) || !ll_is_empty(wrong)) {
    ll_span right_row = take_visible_row(&right), wrong_row = take_visible_row(&wrong);
    if (!ll_is_empty(wrong_row) && wrong_row.end[-1] == '\r') wrong_row.end--;
    for (bool is_first = true;; is_first = false) {
      gap due, got;
      const uint32_t character = take_visible(&right_row, &due);
      if (character != take_visible(&wrong_row, &got)) return false;
      // A blank before or after a row's stars may be the hole that is missing between them.
      if ((is_first || !character) && got.all > 0) ways &= ~DROPPED;
      if (!character) break;
      if (!is_first) ways &= ways_to(due.all, got);
      has_gaps |= due.all > 0;
    }
  }
  // In an answer with no gaps, any blank is one too many.
  return ways != 0 || !has_gaps;
}
