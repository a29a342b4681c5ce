#include "read/header.h"

#include <string.h>

#include "read/words.h"

ll_span ll_take_cell(ll_span *line, char separator) {
  while (separator == ' ' && line->at < line->end && *line->at == ' ') line->at++;
  ll_span cell = {line->at, line->at};
  for (bool quoted = false; cell.end < line->end && (quoted || *cell.end != separator); cell.end++)
    quoted ^= *cell.end == '"';
  line->at = cell.end + (cell.end < line->end);
  return cell;
}

ll_span ll_unquoted(ll_span line) {
  ll_span rest = line;
  if (ll_span_length(ll_span_cut(&rest, '"')) > 0 || !ll_span_has(rest, ',')) return line;
  const ll_span inside = ll_span_cut(&rest, '"');
  return ll_first_token(rest).kind == LL_END ? inside : line;
}

static char separator_of(ll_span line) {
  for (const char *separator = "\t;|,"; *separator; separator++)
    if (ll_span_has(line, *separator)) return *separator;
  return ' ';
}

// A header's cell is a column, LL_UNNAMED, LL_OTHER_THING or one of these. A neutral name, such as `p` or `col2`, does
// not say which column it is.
enum { NEUTRAL = -3, BLANK = -4, DATA = -5 };

static int column_of(const ll_format *format, ll_span cell) {
  if (ll_span_has(cell, '#')) return ll_span_has(cell, '/') || ll_span_has(cell, '!') ? DATA : LL_UNNAMED;
  int column = LL_UNNAMED, tokens = 0;
  ll_scanner scanner = ll_scan(cell);
  for (; scanner.token.kind != LL_END; ll_advance(&scanner), tokens++) {
    const ll_token next = ll_peek(&scanner);
    const bool hyphen = ll_at(&scanner, "-") && scanner.previous.kind == LL_WORD && ll_is_prose(format, &next);
    if ((ll_at(&scanner, "=+-<>/^:") && !hyphen) || (ll_at(&scanner, "0") && !ll_in_name(&scanner))) return DATA;
    const int named = ll_column_within(format, &scanner.token);
    if (column == LL_UNNAMED || named == LL_OTHER_THING) column = named;
  }
  // A Hangul vowel alone is a Latin letter that was typed with the wrong keyboard.
  const uint32_t first = ll_fold_peek(&scanner.previous.text);
  const bool is_letter = ll_is_single_letter(&scanner.previous) && (first < 0x314F || first > 0x3163);
  const bool neutral =
      tokens == 1 ? is_letter || ll_word_in(&scanner.previous, format->any_column) : scanner.previous.kind == LL_NUMBER;
  return tokens == 0 ? BLANK : column == LL_UNNAMED && neutral ? NEUTRAL : column;
}

bool ll_read_header(const ll_format *format, ll_span line, ll_header *header) {
  ll_span rest = ll_unquoted(line);
  ll_header found = {.separator = separator_of(rest)};
  int named = 0; // a bit for each column
  int first = 0, last = 0, failed = 0, ordinals = 0, plain = 0, unknown = 0, symbols = 0;
  bool twice = false, displaced = false;
  for (int place = 0; rest.at < rest.end; place++) {
    const ll_span cell = ll_take_cell(&rest, found.separator);
    const ll_token word = ll_first_token(cell);
    if (found.separator == ' ' && found.filled == 1 && rest.at < rest.end && ll_is_cross(format, &word)) {
      place--; // in `m x n` the cross is a separator
      continue;
    }
    const bool ordinal = ll_span_length(cell) == 1 && *cell.at == '0' + found.filled;
    const int column = ordinal ? NEUTRAL : column_of(format, cell);
    if (column == DATA) return false;
    if (column == BLANK) continue;
    if (found.filled++ == 0) first = place;
    found.cells = place + 1;
    ordinals += ordinal;
    failed += ll_stands_for_number(&word);
    plain += column >= 0 || column == NEUTRAL;
    unknown += column == LL_UNNAMED;
    if (column < 0) continue;
    symbols += ll_is_single_letter(&word);
    twice |= named >> column & 1;
    displaced |= column != place - first;
    found.moved |= column < last;
    last = column;
    found.named += !(named >> column & 1);
    named |= 1 << column;
    found.places[column] = place;
  }
  found.numbered = ordinals > 0;
  found.all_unknown = unknown == found.filled;
  if (failed == found.filled || (found.numbered && ordinals < found.filled)) return false;
  found.is_recognised = unknown == 0 || 2 * (found.filled - plain - unknown) > found.filled ||
                        (symbols > 0 && symbols >= format->width - 1);
  found.error = (ll_input_error){twice ? LL_BAD_HEADER : LL_OK, line, .values = {0}};
  if (found.named < format->width) {
    for (int column = 0; column < format->width; column++) found.places[column] = first + column;
    if (plain != format->width || found.filled != format->width || displaced)
      found.error =
          (ll_input_error){LL_BAD_HEADER, line, {format->symbols[__builtin_ctz(~(unsigned)named)]}, LL_LACKS_COLUMN};
  }
  *header = found;
  return true;
}

void ll_reorder(const ll_format *format, const ll_header *header, ll_ratio *values) {
  ll_ratio read[LL_MAX_WIDTH];
  memcpy(read, values, sizeof read);
  for (int column = 0; header->cells == format->width && column < format->width; column++)
    values[column] = read[header->places[column]];
}
