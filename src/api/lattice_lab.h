// The public exports of lattice-lab.wasm, which JavaScript finds in `ll.raw` with `memory`, `malloc` and `free`.
//
//   const { ll_render_carpet, malloc, free, memory } = ll.raw;
//   const size = ll_render_carpet(27n, 0, 0);
//   const out = malloc(size);
//   ll_render_carpet(27n, out, size);
//   const text = new TextDecoder().decode(new Uint8Array(memory.buffer, out, size));
//   free(out);
//
// An int64_t is a BigInt and a pointer is an offset into `memory`, whose buffer any call may replace.
// A negative result is an error, which ll_last_report describes. The instance still works afterwards.
#pragma once

#include <stdint.h>

// Writes the carpet of this side, each row ending in a newline, if it fits `capacity` bytes. No NUL is added.
// Returns its size in bytes, whether or not it was written.
int32_t ll_render_carpet(int64_t side, char *out, int32_t capacity);

// Finds where `count` lines, given as A, B, C of Ax + By + C = 0, cross at lattice points, and returns how many
// such stars there are. `*stars` receives their x, y pairs, top row first and left to right, for the caller to
// `free`; it is NULL if there are none. `box` receives the smallest box's left, top, width and height, or zeros.
int32_t ll_plot_lines(const int64_t *triples, int32_t count, int64_t **stars, int64_t box[4]);

// Counts the squares of odd area on a grid of m × n cells, as 128 bits, low half first. Returns 0.
int32_t ll_count_odd_squares(int64_t m, int64_t n, uint64_t count[2]);

// The errors and warnings of the last of these calls, as NUL-terminated JSON that lasts until the next call:
// {"errors": [{"code": "not-a-line", "row": 2, …}], "notes": [{"code": "same-line", "a": "1", "b": "3", …}]}.
// NULL when memory runs out.
const char *ll_last_report(void);
