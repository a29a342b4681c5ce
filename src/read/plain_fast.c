#include "read/plain_fast.h"

// Reads up to ten digits. Returns NULL at a leading zero, since that number may be a group of thousands.
static const char *read_integer(const char *at, const char *end, int64_t *value) {
  bool negative = at < end && *at == '-';
  const char *start = at += negative;
  int64_t size = 0;
  for (; at < end && at - start < 10 && *at >= '0' && *at <= '9'; at++) size = size * 10 + (*at - '0');
  *value = negative ? -size : size;
  return at == start || (*start == '0' && at - start > 1) ? NULL : at;
}

const char *ll_read_plain_rows(ll_ledger *ledger, const char *at) {
  const char *end = ledger->input.end, *start = at;
  const int width = ledger->format->width;
  ll_row row = {.values = {{0, 1}, {0, 1}, {0, 1}}};
  while (at < end && !ledger->stopped) {
    const char *next = at;
    for (int i = 0; i < width; i++) {
      if (i > 0 && (next == end || *next++ != ' ')) return at;
      if (!(next = read_integer(next, end, &row.values[i].top))) return at;
    }
    row.text = (ll_span){at, next};
    next += next < end && *next == '\r';
    if (next == end || *next++ != '\n') return at;
    row.error.code = LL_OK;
    // Between these rows stands only a line's end, so only the first needs its gap checked and its line counted.
    if (at == start) {
      ll_enter(ledger, &row.text, LL_VALUE);
      if (ledger->report) ll_count_position(ledger, &ledger->position, at);
    }
    ledger->entered = row.text.end;
    ll_give_row(ledger, &row);
    ledger->position = (ll_position){at = next, ledger->position.line + 1, 1};
  }
  return at;
}
