// Exact numbers: decimals, exponents and powers as fractions in lowest terms.
#pragma once

#include "read/scan.h"

// `bottom` is positive, and both are within LL_MAX_NUMBER, so sums and products of two fit 128 bits.
typedef struct ll_ratio {
  int64_t top, bottom;
} ll_ratio;

// Reduces top / bottom. On a zero bottom or too large a result, fails on the text since `start` and returns 0.
ll_ratio ll_ratio_of(ll_scanner *scanner, const char *start, ll_wide top, ll_wide bottom);

// Whether the scanner, just past a number, is at `separator` (',' or ' ') and a group of three digits.
bool ll_at_thousands(const ll_scanner *scanner, char separator);

// Reads a number token, with the groups of thousands that `separator` joins to it. With 0 there are no groups.
ll_ratio ll_read_number(ll_scanner *scanner, char separator);

// Reads `^7`, `^{7}` or `⁷`. Returns 1 if there is none.
int64_t ll_read_exponent(ll_scanner *scanner);
ll_ratio ll_power(ll_scanner *scanner, const char *start, ll_ratio base, int64_t exponent);
