#include "read/scan.h"

#include <string.h>

// Consumes `ascii` if the text goes on with it.
static bool take(ll_span *rest, const char *ascii) {
  ll_span ahead = *rest;
  for (; *ascii; ascii++)
    if (ll_fold_take(&ahead) != (uint8_t)*ascii) return false;
  *rest = ahead;
  return true;
}

static bool at_line_end(ll_span rest) { return ll_fold_peek(rest) == 0 || ll_fold_peek(rest) == '\n'; }

bool ll_is_arithmetic(ll_span rest) {
  enum { LOOKED_AT = 40 }; // a line may hold millions of these
  bool digits = false;
  for (int i = 0, letters = 0; i < LOOKED_AT && !at_line_end(rest); i++) {
    const uint32_t character = ll_fold_take(&rest);
    letters = character >= 'a' && character <= 'z' ? letters + 1 : 0;
    const bool fits = ll_is_one_of(character, digits ? " +-*/()=." : " (-") || (digits && letters == 1);
    if (!ll_is_digit(character) && !fits) return false;
    digits |= ll_is_digit(character);
  }
  return digits;
}

// `x // 2` is Python's division, and dropping it as a comment would change the line without a word.
static bool is_floor_division(ll_token previous, const char *slashes, ll_span after) {
  const bool after_digit = previous.kind == LL_NUMBER && previous.text.end == slashes;
  return (after_digit || ll_is_single_letter(previous) || previous.kind == ')') && ll_is_arithmetic(after);
}

// A `#` that heads a column of row numbers, or starts a spreadsheet's error where a number should be.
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
    // Left open it would hide every later row, so it becomes a token that belongs nowhere.
    while (kind == ' ' && !take(&ahead, "*/"))
      if (!ll_fold_take(&ahead)) kind = '\\';
  } else if (ll_span_length(ahead) >= 3 && (memcmp(ahead.at, "```", 3) == 0 || memcmp(ahead.at, "~~~", 3) == 0)) {
    // After a fence only a language's name is dropped, so that ```[[1,0,0]]``` keeps its list.
    ahead.at += 3;
    while (ll_is_letter(ll_fold_peek(ahead)) || (ahead.at > rest->at + 3 && ll_is_one_of(ll_fold_peek(ahead), "+#3")))
      ll_fold_take(&ahead);
    if (!at_line_end(ahead)) ahead.at = rest->at + 3;
  } else {
    const bool hash = take(&ahead, "#");
    if (hash ? is_cell(ahead) : !take(&ahead, "//") || is_floor_division(previous, rest->at, ahead)) return 0;
    const bool numbers =
        hash && ll_is_digit(ll_fold_peek(ahead)) && ll_word_in(previous, "case test example sample row line grid");
    while (!numbers && !at_line_end(ahead)) ll_fold_take(&ahead);
  }
  *rest = ahead;
  return kind;
}

// Where one name starts another, the longer comes first.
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
    while (ll_is_letter(ll_fold_peek(*rest)) || ll_is_one_of(ll_fold_peek(*rest), "*| ")) ll_fold_take(rest);
    return take(rest, "}") ? ' ' : '\\';
  }
  if (ll_is_one_of(ll_fold_peek(*rest), "-+*.{}")) return ll_fold_take(rest); // escaped
  if (ll_is_one_of(ll_fold_peek(*rest), ",;:! ()[]")) return ll_fold_take(rest), ' ';
  while (ll_is_letter(ll_fold_peek(*rest))) ll_fold_take(rest);
  return '\\';
}

static void take_digits(ll_span *rest) {
  while (ll_is_digit(ll_fold_peek(*rest))) ll_fold_take(rest);
}

// Consumes `prefix` and the digits after it, if there are `exactly` that many (0: any number but none).
static bool take_part(ll_span *rest, const char *prefix, size_t exactly) {
  ll_span ahead = *rest;
  if (!take(&ahead, prefix) || !ll_is_digit(ll_fold_peek(ahead))) return false;
  const char *start = ahead.at;
  take_digits(&ahead);
  if (exactly && (size_t)(ahead.at - start) != exactly) return false;
  *rest = ahead;
  return true;
}

static void take_number(ll_span *rest, bool after_point) {
  take_digits(rest);
  if (!ll_is_one_of(ll_fold_peek(*rest), "_\".e")) return;
  while (take_part(rest, "_", 0) || (rest->at < rest->end && *rest->at == '\'' && take_part(rest, "\"", 3))) continue;
  if (!after_point) take_part(rest, ".", 0);
  if (!take_part(rest, "e", 0) && !take_part(rest, "e+", 0)) take_part(rest, "e-", 0);
}

