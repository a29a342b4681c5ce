#include "base/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"

ll_fault ll_fault_about(ll_code code, ll_span text) {
  ll_fault fault = {.code = code};
  ll_span rest = text;
  // The quotation ends between characters, while there is still room for the longest one and an ellipsis.
  while (rest.at < rest.end && rest.at - text.at < (int)sizeof fault.text - 8) ll_span_take(&rest);
  size_t length = (size_t)(rest.at - text.at);
  // A NUL would end the quotation, so it becomes 0xFF, which reaches the shell as U+FFFD.
  for (size_t i = 0; i < length; i++) fault.text[i] = text.at[i] ? text.at[i] : '\xFF';
  if (rest.at < rest.end) memcpy(fault.text + length, "…", sizeof "…");
  return fault;
}

void ll_fault_write(const ll_fault *fault, const char *key, ll_text *json) {
  if (fault->code == LL_OK) return;
  ll_json_open(json, key, '{');
  ll_json_string(json, "code", fault->code);
  if (fault->reason) ll_json_string(json, "reason", fault->reason);
  if (fault->line) ll_json_number(json, "line", fault->line);
  if (fault->column) ll_json_number(json, "column", fault->column);
  if (fault->row) ll_json_number(json, "row", fault->row);
  ll_json_string(json, "text", fault->text);
  LL_RECORD(json, fault, LL_INT(a, fault->values[0]), LL_INT(b, fault->values[1]), LL_INT(c, fault->values[2]));
  ll_text_char(json, '}');
}

void ll_report_free(ll_report *report) {
  free(report->more_errors.items);
  free(report->notes.items);
  free(report->runs.items);
  free(report->skipped.items);
  *report = (ll_report){0};
}

void ll_report_out_of_memory(ll_report *report) { report->error = LL_FAULT(LL_OUT_OF_MEMORY, 0); }

void ll_report_error(ll_report *report, ll_fault fault) {
  if (!report->error.code || fault.code == LL_OUT_OF_MEMORY) report->error = fault;
  else if (report->more_errors.count + 1 < LL_MAX_ERRORS && !LL_PUSH(&report->more_errors, fault))
    ll_report_out_of_memory(report);
}

void ll_report_note(ll_report *report, ll_fault note) {
  if (!LL_PUSH(&report->notes, note)) ll_report_out_of_memory(report);
}

void ll_report_write(const ll_report *report, ll_text *json) {
  ll_json_open(json, "errors", '[');
  ll_fault_write(&report->error, NULL, json);
  for (size_t i = 0; i < report->more_errors.count; i++) ll_fault_write(&report->more_errors.items[i], NULL, json);
  ll_text_char(json, ']');
  ll_json_open(json, "notes", '[');
  for (size_t i = 0; i < report->notes.count; i++) ll_fault_write(&report->notes.items[i], NULL, json);
  ll_text_char(json, ']');
  ll_json_open(json, "runs", '[');
  for (size_t i = 0; i < report->runs.count; i++)
    LL_PRINT(json, i ? ",[#,#]" : "[#,#]", report->runs.items[i].row, report->runs.items[i].line);
  ll_text_char(json, ']');
  ll_json_open(json, "skipped", '[');
  for (size_t i = 0; i < report->skipped.count; i++)
    LL_PRINT(json, i ? ",[#,#]" : "[#,#]", report->skipped.items[i].start, report->skipped.items[i].end);
  ll_text_char(json, ']');
}
