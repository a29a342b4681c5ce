// Rows that stand one to a line or are joined by semicolons, under any titles and a count.
#include "read/forms/forms.h"
#include "read/page.h"
#include "read/plain_fast.h"

// A list is never one of these rows, nor their title.
bool ll_claims_rows(const ll_ledger *ledger, ll_claims *claims) {
  (void)ledger;
  return !claims->list.at;
}

void ll_read_rows(ll_ledger *ledger, const ll_claims *claims) {
  ll_page page = {.ledger = ledger};
  for (ll_span rest = ledger->input; rest.at < rest.end && !ledger->stopped;) {
    rest.at = ll_read_plain_rows(ledger, rest.at);
    if (ledger->stopped) break;
    const ll_span line = ll_take_line(&rest);
    if (ll_is_blank(line)) {
      if (line.at < line.end) ll_enter(ledger, &line, LL_SYNTAX);
    } else if (line.at != claims->header_line.at && ll_heads_page(ledger, line)) {
      if (!page.title.at) page.title = line;
      ll_enter(ledger, &line, LL_TITLE);
    } else {
      ll_read_line(&page, line);
    }
  }
  ll_close_page(&page);
}
