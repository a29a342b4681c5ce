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

// Words that are not known may still be a header, if there is one above each number. A sentence or a heading is not.
static bool has_word_for_each(const ll_format *format, ll_span names, ll_span row) {
  ll_scanner words = ll_scan(names), numbers = ll_scan(row);
  ll_accept_all(&numbers, "0+-");
  ll_span gap = {names.end, row.at};
  ll_take_line(&gap);
  // After a blank line, at least one of the words must be known as a name.
  bool fits = gap.at == gap.end;
  for (; ll_at(&words, "a0()"); ll_advance(&words)) fits |= ll_column_within(format, &words.token) != LL_UNNAMED;
  return fits && words.token.kind == LL_END && numbers.token.kind == LL_END && !ll_is_known_heading(format, names);
}

// Whether a line of words is the header of the `row` under it, rather than a title.
static bool is_header(const ll_ledger *ledger, ll_header *header, ll_span names, ll_span row) {
  const ll_format *format = ledger->format;
  const bool spaces = header->separator == ' ';
  const int filled = count_filled(ll_unquoted(row), header->separator);
  const bool one_more = filled == header->filled + 1;
  if (one_more && spaces && header->is_recognised && !header->error.code && starts_with_index(header, names, row)) {
    header->cells++;
    for (int column = 0; column < format->width; column++) header->places[column]++;
    return true;
  }
  if (header->numbered) return one_more && !spaces && header->cells == filled && !header->error.code;
  if (header->named == format->width)
    return !spaces || header->filled == format->width || filled == header->filled ||
           (header->moved && header->filled == format->width + 1);
  if (ll_span_has(row, '=')) return false; // equations and named cells need no header
  if (header->all_unknown && has_spaced_comma(names) && !has_spaced_comma(row)) return false; // a sentence's commas
  // Names that only give an order, such as `row,col`, are a title above rows that are not split into cells.
  if (!spaces && header->named == 0 && filled == 1 && ll_is_title(format, names)) return false;
  if (!header->error.code && header->filled > 1 && !spaces) return true;
  if (filled != header->filled || filled < (spaces ? format->width : 2)) return false;
  return !spaces || header->is_recognised || (!ledger->of_link && has_word_for_each(format, names, row));
}

bool ll_looks_like_table(const ll_ledger *ledger, ll_findings *findings) {
  const ll_format *format = ledger->format;
  const size_t length = LL_MIN(ll_span_length(ledger->input), (size_t)LL_HEADING_BYTES);
  ll_span rest = {ledger->input.at, ledger->input.at + length}, names = {0};
  ll_header header = {0};
  while (!findings->list.at && rest.at < rest.end) {
    const ll_span line = ll_take_line(&rest);
    if (ll_is_blank(line)) continue;
    ll_header next;
    const bool is_words = ll_read_header(format, line, &next) && !(names.at && next.numbered);
    const bool is_count = format->batch && !names.at && count_filled(line, ' ') == 1 && !ll_span_has(line, ',') &&
                          ll_first_token(line).kind == LL_NUMBER;
    const bool is_title = ll_is_title_above_rows(ledger, line);
    // A line that names every column is the header, whatever follows it.
    if (names.at && ((!is_words && !is_title) || header.named == format->width) &&
        is_header(ledger, &header, names, line)) {
      findings->header_line = names;
      findings->header = header;
      return true;
    }
    if (!is_words && !is_title && !is_count) return false;
    if (is_words) header = next;
    names = is_words ? line : (ll_span){0};
  }
  // A table may have no rows yet.
  findings->header_line = names;
  findings->header = header;
  return names.at && (names.end < rest.end || rest.end == ledger->input.end) && header.named == format->width;
}

static void read_cell(ll_row *row, const ll_format *format, ll_span text, int width, ll_ratio *values) {
  ll_scanner scanner = ll_scan(text);
  ll_read_cells(&scanner, format, width, values);
  if (scanner.token.kind != LL_END) ll_fail_here(&scanner, LL_WANTS_ROW_END);
  if (!row->error.code) row->error = scanner.error;
}

