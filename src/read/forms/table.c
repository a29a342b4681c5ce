// A header with cells under it: CSV, a copy from a spreadsheet, Markdown, or a data frame as it prints.
#include "read/cells.h"
#include "read/forms/forms.h"
#include "read/page.h"
#include "read/tuples.h"
#include "read/words.h"

static bool is_empty(ll_span cell) { return ll_first_token(cell).kind == LL_END; }

static int count_filled(ll_span line, char separator) {
  int filled = 0;
  while (line.at < line.end) filled += !is_empty(ll_take_cell(&line, separator));
  return filled;
}

// A data frame prints an index that has no name. It stands left of the header's first name, or starts at 0.
static bool starts_with_index(const ll_header *header, ll_span names, ll_span row) {
  const ll_span index = ll_first_token(row).text;
  return index.end - row.at < ll_first_token(names).text.at - names.at || (!header->numbered && ll_span_is(index, "0"));
}

static bool has_spaced_comma(ll_span line) {
  ll_take_cell(&line, ',');
  return ll_starts_with(&line, " ");
}

// Whether a line of words is the header of the `row` under it, rather than a title.
static bool heads(const ll_format *format, ll_header *header, ll_span names, ll_span row) {
  const bool spaces = header->separator == ' ';
  const int filled = count_filled(ll_unquoted(row), header->separator);
  const bool one_more = filled == header->filled + 1;
  if (one_more && spaces && header->telling && !header->trouble.code && starts_with_index(header, names, row)) {
    header->cells++;
    for (int column = 0; column < format->width; column++) header->places[column]++;
    return true;
  }
  if (header->numbered) return one_more && !spaces && header->cells == filled && !header->trouble.code;
  if (header->named == format->width)
    return !spaces || header->filled == format->width || filled == header->filled ||
           (header->moved && header->filled == format->width + 1);
  if (ll_span_has(row, '=')) return false; // equations and named cells need no header
  if (header->foreign && has_spaced_comma(names) && !has_spaced_comma(row)) return false; // a sentence's commas
  if (!header->trouble.code && header->filled > 1 && !spaces) return true;
  return filled == header->filled && filled >= (spaces ? format->width : 2) && (!spaces || header->telling);
}

bool ll_claims_table(const ll_ledger *ledger, ll_claims *claims) {
  const ll_format *format = ledger->format;
  const size_t length = LL_MIN(ll_span_length(ledger->input), (size_t)LL_HEADING_BYTES);
  ll_span rest = {ledger->input.at, ledger->input.at + length}, names = {0};
  ll_header header = {0};
  while (!claims->list.at && rest.at < rest.end) {
    const ll_span line = ll_take_line(&rest);
    if (ll_is_blank(line)) continue;
    ll_header next;
    const bool is_words = ll_read_header(format, line, &next) && !(names.at && next.numbered);
    const bool is_count = format->batch && !names.at && count_filled(line, ' ') == 1 && !ll_span_has(line, ',') &&
                          ll_first_token(line).kind == LL_NUMBER;
    const bool is_title = ll_heads_page(ledger, line);
    // A header that names every column stands, whatever follows it.
    if (names.at && ((!is_words && !is_title) || header.named == format->width) &&
        heads(format, &header, names, line)) {
      claims->header_line = names;
      claims->header = header;
      return true;
    }
    if (!is_words && !is_title && !is_count) return false;
    if (is_words) header = next;
    names = is_words ? line : (ll_span){0};
  }
  // A table may have no rows yet.
  claims->header_line = names;
  claims->header = header;
  return names.at && (names.end < rest.end || rest.end == ledger->input.end) && header.named == format->width;
}

static void read_cell(ll_row *row, const ll_format *format, ll_span text, int width, ll_ratio *values) {
  ll_scanner scanner = ll_scan(text);
  ll_read_cells(&scanner, format, width, values);
  if (scanner.token.kind != LL_END) ll_fail_here(&scanner);
  if (!row->trouble.code) row->trouble = scanner.trouble;
}

