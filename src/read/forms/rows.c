// Rows that stand one to a line or are joined by semicolons, under any titles and a count.
#include "read/forms/forms.h"
#include "read/page.h"
#include "read/plain_fast.h"

// An input that holds a list is not of this form, since the list could be neither a row nor a title.
bool ll_looks_like_rows(const ll_ledger *ledger, ll_findings *findings) {
  (void)ledger;
  return !findings->list.at;
}

void ll_read_rows(ll_ledger *ledger, const ll_findings *findings) {
  ll_page page = {.ledger = ledger};
  for (ll_span rest = ledger->input; rest.at < rest.end && !ledger->stopped;) {
    if (!page.remark.at) rest.at = ll_read_plain_rows(ledger, rest.at);
    if (ledger->stopped) break;
    const ll_span line = ll_take_line(&rest);
    if (ll_is_blank(line)) {
      if (line.at < line.end) ll_enter(ledger, &line, LL_SYNTAX);
    } else if (line.at != findings->header_line.at && ll_is_title_above_rows(ledger, line)) {
      if (!page.title.at) page.title = line;
      ll_enter(ledger, &line, LL_TITLE);
    } else if (!ll_skip_remark(&page, line)) {
      ll_read_line(&page, line);
    }
  }
  ll_close_page(&page);
}
