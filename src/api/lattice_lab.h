// Lattice Lab's public functions: the native library's, and the exports of lattice-lab.wasm.
//
// Any of them may be called from several threads at once. A negative result is one of the errors below, which
// ll_last_report describes. Later calls work as usual after an error.
//
// JavaScript finds them in `ll.raw`, with `memory`, `malloc` and `free`. There an int64_t is a BigInt, and a pointer
// is an offset into `memory`, whose buffer any call may replace.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// These numbers never change.
enum {
  LL_ERROR_OUT_OF_MEMORY = -1,
  LL_ERROR_EMPTY = -2,                  // there is no line
  LL_ERROR_NUMBER_TOO_LARGE = -14,      // a carpet's side is above 2^62
  LL_ERROR_TOO_MANY_ROWS = -17,         // there are more than 10,000 lines
  LL_ERROR_OUTPUT_TOO_LONG = -18,       // a carpet has more than 10^8 cells
  LL_ERROR_NOT_A_POWER = -19,           // a carpet's side is no power of 3
  LL_ERROR_NOT_A_LINE = -24,            // a line has A = B = 0
  LL_ERROR_COEFFICIENT_TOO_LARGE = -28, // a coefficient is outside ±10^9
  LL_ERROR_TOO_MANY_STARS = -29,        // there are more than 4,000,000 stars
  LL_ERROR_NEGATIVE_SIDE = -30,         // a grid's side is below 0
  LL_ERROR_SIDE_TOO_LARGE = -31         // a grid's side is above 10^9
};

// Writes the carpet of this side, each row ending in a newline, if it fits `capacity` bytes. No NUL is added.
// Returns its size in bytes, whether or not it was written.
int32_t ll_render_carpet(int64_t side, char *out, int32_t capacity);

// Finds where `count` lines, given as A, B, C of Ax + By + C = 0, cross at lattice points, and returns how many
// such stars there are. `*stars` receives their x, y pairs, top row first and left to right, for the caller to
// `free`; it is NULL if there are none. `box` receives the smallest box's left, top, width and height, or zeros.
int32_t ll_plot_lines(const int64_t *triples, int32_t count, int64_t **stars, int64_t box[4]);

// Counts the squares of odd area on a grid of m × n cells, as 128 bits, low half first. Returns 0.
int32_t ll_count_odd_squares(int64_t m, int64_t n, uint64_t count[2]);

// Returns the errors and warnings of this thread's last call, as NUL-terminated JSON, or NULL if memory ran out:
// {"errors": [{"code": "not-a-line", "row": 2, …}], "notes": [{"code": "same-line", "a": "1", "b": "3", …}]}.
// The library owns the text, which lasts until this thread's next call or its end.
const char *ll_last_report(void);

#ifdef __cplusplus
}
#endif
