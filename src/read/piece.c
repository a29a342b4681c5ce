#include "read/piece.h"

#include <string.h>

// Consumes `ascii` if the text goes on with it.
static bool take(ll_span *rest, const char *ascii) {
  ll_span ahead = *rest;
  for (; *ascii; ascii++)
    if (ll_fold_take(&ahead) != (uint8_t)*ascii) return false;
  *rest = ahead;
  return true;
}

static bool at_line_end(ll_span rest) { return ll_fold_peek(&rest) == 0 || ll_fold_peek(&rest) == '\n'; }

bool ll_is_arithmetic(ll_span rest) {
  enum { LOOKED_AT = 40 }; // a line may hold millions of `//`, so each look must be short
  bool digits = false, ended = false;
  for (int i = 0, letters = 0; i < LOOKED_AT && !at_line_end(rest); i++) {
    const uint32_t character = ll_fold_take(&rest);
    letters = character >= 'a' && character <= 'z' ? letters + 1 : 0;
    // The sum may be followed by a list's comma, or a spreadsheet's empty cells and closing quote.
    ended |= digits && ll_is_one_of(character, ",\"");
    if (ended && !ll_is_one_of(character, ",\" ")) return false;
    const bool fits = ended || ll_is_one_of(character, digits ? " +-*/()=." : " (-") || (digits && letters == 1);
    if (!ll_is_digit(character) && !fits) return false;
    digits |= ll_is_digit(character);
  }
  return digits;
}

// `x // 2` is Python's division, and dropping it as a comment would change the line without a word.
static bool is_floor_division(ll_token previous, const char *slashes, ll_span after) {
  const bool after_digit = previous.kind == LL_NUMBER && previous.text.end == slashes;
  return (after_digit || ll_is_single_letter(&previous) || previous.kind == ')') && ll_is_arithmetic(after);
}

// Whether the `#` before this text heads a column of row numbers, or starts a spreadsheet's error where a number should
// be.
static bool is_cell(ll_span after) {
  static const char *const endings[] = {",",    ";",    "\t",    "|",     " |",     "n/a",    "div/0",
                                        "ref!", "num!", "null!", "name?", "value!", "spill!", "error!"};
  for (int i = 0; i < LL_COUNT(endings); i++)
    if (take(&after, endings[i])) return true;
  return false;
}

// Consumes a comment or a code fence and returns ' ', or returns 0 if there is none.
static uint32_t take_comment(ll_span *rest, ll_token previous) {
  ll_span ahead = *rest;
  uint32_t kind = ' ';
  if (take(&ahead, "/*")) {
    // A comment that is left open would hide every later row, so it becomes a token that belongs nowhere.
    while (kind == ' ' && !take(&ahead, "*/"))
      if (!ll_fold_take(&ahead)) kind = '\\';
  } else if (ll_span_length(ahead) >= 3 && (memcmp(ahead.at, "```", 3) == 0 || memcmp(ahead.at, "~~~", 3) == 0)) {
    // After a fence only a language's name is dropped, so that ```[[1,0,0]]``` keeps its list.
    ahead.at += 3;
    while (ll_is_letter(ll_fold_peek(&ahead)) || (ahead.at > rest->at + 3 && ll_starts_with(&ahead, "+#3")))
      ll_fold_take(&ahead);
    if (!at_line_end(ahead)) ahead.at = rest->at + 3;
  } else {
    const bool hash = take(&ahead, "#");
    if (hash ? is_cell(ahead) : !take(&ahead, "//") || is_floor_division(previous, rest->at, ahead)) return 0;
    const bool numbers =
        hash && ll_is_digit(ll_fold_peek(&ahead)) && ll_word_in(&previous, "case test example sample row line grid");
    while (!numbers && !at_line_end(ahead)) ll_fold_take(&ahead);
  }
  *rest = ahead;
  return kind;
}

