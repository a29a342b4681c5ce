#include "read/reader.h"

#include "base/limits.h"
#include "read/emphasis.h"
#include "read/forms/forms.h"
#include "read/sample.h"

// Where none can account for the input, the first that claims it says why.
static const struct {
  bool (*claims)(const ll_ledger *ledger, ll_claims *claims);
  void (*read)(ll_ledger *ledger, const ll_claims *claims);
} forms[] = {
    {ll_claims_columns, ll_read_columns},
    {ll_claims_list, ll_read_list},
    {ll_claims_table, ll_read_table},
    {ll_claims_rows, ll_read_rows},
};

static void read_as(int form, ll_ledger *ledger, const ll_claims *claims) {
  forms[form].read(ledger, claims);
  ll_close_ledger(ledger);
}

// Tries the forms from the last to the first, which needs no trial unless another can account for the input.
static void read_input(ll_ledger *ledger) {
  ll_claims claims = {0};
  int claimed[LL_COUNT(forms)], count = 0, chosen = -1;
  for (int form = 0; form < LL_COUNT(forms); form++)
    if (forms[form].claims(ledger, &claims)) claimed[count++] = form;
  uint64_t digest = 0;
  while (count-- > 0 && (count > 0 || chosen >= 0)) {
    ll_ledger trial = *ledger;
    trial.report = NULL;
    read_as(claimed[count], &trial, &claims);
    if (trial.failed || trial.rows == 0) continue;
    if (chosen >= 0 && trial.digest != digest) {
      ll_refuse(ledger,
                (ll_trouble){LL_AMBIGUOUS_FORM, {ll_scan(ledger->input).token.text.at, ledger->input.end}, {0}});
      return;
    }
    chosen = claimed[count];
    digest = trial.digest;
  }
  read_as(chosen < 0 ? claimed[0] : chosen, ledger, &claims);
}

bool ll_read(ll_span input, const ll_format *format, void *context, ll_report *report) {
  if (ll_span_length(input) > LL_MAX_INPUT) {
    ll_report_error(report, LL_FAULT(LL_INPUT_TOO_LONG, LL_MAX_INPUT));
    return false;
  }
  ll_ledger ledger = {.format = format, .context = context, .report = report};
  ll_span invisible = input;
  ll_skip_invisible(&input); // a byte order mark before a space would count as a cell
  for (; invisible.at < input.at; ll_span_take(&invisible)) ledger.dimmed.offset++;
  ledger.typed = input.at;
  ll_text masked = {0};
  ll_mask_emphasis(input, &masked);
  if (masked.failed) {
    ll_report_error(report, LL_FAULT(LL_OUT_OF_MEMORY, 0));
    return false;
  }
  if (masked.count) input = ll_text_span(&masked);
  const ll_sample sample = ll_split_sample(format, input);
  ledger.whole = input;
  ledger.input = (ll_span){input.at, sample.output};
  ledger.entered = ledger.dimmed.at = input.at;
  read_input(&ledger);
  if (sample.second.at && !ledger.terminated) ll_refuse_text(&ledger, LL_TWO_LISTS, &sample.second);
  if (!ledger.failed) ll_enter_to(&ledger, input.end, sample.second.at ? LL_AFTER_END : LL_OUTPUT);
  if (ledger.rows == 0 && !ledger.terminated && !ledger.failed)
    ll_refuse(&ledger, (ll_trouble){LL_EMPTY, {input.at, input.at}, {0}});
  ll_text_free(&masked);
  return !ledger.stopped;
}
