#include "read/reader.h"

#include "base/limits.h"
#include "read/emphasis.h"
#include "read/forms/forms.h"
#include "read/page.h"
#include "read/sample.h"

// If no form can read the input, the error is that of the first form that it looks like.
static const struct {
  bool (*looks_like)(const ll_ledger *ledger, ll_findings *findings);
  void (*read)(ll_ledger *ledger, const ll_findings *findings);
} forms[] = {
    {ll_looks_like_columns, ll_read_columns},
    {ll_looks_like_list, ll_read_list},
    {ll_looks_like_table, ll_read_table},
    {ll_looks_like_rows, ll_read_rows},
};

static void read_as(int form, ll_ledger *ledger, const ll_findings *findings) {
  forms[form].read(ledger, findings);
  ll_close_ledger(ledger);
}

// Reads the input without reporting anything. The result has no rows if there was an error.
static ll_ledger try_reading(int form, ll_reading reading, const ll_ledger *ledger, const ll_findings *findings) {
  ll_ledger trial = *ledger;
  trial.report = NULL;
  trial.reading = reading;
  read_as(form, &trial, findings);
  if (trial.failed) trial.rows = 0;
  return trial;
}

// What runs down the starts of all the rows gives them a second reading. If both are valid and differ, the input is
// refused. If only the numbered one is valid it is taken, given three rows: two could start with 1 and 2 by chance.
static void choose_reading(int form, ll_ledger *ledger, const ll_findings *findings) {
  // A size is never negative or fractional, and a third column beside two sizes is as likely to be their answer.
  if (ledger->format->sizes) return;
  // Such rows have a line each. A trial would scan the whole of one long line just to fail at its first row.
  const ll_span start = {ledger->input.at,
                         ledger->input.at + LL_MIN(ll_span_length(ledger->input), (size_t)LL_HEADING_BYTES)};
  if (start.end < ledger->input.end && !ll_span_has(start, '\n') && !ll_span_has(start, '\r')) return;
  for (ll_reading reading = LL_AS_NUMBERED; reading <= LL_AS_BULLETED; reading++) {
    const ll_ledger second = try_reading(form, reading, ledger, findings);
    if (second.rows < 2) continue;
    const ll_ledger first = try_reading(form, LL_AS_WRITTEN, ledger, findings);
    if (first.rows == 0 && second.rows > 2) ledger->reading = reading;
    if (first.rows > 0 && first.rows_hash != second.rows_hash)
      ll_doubt(ledger, LL_AMBIGUOUS_MARKER, reading == LL_AS_NUMBERED ? LL_MAY_BE_NUMBERED : LL_MAY_BE_BULLETED,
               &first.first_row);
  }
}

// The forms are tried from the last to the first. If no other can read the input, the first reads it without a trial.
static void read_input(ll_ledger *ledger) {
  ll_findings findings = {0};
  int candidates[LL_COUNT(forms)], count = 0, chosen = -1;
  for (int form = 0; form < LL_COUNT(forms); form++)
    if (forms[form].looks_like(ledger, &findings)) candidates[count++] = form;
  uint64_t rows_hash = 0;
  while (count-- > 0 && (count > 0 || chosen >= 0)) {
    const ll_ledger trial = try_reading(candidates[count], LL_AS_WRITTEN, ledger, &findings);
    if (trial.rows == 0) continue;
    if (chosen >= 0 && trial.rows_hash != rows_hash) {
      ll_refuse_text(ledger, LL_AMBIGUOUS_FORM, &(ll_span){ll_first_token(ledger->input).text.at, ledger->input.end});
      return;
    }
    chosen = candidates[count];
    rows_hash = trial.rows_hash;
  }
  if (chosen < 0) chosen = candidates[0];
  if (forms[chosen].read == ll_read_rows) choose_reading(chosen, ledger, &findings);
  if (!ledger->failed) read_as(chosen, ledger, &findings);
}

bool ll_read(ll_span input, const ll_format *format, void *context, ll_report *report) {
  if (ll_span_length(input) > LL_MAX_INPUT) {
    ll_report_error(report, LL_FAULT(LL_INPUT_TOO_LONG, LL_MAX_INPUT));
    return false;
  }
  ll_ledger ledger = {.format = format, .context = context, .report = report, .of_link = report->of_link};
  ll_span invisible = input;
  ll_skip_invisible(&input); // a byte order mark before a space would count as a cell
  for (; invisible.at < input.at; ll_span_take(&invisible)) ledger.skipped_to.offset++;
  ledger.typed = input.at;
  ll_text masked = {0};
  ll_mask_emphasis(input, &masked);
  if (masked.failed) {
    ll_report_out_of_memory(report);
    return false;
  }
  if (masked.count) input = ll_text_span(&masked);
  const ll_sample sample = ll_split_sample(format, input);
  ledger.whole = input;
  ledger.input = (ll_span){input.at, sample.output};
  ledger.entered = ledger.skipped_to.at = input.at;
  read_input(&ledger);
  if (sample.second.at && !ledger.terminated) ll_refuse_text(&ledger, LL_TWO_LISTS, &sample.second);
  if (!ledger.failed) ll_enter_to(&ledger, input.end, sample.second.at ? LL_AFTER_END : LL_OUTPUT);
  if (ledger.rows == 0 && !ledger.terminated && !ledger.failed)
    ll_refuse(&ledger, (ll_input_error){LL_EMPTY, {input.at, input.at}, .values = {0}});
  ll_text_free(&masked);
  return !ledger.stopped;
}
