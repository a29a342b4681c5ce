#include "read/page.h"

#include "read/brackets.h"
#include "read/calls.h"
#include "read/cells.h"
#include "read/tuples.h"
#include "read/words.h"

static bool holds_no_row(const ll_ledger *ledger, ll_span line) {
  return (ll_is_title(ledger->format, line) && !(ll_span_has(line, ',') && ll_holds_tuple(line))) ||
         (!ledger->of_link && ll_is_date(ledger->format, line));
}

bool ll_is_title_above_rows(const ll_ledger *ledger, ll_span line) {
  return ledger->rows == 0 && line.end - ledger->input.at <= LL_HEADING_BYTES && holds_no_row(ledger, line);
}

bool ll_skip_remark(ll_page *page, ll_span line) {
  ll_ledger *ledger = page->ledger;
  // A sentence with a number in it may correct the rows.
  const bool is_remark = ledger->rows > 0 && ledger->input.end - line.at <= LL_HEADING_BYTES &&
                         (!ll_find_row(ledger->format, line, 1).at || ll_is_date(ledger->format, line)) &&
                         holds_no_row(ledger, line);
  if (is_remark) {
    if (!page->remark.at) page->remark = line;
    ll_doubt_calls(ledger, line);
    ll_enter(ledger, &line, LL_TITLE);
  } else if (page->remark.at) {
    ll_refuse_because(ledger, LL_IS_BETWEEN_ROWS, &page->remark);
    page->remark.at = NULL;
  }
  return is_remark;
}

// How many of each sign a text has, which decides how it is split and read.
typedef struct sign_counts {
  int equals, variables, crosses;
  int joins;           // commas and semicolons
  bool separates_rows; // the semicolons stand between rows, not between cells
} sign_counts;

static sign_counts count_signs(const ll_format *format, ll_span text) {
  sign_counts found = {0};
  int in_part = 0;
  for (ll_scanner scanner = ll_scan(text); scanner.token.kind != LL_END; ll_advance(&scanner)) {
    // A number that starts with 0 and goes on is a group of thousands.
    bool group =
        scanner.previous.kind == ',' && ll_span_length(scanner.token.text) == 3 && *scanner.token.text.at == '0';
    bool number = ll_at(&scanner, "0") && scanner.previous.kind != '^' && scanner.previous.kind != '/' && !group;
    found.equals += ll_at(&scanner, "=");
    found.variables += ll_at_word(&scanner, format->variables);
    found.joins += ll_at(&scanner, ",;");
    found.crosses += ll_is_cross(format, &scanner.token);
    in_part = ll_at(&scanner, ";") ? 0 : in_part + number;
    found.separates_rows |= in_part >= format->width || found.variables > 0;
  }
  return found;
}

// Removes the next row from a line that holds several.
static ll_span take_part(ll_span *line, const sign_counts *whole) {
  ll_scanner scanner = ll_scan(*line);
  const char *start = scanner.token.text.at;
  bool after_equation = false;
  for (int depth = 0; scanner.token.kind != LL_END; ll_advance(&scanner)) {
    after_equation |= ll_at(&scanner, "=");
    depth += ll_at(&scanner, LL_OPENERS) - ll_at(&scanner, LL_CLOSERS);
    if (ll_at(&scanner, ";") && whole->separates_rows) break;
    if (ll_at(&scanner, ",") && depth == 0 && whole->crosses > 1 && ll_next_is_spaced(&scanner)) break;
    if (ll_at(&scanner, ",") && depth == 0 && whole->variables > 1 && whole->equals > 1) {
      ll_scanner rest = scanner;
      ll_advance(&rest);
      // The comma of 1,000x does not end a row, nor does one inside a triple that shares the line.
      if (after_equation && (rest.token.spaced || !ll_at(&rest, "0")) && !ll_at_thousands(&scanner, ',')) break;
    }
  }
  line->at = scanner.token.text.end;
  return ll_since(&scanner, start);
}

static bool read_count(ll_page *page, ll_span text) {
  ll_scanner scanner = ll_scan(text);
  const ll_ratio count = ll_read_number(&scanner, 0);
  ll_accept_all(&scanner, ",;");
  if (scanner.error.code || scanner.token.kind != LL_END || count.bottom != 1) return false;
  page->announced = text;
  page->count = count.top;
  ll_enter(page->ledger, &text, LL_SYNTAX);
  return true;
}

