//   equation = sum ["=" sum] | "f(x)" "=" sum
//   sum      = product {("+" | "-") product}
//   product  = signed {("*" | "/") signed | power}     left to right, so 1/2y is half of y
//   signed   = {"+" | "-"} power
//   power    = atom ["^" integer]
//   atom     = number | "x" | "y" | "(" sum ")" | "\frac" atom atom
#include "labs/lines/equation.h"

#include <string.h>

#include "base/limits.h"

enum { X, Y, CONSTANT };

// An expression ax + by + c, whose terms are indexed by X, Y and CONSTANT.
typedef struct linear {
  ll_ratio terms[3];
} linear;

static const linear nothing = {{{0, 1}, {0, 1}, {0, 1}}};

static linear constant(ll_ratio value) { return (linear){{{0, 1}, {0, 1}, value}}; }

static bool is_constant(linear f) { return f.terms[X].top == 0 && f.terms[Y].top == 0; }

static linear scaled(ll_scanner *scanner, const char *start, linear f, int64_t top, int64_t bottom) {
  for (int i = 0; i < 3; i++)
    f.terms[i] = ll_ratio_of(scanner, start, (ll_wide)f.terms[i].top * top, (ll_wide)f.terms[i].bottom * bottom);
  return f;
}

static linear added(ll_scanner *scanner, const char *start, linear left, linear right, int sign) {
  for (int i = 0; i < 3; i++) {
    ll_ratio a = left.terms[i], b = right.terms[i];
    left.terms[i] = ll_ratio_of(scanner, start, (ll_wide)a.top * b.bottom + (ll_wide)b.top * a.bottom * sign,
                                (ll_wide)a.bottom * b.bottom);
  }
  return left;
}

static linear multiplied(ll_scanner *scanner, const char *start, linear left, linear right, bool divide) {
  if (!is_constant(right) && (divide || !is_constant(left))) ll_fail_since(scanner, LL_NOT_LINEAR, start);
  bool swap = !is_constant(right);
  ll_ratio factor = (swap ? left : right).terms[CONSTANT];
  return scaled(scanner, start, swap ? right : left, divide ? factor.bottom : factor.top,
                divide ? factor.top : factor.bottom);
}

static linear read_sum(ll_scanner *scanner, int depth);

// LaTeX reads \frac12 as one half: without braces, each argument is a single character.
static void keep_one_digit(ll_scanner *scanner) {
  if (!ll_at(scanner, "0")) return;
  ll_span rest = scanner->token.text;
  if (ll_is_digit(ll_fold_take(&rest))) scanner->token.text.end = rest.at;
}

// The value of ¼, ½, ¾, ⅓ or ⅔, or 0.
static int twelfths_of(uint32_t character) {
  if (character >= 0xBC && character <= 0xBE) return 3 * (int)(character - 0xBB);
  return character == 0x2153 || character == 0x2154 ? 4 * (int)(character - 0x2152) : 0;
}

// `y = 2 (3)` may be equation 3, `0.1(6)` a repeating decimal, and what follows a tab the next cell of a table.
static void refuse_doubtful_factor(ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  if (scanner->token.tabbed) ll_fail_here(scanner, LL_WANTS_OPERATOR);
  if (!ll_accept_tag(&ahead)) return;
  const ll_span tag = ll_since(&ahead, scanner->token.text.at);
  if (ll_span_has(scanner->previous.text, '.')) ll_fail_at(scanner, LL_AMBIGUOUS_NUMBER, &tag);
  if (scanner->token.spaced && !ll_at(&ahead, "a+-*/=")) ll_fail_at(scanner, LL_AMBIGUOUS_MARKER, &tag);
}

// Quotes are spaces to the scanner, but one that touches a variable in mid-equation is a prime.
static void refuse_prime(ll_scanner *scanner) {
  ll_span rest = {scanner->previous.text.end, scanner->token.text.at};
  if (!scanner->token.quoted || !ll_at(scanner, "=+-*/(")) return;
  const uint32_t mark = ll_span_take(&rest);
  if (mark == '\'' || mark == 0x2019)
    ll_fail_because(scanner, LL_WANTS_OPERATOR, &(ll_span){scanner->previous.text.end, rest.at});
}

