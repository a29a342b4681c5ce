#include "marks/rows.h"

#include <stdlib.h>

// Rows that have moved are looked for among only so many, since that compares each with each.
enum { MOST_SEARCHED = 1000 };

bool ll_split(ll_span text, char separator, ll_spans *parts) {
  parts->count = 0;
  while (text.at < text.end) {
    const ll_span part = ll_span_trim(ll_span_cut(&text, separator));
    if (!LL_PUSH(parts, part)) return false;
  }
  return true;
}

ll_span ll_part_at(const ll_spans *parts, int index) {
  return index >= 0 && (size_t)index < parts->count ? parts->items[index] : ll_span_of("");
}

ll_span ll_row_label(ll_span row) { return ll_span_has(row, ':') ? ll_span_cut(&row, ':') : ll_span_of(""); }

ll_span ll_row_body(ll_span row) {
  if (ll_span_has(row, ':')) ll_span_cut(&row, ':');
  return ll_span_trim(row);
}

static bool same_row(const ll_spans *before, int was, const ll_spans *now, int is) {
  return ll_span_equals(ll_part_at(before, was), ll_part_at(now, is));
}

int *ll_trace_rows(const ll_spans *before, const ll_spans *now) {
  int *sources = malloc((now->count + 1) * sizeof *sources);
  if (!sources) return NULL;
  int first = 0, old_end = (int)before->count, end = (int)now->count;
  for (; first < LL_MIN(old_end, end) && same_row(before, first, now, first); first++) sources[first] = first;
  while (first < LL_MIN(old_end, end) && same_row(before, old_end - 1, now, end - 1)) sources[--end] = --old_end;
  for (int row = first; row < end; row++) sources[row] = -1;
  if (LL_MAX(old_end, end) - first > MOST_SEARCHED) return sources;

  bool taken[MOST_SEARCHED] = {false};
  for (int row = first; row < end; row++) {
    int was = first;
    while (was < old_end && (taken[was - first] || !same_row(before, was, now, row))) was++;
    if (was < old_end) sources[row] = was, taken[was - first] = true;
  }
  for (int row = first; row < end && end == old_end; row++)
    if (sources[row] < 0 && !taken[row - first]) sources[row] = row;
  return sources;
}