static void read_part(ll_page *page, ll_span text, const sign_counts *known) {
  ll_ledger *ledger = page->ledger;
  const ll_format *format = ledger->format;
  if (text.at == text.end) return;
  if (format->batch && ledger->rows == 0 && !page->announced.at && read_count(page, text)) return;
  const sign_counts part = known ? *known : count_signs(format, text);
  ll_scanner scanner = ll_scan(text);
  // Without a variable, `2 = 3` is still an equation and `A = 1, B = 0, C = 2` is not.
  const bool named_cells = part.equals == format->width && ll_column_named(format, &scanner.token) >= 0;
  if (part.variables == 0 && ll_holds_tuple(text)) {
    ll_read_tuples(ledger, &scanner, NULL);
    if (scanner.token.kind == LL_END || ledger->stopped) return;
    ll_refuse_because(ledger, LL_WANTS_ROW_END, &scanner.token.text);
    ll_enter_to(ledger, text.end, LL_VALUE);
    return;
  }
  ll_row row = {.text = text};
  row.is_formula = format->read_formula && (part.variables > 0 || (part.equals > 0 && !named_cells));
  if (row.is_formula) format->read_formula(&scanner, row.values);
  else ll_read_cells(&scanner, format, format->width, row.values);
  const ll_span read = ll_since(&scanner, text.at);
  page->has_equation |= row.is_formula && part.equals > 0;
  // Between semicolons, as a link writes its rows, a variable is no label.
  if (known && row.is_formula && scanner.previous.text.at == read.at && !page->lone_variable.at)
    page->lone_variable = read;
  if (row.is_formula) ll_skip_ending(&scanner);
  if (scanner.token.kind != LL_END) ll_fail_here(&scanner, row.is_formula ? LL_WANTS_OPERATOR : LL_WANTS_ROW_END);
  row.error = scanner.error;
  if (!row.error.code) row.text = read;
  ll_enter(ledger, &row.text, LL_VALUE);
  ll_enter_to(ledger, text.end, LL_MARKER);
  ll_give_row(ledger, &row);
}

// Drops one pair of brackets around several rows, as in ["x=1", "y=2"] and MATLAB's [1 0 -1; 0 1 -2], and the brace
// that LaTeX sets at one side of a system. Returns whether there was any.
static bool drop_brackets(const ll_ledger *ledger, ll_span *line, const sign_counts *whole) {
  ll_scanner scanner = ll_scan(*line);
  const ll_token first = scanner.token;
  int depth = 0, closed = 0;
  for (; scanner.token.kind != LL_END; ll_advance(&scanner)) {
    depth += ll_at(&scanner, LL_OPENERS) - ll_at(&scanner, LL_CLOSERS);
    closed += depth <= 0;
  }
  const ll_token last = scanner.previous;
  const bool several = whole->separates_rows && whole->joins > 0 && (whole->equals > 1 || ll_span_has(*line, ';'));
  const bool transposed = last.text.end < ledger->input.end && *last.text.end == '\'' &&
                          !ll_span_has((ll_span){ledger->entered, first.text.at}, '\'');
  const bool paired = several && !transposed && depth == 0 && closed == 1 && ll_is_one_of(first.kind, "[{") &&
                      last.kind == first.kind + 2 && (whole->variables > 0 || whole->equals == 0);
  const bool opens = paired || (first.kind == '{' && *first.text.at == '\\' && closed == 0);
  const bool closes = paired || (last.kind == '}' && *last.text.at == '\\' && depth < 0);
  if (opens) line->at = first.text.end;
  if (closes) line->end = last.text.at;
  return opens || closes;
}

void ll_read_line(ll_page *page, ll_span line) {
  ll_ledger *ledger = page->ledger;
  line = ll_take_marker(ledger, &page->markers, line, true);
  const sign_counts whole = count_signs(ledger->format, line);
  const bool dropped = (whole.joins > 0 || ll_span_has(line, '\\')) && drop_brackets(ledger, &line, &whole);
  if (whole.joins == 0 && !dropped) {
    read_part(page, line, &whole);
    return;
  }
  for (bool first = !dropped; line.at < line.end && !ledger->stopped; first = false) {
    const ll_span part = take_part(&line, &whole);
    read_part(page, first ? part : ll_take_marker(ledger, &page->markers, part, false), NULL);
  }
}

void ll_close_page(const ll_page *page) {
  ll_ledger *ledger = page->ledger;
  const bool none = ledger->rows == 0 && !ledger->terminated;
  if (page->announced.at && none)
    ll_refuse(ledger, (ll_input_error){LL_WRONG_COUNT, page->announced, .values = {1, ledger->format->width}});
  else if (page->announced.at && (ledger->terminated || !ledger->stopped) && page->count != ledger->rows)
    ll_refuse(ledger, (ll_input_error){LL_COUNT_DISAGREES, page->announced, .values = {page->count, ledger->rows}});
  else if (page->title.at && none) ll_refuse_because(ledger, LL_WANTS_ROWS, &page->title);
  if (page->lone_variable.at && page->has_equation)
    ll_doubt(ledger, LL_UNEXPECTED, LL_IS_LONE_VARIABLE, &page->lone_variable);
  if (page->markers.minuses > 1) ll_note(ledger, LL_LEADING_MINUS, &page->markers.first_minus);
}
