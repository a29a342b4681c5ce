// One list in source code: the bracket that holds tuples. One set of rules serves every language.
#include "base/limits.h"
#include "read/forms/forms.h"
#include "read/words.h"

typedef enum shape { OTHER, TUPLE, LIST } shape;

typedef struct search {
  ll_scanner scanner;
  int width;
  ll_span list, second;
  ll_span first_tuple, late_tuple; // that have the width of a row: the first of all, and the first after the list
  ll_span maker;                   // the `for` of a comprehension
} search;

static void found_list(search *s, ll_span list) {
  if (!s->list.at) s->list = list;
  else if (!s->second.at) s->second = list;
}

static void found_row(search *s, ll_span tuple) {
  if (!s->first_tuple.at) s->first_tuple = tuple;
  if (s->list.at && !s->late_tuple.at) s->late_tuple = tuple;
}

// Whether the `[` here belongs to the name before it, as in line[4] or new int[4, 3].
static bool at_index(const ll_scanner *scanner) {
  return ll_at(scanner, "[") && !scanner->token.spaced && ll_is_one_of(scanner->previous.kind, "a0");
}

static shape survey_group(search *s, int depth) {
  ll_scanner *scanner = &s->scanner;
  const ll_token opener = scanner->token;
  const bool is_index = at_index(scanner);
  if (depth > LL_MAX_NESTING) ll_fail(scanner, LL_TOO_DEEP, opener.text, LL_MAX_NESTING);
  int numbers = 0, commas = 0, tuples = 0, lists = 0, words = 0;
  ll_advance(scanner);
  const bool of_groups = opener.kind == '[' && ll_at(scanner, LL_OPENERS);
  while (scanner->token.kind != LL_END && !ll_at(scanner, LL_CLOSERS)) {
    if (ll_at(scanner, LL_OPENERS)) {
      shape inner = survey_group(s, depth + 1);
      tuples += inner == TUPLE;
      lists += inner == LIST;
      words++;
      continue;
    }
    numbers += ll_at(scanner, "0") && !ll_in_name(scanner) && scanner->previous.kind != '^';
    commas += ll_at(scanner, ",");
    if (of_groups && ll_at_word(scanner, "for")) s->maker = scanner->token.text;
    // A suffix or a field's name leaves a row numeric.
    if (ll_at(scanner, "a"))
      words += (scanner->previous.kind != LL_NUMBER || scanner->token.spaced) && !ll_next_is(scanner, "=:");
    ll_advance(scanner);
  }
  // The code around a list may be cut off, but a square bracket left over is a slip that has split the list.
  if (!ll_accept(scanner, LL_CLOSERS) && lists > 0 && opener.kind == '[')
    ll_fail_at(scanner, LL_UNCLOSED, &opener.text);
  ll_span text = ll_since(scanner, opener.text.at);
  if (lists > 0) return LIST;
  if (tuples > 0 && ll_at(scanner, "0") && !scanner->token.spaced) ll_fail_here(scanner);
  if (tuples == 1 && commas == 0 && opener.kind == '(') return TUPLE; // a call around one row
  if (tuples > 0) return found_list(s, text), LIST;
  if (is_index || words > 0 || numbers < 2 || (commas == 0 && opener.kind != '[')) return OTHER;
  if (numbers == s->width) found_row(s, text);
  return TUPLE;
}

// Returns whether there is a tuple outside any list.
static bool survey(search *s) {
  bool tuple = false;
  while (s->scanner.token.kind != LL_END) {
    if (ll_at(&s->scanner, "]") && s->list.at) ll_fail_here(&s->scanner);
    if (ll_at(&s->scanner, LL_OPENERS)) tuple |= survey_group(s, 1) == TUPLE;
    else ll_advance(&s->scanner);
  }
  return tuple;
}

// 0xEF starts the full-width ones.
static bool has_brackets(ll_span text) {
  const ll_span words = {text.at, ll_end_of_words(text)};
  return ll_span_has(words, '[') || ll_span_has(words, '{') || ll_span_has(words, '\xEF') || ll_span_has(text, '(');
}

bool ll_holds_tuple(ll_span text) {
  if (!has_brackets(text)) return false;
  search s = {.scanner = ll_scan(text)};
  return ll_at(&s.scanner, "[{") || survey(&s);
}

bool ll_claims_list(const ll_ledger *ledger, ll_claims *claims) {
  if (!ledger->format->batch || !has_brackets(ledger->input)) return false;
  search s = {.scanner = ll_scan(ledger->input), .width = ledger->format->width};
  survey(&s);
  claims->list = s.list.at ? s.list : s.maker;
  if (!s.list.at) claims->list_trouble = (ll_trouble){LL_MAKES_ROWS, s.maker, {0}};
  else if (s.scanner.trouble.code) claims->list_trouble = s.scanner.trouble;
  else if (s.second.at) claims->list_trouble = (ll_trouble){LL_TWO_LISTS, s.second, {0}};
  claims->stray_tuple = s.first_tuple.at && s.first_tuple.at < s.list.at ? s.list : s.late_tuple;
  return claims->list.at;
}

