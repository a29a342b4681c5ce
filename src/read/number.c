#include "read/number.h"

#include "base/limits.h"

static const ll_ratio zero = {0, 1};

static ll_ratio too_large(ll_scanner *scanner, const char *start) {
  ll_fail(scanner, LL_NUMBER_TOO_LARGE, ll_since(scanner, start), LL_MAX_NUMBER);
  return zero;
}

ll_ratio ll_ratio_of(ll_scanner *scanner, const char *start, ll_wide top, ll_wide bottom) {
  if (bottom == 0) {
    ll_fail_since(scanner, LL_DIVISION_BY_ZERO, start);
    return zero;
  }
  if (bottom != 1) {
    ll_wide divisor = ll_gcd(top, bottom) * (bottom < 0 ? -1 : 1);
    top /= divisor;
    bottom /= divisor;
  }
  if (ll_abs(top) > LL_MAX_NUMBER || bottom > LL_MAX_NUMBER) return too_large(scanner, start);
  return (ll_ratio){(int64_t)top, (int64_t)bottom};
}

// Returns how many digits stand before the point, or 0 if the token holds more than digits and a point.
static int whole_digits(ll_token token) {
  int count = 0;
  uint32_t character;
  while (ll_is_digit(character = ll_fold_take(&token.text))) count++;
  return token.kind == LL_NUMBER && (character == 0 || character == '.') ? count : 0;
}

bool ll_at_thousands(const ll_scanner *scanner, char separator) {
  ll_token head = scanner->previous, group = scanner->token;
  if (whole_digits(head) < 1 || whole_digits(head) > 3 || ll_span_has(head.text, '.')) return false;
  if (separator == ' ') return whole_digits(group) == 3 && !group.tabbed && !group.quoted;
  if (separator != ',' || group.kind != ',' || group.spaced) return false;
  group = ll_peek(scanner);
  return whole_digits(group) == 3 && !group.spaced;
}

// Below this bound a value can be multiplied by 10 within 128 bits.
static bool is_huge(ll_wide value) { return value > (ll_wide)1 << 120; }

// Returns the value of digits with an optional point and exponent. Separators among the digits are passed over.
static ll_ratio evaluate(ll_scanner *scanner, ll_span text) {
  ll_wide top = 0, bottom = 1;
  // Zeros wait until another digit follows, so that 1.000… stays small. The input's length bounds both counts.
  int zeros = 0, tens = 0;
  bool after_point = false;
  ll_span rest = text;
  for (uint32_t character; (character = ll_fold_take(&rest)) && character != 'e';) {
    after_point |= character == '.';
    if (!ll_is_digit(character)) continue;
    tens -= after_point;
    zeros++;
    if (character == '0') continue;
    for (; zeros > 0 && !is_huge(top); zeros--) top *= 10;
    if (is_huge(top)) return too_large(scanner, text.at);
    top += character - '0';
  }
  int exponent = 0, sign = ll_fold_peek(&rest) == '-' ? -1 : 1;
  for (uint32_t character; (character = ll_fold_take(&rest));)
    if (ll_is_digit(character) && exponent < 100000000) exponent = exponent * 10 + (int)(character - '0');
  if (top == 0) return zero;
  for (tens += zeros + sign * exponent; tens != 0; tens += tens > 0 ? -1 : 1) {
    if (is_huge(top) || is_huge(bottom)) return too_large(scanner, text.at);
    *(tens > 0 ? &top : &bottom) *= 10;
  }
  return ll_ratio_of(scanner, text.at, top, bottom);
}

ll_ratio ll_read_number(ll_scanner *scanner, char separator) {
  const char *start = scanner->token.text.at;
  // No one writes 0,500 for five hundred: that comma is a decimal one.
  bool may_group = ll_fold_peek(&scanner->token.text) != '0';
  if (!ll_accept(scanner, "0")) return ll_fail_here(scanner, LL_WANTS_NUMBER), zero;
  while (may_group && ll_at_thousands(scanner, separator)) {
    ll_accept(scanner, ",");
    ll_advance(scanner);
  }
  return evaluate(scanner, ll_since(scanner, start));
}

int64_t ll_read_exponent(ll_scanner *scanner) {
  if (scanner->token.kind == LL_RAISED) {
    int64_t exponent = 0;
    ll_span rest = scanner->token.text;
    for (uint32_t digit; (digit = ll_fold_take(&rest)) && exponent < 1000;)
      exponent = exponent * 10 + ll_raised_digit(digit);
    ll_advance(scanner);
    return exponent;
  }
  if (!ll_accept(scanner, "^")) return 1;
  ll_token opener = scanner->token;
  bool bracketed = ll_accept(scanner, "({"), negative = ll_accept(scanner, "-");
  ll_ratio exponent = ll_read_number(scanner, 0);
  if (exponent.bottom != 1) ll_fail_at(scanner, LL_NOT_INTEGER, &scanner->previous.text);
  if (bracketed) ll_close(scanner, &opener);
  return negative ? -exponent.top : exponent.top;
}

ll_ratio ll_power(ll_scanner *scanner, const char *start, ll_ratio base, int64_t exponent) {
  if (exponent == 1) return base;
  if (exponent < 0) base = ll_ratio_of(scanner, start, base.bottom, base.top);
  int64_t times = (int64_t)ll_abs(exponent);
  // Only 0, 1 and -1 survive 64 multiplications, and for them the parity decides.
  if (times > 64) times = 64 + times % 2;
  ll_ratio power = {1, 1};
  for (; times > 0; times--)
    power = ll_ratio_of(scanner, start, (ll_wide)power.top * base.top, (ll_wide)power.bottom * base.bottom);
  return power;
}
