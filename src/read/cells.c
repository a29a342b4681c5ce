#include "read/cells.h"

#include "read/piece.h"
#include "read/words.h"

typedef struct cells {
  int count;
  ll_ratio values[LL_MAX_WIDTH];
  ll_span texts[LL_MAX_WIDTH];
  int columns[LL_MAX_WIDTH]; // the column that each cell is named as, or -1
  bool has_strong_separator; // a tab, semicolon, bar or × separates two numbers, so a comma does not
  bool crossed;              // that separator is a ×
  bool quoted;               // a quote stands between two numbers
  ll_span tight_comma;       // two numbers with only a comma between them
  ll_span lone_group;        // two numbers of which the second is like the 000 of 1,000 or 1 000
} cells;

void ll_refuse_other_name(ll_scanner *scanner, const ll_format *format, const ll_span *name) {
  ll_fail_with(scanner, &(ll_input_error){LL_UNEXPECTED, *name, {format->symbols[0]}, LL_IS_OTHER_NAME});
}

// Reads the `int m =`, `"a":` or `가로` before a number.
static int read_name(ll_scanner *scanner, const ll_format *format) {
  ll_scanner ahead = *scanner;
  int column = LL_UNNAMED;
  while (column != LL_OTHER_THING && ll_accept(&ahead, "a")) column = ll_column_named(format, &ahead.previous);
  const ll_span name = ll_since(&ahead, scanner->token.text.at);
  const bool given = ll_at(&ahead, "=:") || ahead.token.kind == LL_PROMPT;
  if (column == LL_OTHER_THING) ll_refuse_other_name(scanner, format, &name);
  if (given) ll_advance(&ahead);
  if (column < 0 || !(given || (ll_at(&ahead, "0") && ahead.token.spaced && format->sizes))) return LL_UNNAMED;
  *scanner = ahead;
  return column;
}

// Skips what a language puts after a number to give it a type, as in `5L`, `5n`, `5_i64` and `5.`.
static void skip_suffix(ll_scanner *scanner) {
  if (scanner->token.spaced || !ll_at(scanner, "a.")) return;
  const ll_token next = ll_peek(scanner);
  const bool before_digits = next.kind == LL_NUMBER && !next.spaced;
  if (ll_at(scanner, ".") ? !before_digits
                          : ll_at_word(scanner, before_digits ? "i u f _i _u _f" : "l ll u ul ull n f d isize usize"))
    ll_advance(scanner);
  if (ll_in_name(scanner) && (ll_span_is(scanner->token.text, "32") || ll_span_is(scanner->token.text, "64")))
    ll_advance(scanner);
}

// 1.000 is one in Seoul and a thousand in Berlin.
static bool has_dotted_thousands(ll_span number) {
  size_t length = ll_span_length(number);
  return length >= 5 && length <= 7 && *number.at != '0' && ll_span_is((ll_span){number.end - 4, number.end}, ".000");
}

ll_ratio ll_read_value(ll_scanner *scanner, const ll_format *format, char thousands) {
  const char *start = scanner->token.text.at;
  bool negative = scanner->token.kind == '-';
  ll_accept(scanner, "+-");
  ll_ratio value = ll_read_number(scanner, thousands);
  if (has_dotted_thousands(scanner->previous.text)) ll_fail_at(scanner, LL_AMBIGUOUS_NUMBER, &scanner->previous.text);
  skip_suffix(scanner);
  value = ll_power(scanner, start, value, ll_read_exponent(scanner));
  if (!format->sizes && ll_accept(scanner, "/")) {
    ll_ratio divisor = ll_read_number(scanner, 0);
    value = ll_ratio_of(scanner, start, (ll_wide)value.top * divisor.bottom, (ll_wide)value.bottom * divisor.top);
  }
  if (format->sizes && value.bottom != 1) ll_fail_since(scanner, LL_NOT_INTEGER, start);
  if (negative) value.top = -value.top;
  // Within a row, what the scanner took for a comment may be Python's division.
  ll_span space = {scanner->previous.text.end, scanner->token.text.at};
  while (space.at < space.end && *space.at == ' ') space.at++;
  if (ll_at(scanner, "\n") && ll_span_length(space) > 2 && space.at[0] == '/' && space.at[1] == '/' &&
      ll_is_arithmetic((ll_span){space.at + 2, space.end}))
    ll_fail_at(scanner, LL_MAKES_ROWS, &space);
  return value;
}

void ll_refuse_octal(ll_scanner *scanner, ll_span value) {
  ll_span digits = value;
  while (ll_starts_with(&digits, "+- ")) ll_fold_take(&digits);
  if (ll_fold_peek(&digits) != '0') return;
  while (ll_fold_peek(&digits) == '0') ll_fold_take(&digits);
  if (ll_is_digit(ll_fold_take(&digits)) && ll_is_digit(ll_fold_take(&digits)))
    ll_fail_at(scanner, LL_LEADING_ZERO, &value);
}

static bool at_row_end(const ll_scanner *scanner) {
  return scanner->token.kind == LL_END || ll_at(scanner, LL_CLOSERS);
}