// Whether a line beside the list is a row, or one with a slip in it. No statement starts with a number, or has no
// more to it than numbers and stray letters.
static bool is_row(const ll_ledger *ledger, ll_span line) {
  ll_scanner scanner = ll_scan(line);
  const char *start = scanner.token.text.at;
  ll_accept(&scanner, "-");
  const bool starts_as_row = ll_at(&scanner, "0");
  int numbers = 0, words = 0, prose = 0;
  bool punctuated = false, equals = false;
  for (; scanner.token.kind != LL_END; ll_advance(&scanner)) {
    numbers += ll_at(&scanner, "0") && !ll_in_name(&scanner);
    words += ll_at(&scanner, "a");
    prose += ll_is_prose(ledger->format, &scanner.token);
    punctuated |= ll_at(&scanner, "=:." LL_OPENERS LL_CLOSERS);
    equals |= ll_at(&scanner, "=");
  }
  if (numbers == 0 && !equals) return false;
  if (numbers + words > 1 && prose == 0 && (starts_as_row || !punctuated)) return true;
  if (starts_as_row && !punctuated && numbers > 1 && numbers + words == ledger->format->width) return true;
  if (numbers > 0 && prose == 0 && ll_find_formula(ledger->format, line).at == start) return true;
  ll_ledger trial = {.format = ledger->format, .input = line, .entered = line.at};
  ll_read_line(&(ll_page){.ledger = &trial}, line);
  return trial.rows > trial.failed;
}

// Finds the names that are given to the list's columns: a line of them, or a data frame's `columns=[…]`.
static void read_names(ll_ledger *ledger, ll_span line, bool is_above, ll_header *header) {
  ll_scanner scanner = ll_scan(line);
  while (scanner.token.kind != LL_END && !(ll_word_in(&scanner.previous, "columns") && ll_at(&scanner, "=:")))
    ll_advance(&scanner);
  const bool given = ll_accept(&scanner, "=:");
  if (given) {
    ll_accept(&scanner, LL_OPENERS);
    line.at = scanner.previous.text.end;
    while (scanner.token.kind != LL_END && !ll_at(&scanner, LL_CLOSERS)) ll_advance(&scanner);
    line.end = scanner.token.text.at;
  }
  ll_header found = {.trouble = {LL_BAD_HEADER, line, {0}}};
  const bool reads = (given || (is_above && !has_brackets(line))) && ll_read_header(ledger->format, line, &found);
  if (!given && !(reads && found.telling && found.named > 0 && found.filled == ledger->format->width)) return;
  if (found.cells != ledger->format->width) found.trouble.code = LL_BAD_HEADER;
  if (found.trouble.code) ll_refuse(ledger, found.trouble);
  *header = found;
}

static void vet_lines(ll_ledger *ledger, ll_span text, bool is_before, ll_header *header) {
  ll_span above = {0};
  while (text.at < text.end && !ledger->failed) {
    const ll_span line = ll_take_line(&text);
    if (is_row(ledger, line)) ll_refuse_text(ledger, LL_MIXED_FORMS, &line);
    else read_names(ledger, line, false, header);
    if (!ll_is_blank(line)) above = line;
  }
  if (is_before && above.at && !ledger->failed) read_names(ledger, above, true, header);
}

void ll_read_list(ll_ledger *ledger, const ll_claims *claims) {
  const ll_span input = ledger->input, list = claims->list;
  ll_trouble trouble = claims->list_trouble;
  if (!trouble.code) trouble = ll_find_change(input, list);
  if (!trouble.code && claims->stray_tuple.at) trouble = (ll_trouble){LL_TWO_LISTS, claims->stray_tuple, {0}};
  if (trouble.code) ll_refuse(ledger, trouble);
  if (trouble.code == LL_MAKES_ROWS) return;
  ll_header header = {0};
  vet_lines(ledger, (ll_span){input.at, list.at}, true, &header);
  vet_lines(ledger, (ll_span){list.end, input.end}, false, &header);
  if (!ledger->failed) ll_vet_prose(ledger, list);
  ledger->in_code = true;
  ll_enter_to(ledger, list.at, LL_CODE_AROUND);
  ll_scanner scanner = ll_scan(list);
  const ll_token opener = scanner.token;
  ll_advance(&scanner);
  ll_read_tuples(ledger, &scanner, ledger->failed ? NULL : &header);
  if (ledger->terminated) {
    ledger->stopped = false;
    ll_enter_to(ledger, list.end, LL_AFTER_END);
  } else if (!ledger->stopped) {
    ll_close(&scanner, &opener);
    if (scanner.trouble.code && !ledger->failed) ll_refuse(ledger, scanner.trouble);
  }
  ll_enter(ledger, &(ll_span){list.end, input.end}, LL_CODE_AROUND);
}
