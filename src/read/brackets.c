#include "read/brackets.h"

#include "base/limits.h"
#include "read/scan_fast.h"

typedef enum shape { OTHER, TUPLE, LIST } shape;

typedef struct search {
  ll_scanner scanner;
  int width;
  ll_brackets found;
} search;

static void found_list(search *s, ll_span list) {
  if (!s->found.list.at) s->found.list = list;
  else if (!s->found.second.at) s->found.second = list;
}

static void found_row(search *s, ll_span tuple) {
  if (!s->found.first_tuple.at) s->found.first_tuple = tuple;
  if (s->found.list.at && !s->found.late_tuple.at) s->found.late_tuple = tuple;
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
  // MATLAB gives a name to rows that have no brackets of their own: `A = [1 0 -1; 0 1 -2]`.
  const bool is_assigned = opener.kind == '[' && scanner->previous.kind == '=' && !opener.quoted;
  int numbers = 0, semicolons = 0, commas = 0, tuples = 0, lists = 0, words = 0;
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
    semicolons += ll_at(scanner, ";");
    commas += ll_at(scanner, ",");
    if (of_groups && ll_at_word(scanner, "for")) s->found.comprehension = scanner->token.text;
    // A number's suffix or a field's name does not count as a word.
    if (ll_at(scanner, "a"))
      words += (scanner->previous.kind != LL_NUMBER || scanner->token.spaced) && !ll_next_is(scanner, "=:");
    ll_advance(scanner);
  }
  // The code around a list may be cut off, but a square bracket left over is a typo that has split the list.
  if (!ll_accept(scanner, LL_CLOSERS) && lists > 0 && opener.kind == '[')
    ll_fail_at(scanner, LL_UNCLOSED, &opener.text);
  ll_span text = ll_since(scanner, opener.text.at);
  if (lists > 0) return LIST;
  if (tuples > 0 && ll_at(scanner, "0") && !scanner->token.spaced) ll_fail_here(scanner, LL_WANTS_LIST_END);
  if (tuples == 1 && commas == 0 && opener.kind == '(') return TUPLE; // a call around one row
  if (tuples > 0) return found_list(s, text), LIST;
  if (is_assigned && semicolons > 0 && words == 0 && s->width > 0 && numbers >= 2 * s->width) {
    s->found.is_matrix |= !s->found.list.at;
    return found_list(s, text), LIST;
  }
  if (is_index || words > 0 || numbers < 2 || (commas == 0 && opener.kind != '[')) return OTHER;
  if (numbers == s->width) found_row(s, text);
  return TUPLE;
}

// Returns whether there is a tuple outside any list.
static bool survey(search *s) {
  bool tuple = false;
  while (s->scanner.token.kind != LL_END) {
    if (ll_at(&s->scanner, "]") && s->found.list.at) ll_fail_here(&s->scanner, LL_WANTS_LIST_END);
    if (ll_at(&s->scanner, LL_OPENERS)) tuple |= survey_group(s, 1) == TUPLE;
    else ll_advance(&s->scanner);
  }
  return tuple;
}

// In UTF-8, the full-width brackets start with the byte 0xEF.
bool ll_has_brackets(ll_span text) {
  const ll_span words = {text.at, ll_end_of_words(text)};
  return ll_span_has(words, '[') || ll_span_has(words, '{') || ll_span_has(words, '\xEF') || ll_span_has(text, '(');
}

bool ll_holds_tuple(ll_span text) {
  if (!ll_has_brackets(text)) return false;
  search s = {.scanner = ll_scan(text)};
  return ll_at(&s.scanner, "[{") || survey(&s);
}

ll_brackets ll_find_brackets(ll_span text, int width) {
  search s = {.scanner = ll_scan(text), .width = width};
  survey(&s);
  s.found.error = s.scanner.error;
  return s.found;
}