// LaTeX's commands, with the token that each stands for. Where one name starts another, the longer comes first.
static const struct {
  const char *name;
  uint32_t kind;
} commands[] = {
    {"left.", ' '},
    {"left", ' '},
    {"right.", ' '},
    {"right", ' '},
    {"displaystyle", ' '},
    {"quad", ' '},
    {"qquad", ' '},
    {"nonumber", ' '},
    {"mathrm", ' '},
    {"bigl", ' '},
    {"bigr", ' '},
    {"big", ' '},
    {"r", ' '},
    {"tag", LL_BULLET},
    {"cdots", LL_DOTS},
    {"cdot", '*'},
    {"times", LL_TIMES},
    {"div", '/'},
    {"frac", LL_FRACTION},
    {"dfrac", LL_FRACTION},
    {"tfrac", LL_FRACTION},
    {"ell", LL_WORD},
    {"ldots", LL_DOTS},
    {"vdots", LL_DOTS},
    {"le", '<'},
    {"ge", '<'},
    {"ne", '<'},
    {"lt", '<'},
    {"gt", '<'},
    {"\\", ';'},
    {"n", ';'},
};

// Reads what follows a backslash.
static uint32_t take_command(ll_span *rest) {
  for (int i = 0; i < LL_COUNT(commands); i++)
    if (take(rest, commands[i].name)) return commands[i].kind;
  if (take(rest, "begin{array}{") || take(rest, "begin{") || take(rest, "end{")) {
    while (ll_is_letter(ll_fold_peek(rest)) || ll_starts_with(rest, "*| ")) ll_fold_take(rest);
    return take(rest, "}") ? ' ' : '\\';
  }
  if (ll_starts_with(rest, "-+*.{}")) return ll_fold_take(rest); // escaped
  if (ll_starts_with(rest, ",;:! ()[]")) return ll_fold_take(rest), ' ';
  while (ll_is_letter(ll_fold_peek(rest))) ll_fold_take(rest);
  return '\\';
}

static void take_digits(ll_span *rest) {
  while (ll_is_digit(ll_fold_peek(rest))) ll_fold_take(rest);
}

// Consumes `prefix` and the digits after it, if there are `exactly` that many. With 0, one or more will do.
static bool take_part(ll_span *rest, const char *prefix, size_t exactly) {
  ll_span ahead = *rest;
  if (!take(&ahead, prefix) || !ll_is_digit(ll_fold_peek(&ahead))) return false;
  const char *start = ahead.at;
  take_digits(&ahead);
  if (exactly && (size_t)(ahead.at - start) != exactly) return false;
  *rest = ahead;
  return true;
}

static void take_number(ll_span *rest, bool after_point) {
  take_digits(rest);
  if (!ll_starts_with(rest, "_\".e")) return;
  while (take_part(rest, "_", 0) || (rest->at < rest->end && *rest->at == '\'' && take_part(rest, "\"", 3))) continue;
  if (!after_point) take_part(rest, ".", 0);
  if (!take_part(rest, "e", 0) && !take_part(rest, "e+", 0)) take_part(rest, "e-", 0);
}

uint32_t ll_take_piece(ll_span *rest, ll_token previous) {
  const uint32_t comment = ll_starts_with(rest, "/#\"~") ? take_comment(rest, previous) : 0;
  if (comment) return comment;
  uint32_t first = ll_fold_take(rest);
  if (ll_is_digit(first) || (first == '.' && ll_is_digit(ll_fold_peek(rest)))) {
    take_number(rest, first == '.');
    return LL_NUMBER;
  }
  if (first == '.' && ll_fold_peek(rest) == '.') {
    while (take(rest, ".")) continue;
    return LL_DOTS;
  }
  if (ll_is_letter(first)) {
    while (ll_is_letter(ll_fold_peek(rest))) ll_fold_take(rest);
    return LL_WORD;
  }
  if (ll_raised_digit(first) >= 0) {
    while (ll_raised_digit(ll_fold_peek(rest)) >= 0) ll_fold_take(rest);
    return LL_RAISED;
  }
  if (first == '\\') return take_command(rest);
  if (first == '*' && take(rest, "*")) return '^';
  // The rest of an entity such as &#45; would pass for a comment.
  if (first == '&' && !take(rest, "nbsp;") && take(rest, "#")) return '&';
  return first == '$' || first == '&' ? ' ' : first;
}