// Reads what stands between two numbers. Returns whether that is more than space.
static bool read_separator(ll_scanner *scanner, const ll_format *format, cells *row) {
  const ll_token before = scanner->previous, first = scanner->token;
  const bool grouped = ll_at_thousands(scanner, first.kind == ',' ? ',' : ' ');
  if (ll_is_cross(format, &first)) {
    ll_advance(scanner);
    if (at_row_end(scanner)) ll_fail_here(scanner, LL_WANTS_NUMBER);
    return row->has_strong_separator = row->crossed = true;
  }
  int marks = 0;
  for (; ll_at(scanner, ",;|\n"); ll_advance(scanner)) marks += scanner->token.kind != '\n';
  if (at_row_end(scanner)) return true;
  // Two numbers may have neither an empty cell between them nor, as in 1.2.3, nothing at all.
  if (marks > 1) ll_fail_because(scanner, LL_WANTS_NUMBER, &scanner->previous.text);
  if (ll_at(scanner, "0a") && first.text.at == scanner->token.text.at && !first.spaced)
    ll_fail_here(scanner, LL_WANTS_SEPARATOR);
  row->has_strong_separator |= first.tabbed || ll_is_one_of(first.kind, ";|");
  row->quoted |= first.quoted || scanner->token.quoted;
  const ll_span both = {before.text.at, scanner->token.text.end};
  if (first.kind == ',' && !first.spaced && !scanner->token.spaced && ll_at(scanner, "0")) row->tight_comma = both;
  // Two numbers that are both padded with zeros are columns.
  if (grouped && ll_fold_peek(&scanner->token.text) == '0' && (marks > 0 || ll_fold_peek(&before.text) != '0'))
    row->lone_group = both;
  return marks > 0;
}

static cells read_all(ll_scanner *scanner, const ll_format *format, char thousands) {
  cells row = {0};
  ll_accept_all(scanner, ",;|\n");
  for (bool separated = true; !at_row_end(scanner); row.count++) {
    int column = ll_at(scanner, "a") ? read_name(scanner, format) : -1;
    // `1 - 2` and `1-2` are sums, not two cells.
    if (ll_at(scanner, "+-") && !separated && column < 0 && !scanner->token.tabbed &&
        (!scanner->token.spaced || ll_next_is_spaced(scanner)))
      ll_fail_here(scanner, LL_WANTS_SEPARATOR);
    const char *start = scanner->token.text.at;
    const ll_ratio value = ll_read_value(scanner, format, thousands);
    if (row.count < LL_MAX_WIDTH) {
      row.values[row.count] = value;
      row.texts[row.count] = ll_since(scanner, start);
      row.columns[row.count] = column;
    }
    separated = read_separator(scanner, format, &row);
  }
  return row;
}

// Puts named cells in their columns. Returns false if two cells land in one column.
static bool arrange(const cells *row, ll_ratio *values) {
  unsigned filled = 0;
  for (int i = 0; i < row->count; i++) {
    int column = row->columns[i] < 0 ? i : row->columns[i];
    if (column >= row->count || filled >> column & 1) return false;
    filled |= 1U << column;
    values[column] = row->values[i];
  }
  return true;
}

void ll_read_cells(ll_scanner *scanner, const ll_format *format, int width, ll_ratio *values) {
  const ll_scanner start = *scanner;
  // Between brackets, as in source code, a comma always separates.
  bool in_code = ll_is_one_of(start.previous.kind, LL_OPENERS);
  cells row = read_all(scanner, format, 0);
  // Elsewhere a comma marks thousands where the row would otherwise have too many numbers, or has a stronger separator.
  if (!in_code && !scanner->error.code && (row.count > width || row.has_strong_separator || row.quoted)) {
    ll_scanner again = start;
    char thousands = row.tight_comma.at || (!row.has_strong_separator && width > 1) ? ',' : ' ';
    cells grouped = read_all(&again, format, thousands);
    if (grouped.count < width && row.count > width && thousands == ',') {
      ll_fail_since(scanner, LL_AMBIGUOUS_NUMBER, start.token.text.at);
    } else if (thousands == ',' || grouped.count == width) {
      *scanner = again;
      row = grouped;
    }
    if (row.has_strong_separator && row.tight_comma.at) ll_fail_at(scanner, LL_AMBIGUOUS_NUMBER, &row.tight_comma);
  }
  if (row.lone_group.at) ll_fail_at(scanner, LL_AMBIGUOUS_NUMBER, &row.lone_group);
  for (int i = 0; in_code && i < LL_MIN(row.count, width); i++) ll_refuse_octal(scanner, row.texts[i]);
  if (scanner->error.code) return;
  ll_span text = ll_since(scanner, start.token.text.at);
  // The one side of a square may be given as 9 × 9.
  if (width == 1 && !format->batch && row.count == 2 && row.crossed && row.values[0].top == row.values[1].top)
    row.count = 1;
  if (row.count != width) {
    ll_fail_with(scanner, &(ll_input_error){LL_WRONG_COUNT, text, .values = {row.count, width}});
  } else if (!arrange(&row, values)) {
    ll_fail_at(scanner, LL_BAD_HEADER, &text);
  }
}