// `\(` opens a formula, and makes no token. Where it follows a factor or a sign, it may be a bracket that Markdown
// escaped.
static void refuse_escaped_bracket(ll_scanner *scanner) {
  const ll_span space = {scanner->previous.text.end, scanner->token.text.at};
  if (ll_is_one_of(scanner->previous.kind, "0a)-*/") && (ll_span_has(space, '(') || ll_span_has(space, '[')))
    ll_fail_because(scanner, LL_WANTS_TERM, &space);
}

// Square brackets around one term group nothing: in Korean textbooks [x] is the floor of x.
static bool is_floor(ll_token opener, linear inside) {
  return opener.kind == '[' && inside.terms[CONSTANT].top == 0 &&
         (inside.terms[X].top == 0) != (inside.terms[Y].top == 0);
}

static linear read_atom(ll_scanner *scanner, int depth) {
  const ll_token token = scanner->token;
  linear f = nothing;
  refuse_escaped_bracket(scanner);
  if (depth >= LL_MAX_NESTING && ll_at(scanner, "([{f")) {
    ll_fail(scanner, LL_TOO_DEEP, token.text, LL_MAX_NESTING);
  } else if (token.kind == LL_NUMBER) {
    f = constant(ll_read_number(scanner, ','));
  } else if (ll_word_in(&token, "x y")) {
    f.terms[ll_word_in(&token, "x") ? X : Y].top = 1;
    ll_advance(scanner);
    refuse_prime(scanner);
  } else if (twelfths_of(token.kind)) {
    ll_advance(scanner);
    f = constant(ll_ratio_of(scanner, token.text.at, twelfths_of(token.kind), 12));
  } else if (token.kind == LL_WORD) {
    bool curved = ll_word_in(&token, "xy yx xx yy sin cos tan log ln sqrt abs exp");
    ll_fail(scanner, curved ? LL_NOT_LINEAR : LL_UNKNOWN_NAME, token.text, 0);
  } else if (ll_accept(scanner, "([{")) {
    f = read_sum(scanner, depth + 1);
    ll_close(scanner, &token);
    if (is_floor(token, f)) ll_fail_since(scanner, LL_NOT_LINEAR, token.text.at);
  } else if (ll_accept(scanner, "f")) {
    keep_one_digit(scanner);
    f = read_atom(scanner, depth + 1);
    keep_one_digit(scanner);
    f = multiplied(scanner, token.text.at, f, read_atom(scanner, depth + 1), true);
  } else {
    ll_fail_here(scanner, LL_WANTS_TERM);
  }
  return f;
}

static linear read_signed(ll_scanner *scanner, int depth) {
  int sign = 1;
  while (ll_accept(scanner, "+-")) sign *= scanner->previous.kind == '-' ? -1 : 1;
  const char *start = scanner->token.text.at;
  linear f = read_atom(scanner, depth);
  int64_t exponent = ll_read_exponent(scanner);
  if (is_constant(f)) f = constant(ll_power(scanner, start, f.terms[CONSTANT], exponent));
  else if (exponent != 1) ll_fail_since(scanner, LL_NOT_LINEAR, start);
  return scaled(scanner, start, f, sign, 1);
}

static linear read_product(ll_scanner *scanner, int depth) {
  const char *start = scanner->token.text.at;
  linear f = read_signed(scanner, depth);
  // A number is never multiplied without a sign: `x 2`, `x2` and `2 3` are more likely typing mistakes. Nor is a
  // fraction after a number, since 1\frac{1}{2} may mean one and a half.
  while (ll_at(scanner, "*/a([{f") || scanner->token.kind == LL_TIMES) {
    if (ll_at(scanner, "f") && scanner->previous.kind == LL_NUMBER) ll_fail_here(scanner, LL_WANTS_OPERATOR);
    bool divide = ll_at(scanner, "/");
    if (ll_at(scanner, "a([{f")) refuse_doubtful_factor(scanner);
    else ll_advance(scanner);
    f = multiplied(scanner, start, f, read_signed(scanner, depth), divide);
  }
  return f;
}

static linear read_sum(ll_scanner *scanner, int depth) {
  const char *start = scanner->token.text.at;
  linear f = read_product(scanner, depth);
  while (ll_at(scanner, "+-")) f = added(scanner, start, f, read_product(scanner, depth), 1);
  return f;
}

static void refuse_inequality(ll_scanner *scanner) {
  if (ll_at(scanner, "<>!=")) ll_fail_at(scanner, LL_NOT_AN_EQUATION, &scanner->token.text);
}