// Returns whether the row is labelled with a column's name, though the header does not say where the columns are.
static bool read_row(ll_page *page, const ll_header *header, ll_span line) {
  ll_ledger *ledger = page->ledger;
  const ll_format *format = ledger->format;
  ll_row row = {.text = line};
  int cells = 0, found = 0;
  bool is_odd = false;
  const ll_token label = ll_first_token(line);
  const bool labelled = header->named < format->width && ll_column_within(format, &label) >= 0;
  if (labelled && header->cells > format->width && !ll_may_label(ledger, &label))
    row.trouble = (ll_trouble){LL_LONE_COLUMN, label.text, {0}};
  if (header->cells == format->width) {
    read_cell(&row, format, line, found = format->width, row.values);
    ll_reorder(format, header, row.values);
    ll_enter(ledger, &line, LL_VALUE);
    line.at = line.end;
  }
  for (int place = 0; line.at < line.end; place++) {
    const ll_span cell = ll_take_cell(&line, header->separator);
    ll_fate fate = LL_OTHER_COLUMN;
    if (!is_empty(cell)) cells = place + 1;
    for (int column = 0; column < format->width && cells > place; column++) {
      if (header->places[column] != place) continue;
      read_cell(&row, format, cell, 1, &row.values[column]);
      fate = LL_VALUE;
      found++;
    }
    if (fate != LL_VALUE && found == 0 && cell.at <= label.text.at) is_odd = ll_is_odd_label(&page->markers, cell);
    ll_enter(ledger, &cell, fate);
  }
  if (!row.trouble.code && cells > header->cells)
    row.trouble = (ll_trouble){LL_WRONG_COUNT, row.text, {cells, header->cells}};
  if (!row.trouble.code && found < format->width)
    row.trouble = (ll_trouble){LL_WRONG_COUNT, row.text, {found, format->width}};
  // With a weight for each column, so that only a total of every one has the same sum.
  uint64_t sum = 0;
  for (int column = 0; column < format->width; column++) sum = sum * 0x9E3779B1U + (uint64_t)row.values[column].top;
  if (is_odd && sum == page->sum) ll_refuse_text(ledger, LL_UNEXPECTED, &label.text);
  else if (is_odd) ll_note(ledger, LL_SKIPPED_COLUMNS, &row.text);
  page->sum += sum;
  ll_hand_row(ledger, &row);
  return labelled;
}

void ll_read_table(ll_ledger *ledger, const ll_claims *claims) {
  const ll_format *format = ledger->format;
  const ll_header *header = &claims->header;
  const ll_span names = claims->header_line;
  ll_page page = {.ledger = ledger};
  int labelled = 0;
  if (header->trouble.code) {
    ll_refuse(ledger, header->trouble);
    return;
  }
  for (ll_span rest = ledger->input; rest.at < rest.end && !ledger->stopped;) {
    const ll_span line = ll_take_line(&rest);
    if (line.at == line.end) continue;
    if (line.at == names.at) {
      // Letters of the writer's own are taken in order, and so decide nothing.
      ll_enter(ledger, &line, header->named < format->width ? LL_TITLE : LL_SYNTAX);
      if (header->filled > format->width || (header->separator == ' ' && header->cells > format->width))
        ll_note(ledger, LL_SKIPPED_COLUMNS, &line);
    } else if (ll_is_blank(line)) {
      ll_enter(ledger, &line, LL_SYNTAX);
    } else if (line.at < names.at && ll_heads_page(ledger, line)) {
      ll_enter(ledger, &line, LL_TITLE);
    } else if (line.at < names.at || (header->cells == format->width && ll_span_has(line, '='))) {
      ll_read_line(&page, line);
    } else {
      labelled += read_row(&page, header, line);
    }
  }
  if (labelled == ledger->rows && labelled == format->width && !ledger->failed)
    ll_refuse_text(ledger, LL_AMBIGUOUS_FORM, &names);
  ll_close_page(&page);
}