// Returns whether the row is labelled with a column's name, though the header does not say where the columns are.
static bool read_row(ll_page *page, const ll_header *header, ll_span line) {
  ll_ledger *ledger = page->ledger;
  const ll_format *format = ledger->format;
  ll_row row = {.text = line};
  int cells = 0, found = 0;
  bool breaks_numbering = false;
  ll_scanner start = ll_scan(line);
  ll_accept_all(&start, ",;|");
  const ll_token label = ll_first_token(line), first = start.token;
  const char *first_value = line.at;
  const bool labelled = header->named < format->width && ll_column_within(format, &label) >= 0;
  if (labelled && header->cells > format->width && !ll_may_label(ledger, &label))
    row.error = (ll_input_error){LL_LONE_COLUMN, label.text, .values = {0}};
  if (header->cells == format->width) {
    read_cell(&row, format, line, found = format->width, row.values);
    ll_reorder(format, header, row.values);
    ll_enter(ledger, &line, LL_VALUE);
    line.at = line.end;
  }
  for (int place = 0; line.at < line.end; place++) {
    const ll_span cell = ll_take_cell(&line, header->separator);
    ll_text_role role = LL_OTHER_COLUMN;
    if (!is_empty(cell)) cells = place + 1;
    for (int column = 0; column < format->width && cells > place; column++) {
      if (header->places[column] != place) continue;
      read_cell(&row, format, cell, 1, &row.values[column]);
      role = LL_VALUE;
      if (found++ == 0) first_value = cell.at;
    }
    if (role != LL_VALUE && found == 0 && cell.at <= label.text.at)
      breaks_numbering = ll_breaks_numbering(&page->markers, cell);
    ll_enter(ledger, &cell, role);
  }
  if (!row.error.code && cells > header->cells)
    row.error = (ll_input_error){LL_WRONG_COUNT, row.text, .values = {cells, header->cells}};
  if (!row.error.code && found < format->width)
    row.error = (ll_input_error){LL_WRONG_COUNT, row.text, .values = {found, format->width}};
  // Each column has its own weight, so only a row that totals every column has the sum of the rows above it.
  uint64_t sum = 0;
  for (int column = 0; column < format->width; column++) sum = sum * 0x9E3779B1U + (uint64_t)row.values[column].top;
  const bool has_label = first.text.end <= first_value;
  const bool is_total = ledger->rows > 0 && (has_label ? ll_is_total(&first) : page->was_labelled && sum == page->sum);
  page->was_labelled = has_label;
  if (breaks_numbering && sum == page->sum) ll_refuse_because(ledger, LL_IS_TOTAL, &label.text);
  else if (is_total) ll_doubt(ledger, LL_UNEXPECTED, LL_IS_TOTAL, &row.text);
  else if (breaks_numbering) ll_note(ledger, LL_SKIPPED_COLUMNS, &row.text);
  page->sum += sum;
  ll_give_row(ledger, &row);
  return labelled;
}

void ll_read_table(ll_ledger *ledger, const ll_findings *findings) {
  const ll_format *format = ledger->format;
  const ll_header *header = &findings->header;
  const ll_span names = findings->header_line;
  ll_page page = {.ledger = ledger};
  int labelled = 0;
  if (header->error.code) {
    ll_refuse(ledger, header->error);
    return;
  }
  for (ll_span rest = ledger->input; rest.at < rest.end && !ledger->stopped;) {
    const ll_span line = ll_take_line(&rest);
    if (line.at == line.end) continue;
    if (line.at == names.at) {
      // Names that the writer chose are taken in order, so they are skipped as a title is.
      ll_enter(ledger, &line, header->named < format->width ? LL_TITLE : LL_SYNTAX);
      if (header->filled > format->width || (header->separator == ' ' && header->cells > format->width))
        ll_note(ledger, LL_SKIPPED_COLUMNS, &line);
    } else if (ll_is_blank(line)) {
      ll_enter(ledger, &line, LL_SYNTAX);
    } else if (line.at < names.at && ll_is_title_above_rows(ledger, line)) {
      ll_enter(ledger, &line, LL_TITLE);
    } else if (ll_skip_remark(&page, line)) {
      continue;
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