// Consumes the `f(x)`, `g2(x)` or `y_{2}` that stands for y before an `=`.
static bool accept_function(ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  if (!ll_at_word(&ahead, "f g h y f_ g_ h_ y_")) return false;
  ll_advance(&ahead);
  if (ll_in_name(&ahead)) ll_advance(&ahead);
  else if (ll_at(&ahead, "{")) ll_accept_tag(&ahead);
  if (ll_accept(&ahead, "(")) {
    if (!ll_at_word(&ahead, "x")) return false;
    ll_advance(&ahead);
    if (!ll_accept(&ahead, ")")) return false;
  } else if (!ll_at_word(scanner, "y_")) {
    return false; // without its subscript, `y2` may be y squared
  }
  if (!ll_at(&ahead, "=")) return false;
  *scanner = ahead;
  return true;
}

void ll_read_equation(ll_scanner *scanner, ll_ratio *coefficients) {
  const char *start = scanner->token.text.at;
  const bool is_function = accept_function(scanner);
  linear f = is_function ? (linear){{{0, 1}, {1, 1}, {0, 1}}} : read_sum(scanner, 0);
  if (ll_accept(scanner, "=")) {
    ll_accept(scanner, "=");
    refuse_inequality(scanner);
    const linear right = read_sum(scanner, 0);
    const ll_span text = ll_since(scanner, start);
    if (is_function && right.terms[Y].top != 0) ll_fail_because(scanner, LL_WANTS_FUNCTION_OF_X, &text);
    f = added(scanner, start, f, right, -1);
  }
  refuse_inequality(scanner);
  for (int i = 0; i < 3; i++) coefficients[i] = f.terms[i];
}

bool ll_write_equation(ll_span typed, ll_text *out) {
  enum { LONGEST = 60 };
  const size_t start = out->count;
  ll_scanner scanner = ll_scan(typed);
  ll_accept(&scanner, "+");
  // A leading `(2)` would be read back as the row's number, and a lone variable would be refused.
  if (ll_accept_tag(&scanner) || ll_peek(&scanner).kind == LL_END ||
      (ll_at_word(&scanner, "y_") && !ll_span_has(typed, '(')))
    return false;
  for (; ll_at(&scanner, "0a+-*/=()") && out->count - start <= LONGEST; ll_advance(&scanner)) {
    const bool joins = ll_at(&scanner, "+-=") && ll_is_one_of(scanner.previous.kind, "0a)");
    if (ll_at(&scanner, "=") && !joins) continue; // the second half of ==
    if (joins) ll_text_char(out, ' ');
    if (!ll_at(&scanner, "0a")) ll_text_char(out, (char)scanner.token.kind);
    ll_span rest = scanner.token.text;
    for (uint32_t plain; ll_at(&scanner, "0a") && (plain = ll_fold_take(&rest));)
      if (plain != '"') ll_text_char(out, (char)plain);
    if (joins) ll_text_char(out, ' ');
  }
  if (scanner.token.kind == LL_END && out->count - start <= LONGEST) return true;
  out->count = start;
  return false;
}

ll_phrase ll_fraction(int64_t top, int64_t bottom) {
  const ll_wide divisor = ll_gcd(top, bottom) * (bottom < 0 ? -1 : 1);
  return LL_PHRASE(bottom == divisor ? "#" : "#/#", top / divisor, bottom / divisor);
}

ll_phrase ll_crossing_label(ll_crossing crossing) {
  const ll_phrase x = ll_fraction(crossing.x, crossing.d), y = ll_fraction(crossing.y, crossing.d);
  const char *const parts[] = {"(", x.text, ", ", y.text, ")"};
  ll_phrase label = {{0}};
  for (int i = 0; i < LL_COUNT(parts); i++) memcpy(label.text + strlen(label.text), parts[i], strlen(parts[i]));
  return label;
}

ll_phrase ll_line_equation(ll_line line) {
  const int64_t terms[] = {line.a, line.b, line.c};
  ll_phrase phrase;
  char *out = phrase.text;
  for (int i = 0; i < 3; i++) {
    if (terms[i] == 0) continue;
    if (out > phrase.text) {
      memcpy(out, terms[i] < 0 ? " - " : " + ", sizeof " + ");
      out += 3;
    } else if (terms[i] < 0) {
      *out++ = '-';
    }
    if (ll_abs(terms[i]) != 1 || i == 2) out = ll_write_integer(out, ll_abs(terms[i]));
    if (i < 2) *out++ = "xy"[i];
  }
  memcpy(out, " = 0", sizeof " = 0");
  return phrase;
}