// Consumes one token, or one piece of the space between tokens, and returns its kind.
static uint32_t take_piece(ll_span *rest, ll_token previous) {
  const uint32_t comment = ll_is_one_of(ll_fold_peek(*rest), "/#\"~") ? take_comment(rest, previous) : 0;
  if (comment) return comment;
  uint32_t first = ll_fold_take(rest);
  if (ll_is_digit(first) || (first == '.' && ll_is_digit(ll_fold_peek(*rest)))) {
    take_number(rest, first == '.');
    return LL_NUMBER;
  }
  if (first == '.' && ll_fold_peek(*rest) == '.') {
    while (take(rest, ".")) continue;
    return LL_DOTS;
  }
  if (ll_is_letter(first)) {
    while (ll_is_letter(ll_fold_peek(*rest))) ll_fold_take(rest);
    return LL_WORD;
  }
  if (ll_raised_digit(first) >= 0) {
    while (ll_raised_digit(ll_fold_peek(*rest)) >= 0) ll_fold_take(rest);
    return LL_RAISED;
  }
  if (first == '\\') return take_command(rest);
  if (first == '*' && take(rest, "*")) return '^';
  // The rest of an entity such as &#45; would pass for a comment.
  if (first == '&' && !take(rest, "nbsp;") && take(rest, "#")) return '&';
  return first == '$' || first == '&' ? ' ' : first;
}

void ll_advance(ll_scanner *scanner) {
  if (scanner->trouble.code) return;
  ll_span rest = {scanner->token.text.end, scanner->end};
  scanner->previous = scanner->token;
  if (ll_take_plain_token(rest, &scanner->token)) return;
  ll_token token = {0};
  for (;;) {
    ll_skip_invisible(&rest);
    token.text.at = rest.at;
    token.kind = take_piece(&rest, scanner->previous);
    if (!ll_is_one_of(token.kind, " \t\"")) break;
    token.spaced = true;
    token.tabbed |= token.kind == '\t';
    token.quoted |= token.kind == '"';
  }
  token.text.end = rest.at;
  scanner->token = token;
}

ll_scanner ll_scan(ll_span text) {
  ll_scanner scanner = {.token.text = {text.at, text.at}, .end = text.end};
  ll_advance(&scanner);
  return scanner;
}

ll_token ll_peek(const ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  ll_advance(&ahead);
  return ahead.token;
}

bool ll_at(const ll_scanner *scanner, const char *kinds) { return ll_is_one_of(scanner->token.kind, kinds); }

bool ll_accept(ll_scanner *scanner, const char *kinds) {
  if (!ll_at(scanner, kinds)) return false;
  ll_advance(scanner);
  return true;
}

ll_span ll_since(const ll_scanner *scanner, const char *start) {
  return (ll_span){start, LL_MAX(start, scanner->previous.text.end)};
}

bool ll_word_in(ll_token token, const char *words) {
  if (token.kind != LL_WORD || !words) return false;
  const uint32_t first = ll_fold_take(&token.text);
  for (ll_span rest = ll_span_of(words); rest.at < rest.end;) {
    ll_span text = token.text;
    bool same = ll_span_take(&rest) == first;
    while (rest.at < rest.end && *rest.at != ' ') {
      if (same) same = ll_span_take(&rest) == ll_fold_take(&text);
      else rest.at++;
    }
    if (same && !ll_fold_take(&text)) return true;
    rest.at += rest.at < rest.end;
  }
  return false;
}

bool ll_accept_tag(ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  if (!ll_accept(&ahead, LL_OPENERS) || !ll_accept(&ahead, "0") || !ll_accept(&ahead, LL_CLOSERS)) return false;
  *scanner = ahead;
  return true;
}

bool ll_is_single_letter(ll_token token) {
  return token.kind == LL_WORD && ll_fold_take(&token.text) && !ll_fold_peek(token.text);
}

bool ll_in_name(const ll_scanner *scanner) {
  return scanner->token.kind == LL_NUMBER && scanner->previous.kind == LL_WORD && !scanner->token.spaced;
}

void ll_fail(ll_scanner *scanner, ll_code code, ll_span text, int64_t value) {
  if (!scanner->trouble.code) scanner->trouble = (ll_trouble){code, text, {value}};
  scanner->token.kind = LL_END;
}

void ll_fail_here(ll_scanner *scanner) {
  if (scanner->token.kind == LL_END) ll_fail(scanner, LL_UNFINISHED, scanner->previous.text, 0);
  else ll_fail(scanner, LL_UNEXPECTED, scanner->token.text, 0);
}

void ll_close(ll_scanner *scanner, ll_token opener) {
  if (ll_accept(scanner, opener.kind == '(' ? ")" : opener.kind == '[' ? "]" : "}")) return;
  if (scanner->token.kind == LL_END) ll_fail(scanner, LL_UNCLOSED, opener.text, 0);
  else ll_fail_here(scanner);
}
