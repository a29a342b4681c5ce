// What the checks in a watched program call. Each reports the first fault of its kind, and the program runs on.
#include "prelude.h"
#include "report.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef enum { LOST_VALUE, BAD_INDEX, OTHER, FAULT_KINDS } fault;

static int is_first(fault kind) {
  static char seen[FAULT_KINDS];
  int first = !seen[kind];
  seen[kind] = 1;
  return first;
}

// A newer block takes an older one's slot, which loses a check and never makes a false one.
enum { BLOCK_SLOTS = 16381 };
static struct block {
  const volatile void *start;
  lattice_size size;
  int line;
} blocks[BLOCK_SLOTS];

static struct block *slot_of(const volatile void *start) { return blocks + (uintptr_t)start % BLOCK_SLOTS; }

static void forget(const void *start) {
  if (slot_of(start)->start == start) slot_of(start)->start = NULL;
}

void *lattice_allocate(void *old, lattice_size count, lattice_size size, int zeroed, int line) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes)) bytes = SIZE_MAX;
  forget(old);
  void *start = zeroed ? calloc(bytes, 1) : realloc(old, bytes);
  if (start) *slot_of(start) = (struct block){start, bytes, line};
  else if (bytes > 0 && is_first(OTHER)) {
    lattice_event("refused", line);
    lattice_number((__int128)(lattice_whole)count * (lattice_whole)size);
    lattice_end_here();
  }
  return start;
}

void lattice_free(void *block) {
  forget(block);
  free(block);
}

lattice_whole lattice_items(const volatile void *block, lattice_size size) {
  if (!block) return 0;
  return size && slot_of(block)->start == block ? (lattice_whole)(slot_of(block)->size / size) : -1;
}

void lattice_check_pointer_room(const volatile void *block, lattice_whole index) {
  enum { JUDGES_POINTER_BYTES = 8, LINES_TOLD_APART = 4096 };
  static char seen[LINES_TOLD_APART];
  if (index < lattice_items(block, JUDGES_POINTER_BYTES) || index >= lattice_items(block, sizeof(void *))) return;
  int line = slot_of(block)->line;
  if (seen[line % LINES_TOLD_APART]) return;
  seen[line % LINES_TOLD_APART] = 1;
  lattice_event("small-pointers", line);
  lattice_end();
}

void lattice_check_terminated(const char *text) {
  lattice_whole size = lattice_items(text, 1);
  if (size < 0 || memchr(text, 0, size) || !text[size] || !is_first(OTHER)) return;
  lattice_event("unterminated", slot_of(text)->line);
  lattice_number(size);
  lattice_end();
}

static void report_index(int line, __int128 index, lattice_whole length) {
  if (!is_first(BAD_INDEX)) return;
  lattice_event("index", line);
  lattice_number(index);
  if (length >= 0) lattice_number(length);
  lattice_end_here();
}

lattice_whole lattice_check_index(lattice_whole length, lattice_whole index, int line) {
  if (length >= 0 && (index < 0 || index >= length)) report_index(line, index, length);
  return index;
}

int lattice_narrow(lattice_whole value, int line) {
  if (value != (int)value && is_first(LOST_VALUE)) {
    lattice_event("lost", line);
    lattice_number(32);
    lattice_number(value);
    lattice_end_here();
  }
  return (int)value;
}

int lattice_narrow_real(double value, int line) {
  // Right programs cast the infinity of parallel lines, only to see that it is not whole.
  if ((value <= INT_MIN - 1.0 || value >= INT_MAX + 1.0) && value - value == 0 && is_first(LOST_VALUE)) {
    char text[32];
    snprintf(text, sizeof text, "%.17g", value);
    lattice_event("lost", line);
    lattice_number(32);
    lattice_text(text);
    lattice_end_here();
  }
  return (int)value;
}

void lattice_see(const char *name, double value) {
  // A bound of a small input changes far less often than MOST_CHANGES.
  enum { MOST_VARIABLES = 32, MOST_CHANGES = 200 };
  static struct variable {
    const char *name;
    double value;
    int changes;
  } variables[MOST_VARIABLES];
  struct variable *seen = variables;
  while (seen->name && seen->name != name && strcmp(seen->name, name) != 0)
    if (++seen == variables + MOST_VARIABLES) return;
  if (seen->name && (seen->value == value || seen->changes == MOST_CHANGES)) return;
  *seen = (struct variable){name, value, seen->changes + 1};
  char text[32];
  snprintf(text, sizeof text, "%.17g", value);
  lattice_event("sighting", 0);
  lattice_text(name);
  lattice_text(text);
  lattice_end();
}

// The records that gcc and clang pass to the handlers of -fsanitize=undefined.
typedef struct {
  const char *file;
  uint32_t line, column;
} location;

typedef struct {
  uint16_t kind, shape;
  char name[];
} type;

typedef struct {
  location at;
  const type *first, *second;
} check;

static int bits_of(const type *of) { return 1 << (of->shape >> 1); }
static int is_signed(const type *of) { return of->shape & 1; }
static int line_of(const location *at) { return at->file && !strncmp(at->file, "program.", 8) ? (int)at->line : 0; }

/** An integer is passed by address if it is wider than one. A size that has wrapped reads better with its sign. */
static __int128 value_of(const type *of, uintptr_t handle) {
  int bits = bits_of(of);
  if (bits == 128) return *(const __int128 *)handle;
  if (bits == 64) return sizeof handle == 8 ? (int64_t)handle : *(const int64_t *)handle;
  if (!is_signed(of)) return handle;
  return bits == 32 ? (int32_t)handle : bits == 16 ? (int16_t)handle : (int8_t)handle;
}

/** With no sign, it is the negation of `right`. */
static void overflow(const check *data, uintptr_t left, const char *sign, uintptr_t right) {
  if (!is_first(LOST_VALUE)) return;
  lattice_event("lost", line_of(&data->at));
  lattice_number(bits_of(data->first));
  lattice_number(sign ? value_of(data->first, left) : 0);
  lattice_text(sign ? sign : "-");
  lattice_number(value_of(data->first, right));
  lattice_end_here();
}

void __ubsan_handle_add_overflow(const check *data, uintptr_t a, uintptr_t b) { overflow(data, a, "+", b); }
void __ubsan_handle_sub_overflow(const check *data, uintptr_t a, uintptr_t b) { overflow(data, a, "-", b); }
void __ubsan_handle_mul_overflow(const check *data, uintptr_t a, uintptr_t b) { overflow(data, a, "*", b); }
void __ubsan_handle_negate_overflow(const check *data, uintptr_t a) { overflow(data, a, NULL, a); }

void __ubsan_handle_divrem_overflow(const check *data, uintptr_t left, uintptr_t right) {
  if (value_of(data->first, right) != 0) {
    overflow(data, left, "/", right);
    return;
  }
  lattice_event("zero", line_of(&data->at));
  lattice_end_here();
  abort();
}

void __ubsan_handle_implicit_conversion(const check *data, uintptr_t from, uintptr_t to) {
  if (bits_of(data->second) == 32 && is_signed(data->second))
    lattice_narrow((lattice_whole)value_of(data->first, from), line_of(&data->at));
}

/** The array's type reads as `char[10][20]`, with no number if its length varies. */
void __ubsan_handle_out_of_bounds(const check *data, uintptr_t index) {
  const char *bracket = strchr(data->first->name, '[');
  int is_fixed = bracket && bracket[1] >= '0' && bracket[1] <= '9' && !strchr(data->first->name, '<');
  char *end = NULL;
  lattice_whole length = is_fixed ? strtoll(bracket + 1, &end, 10) : -1;
  report_index(line_of(&data->at), value_of(data->second, index), end && *end == ']' ? length : -1);
}

void __ubsan_handle_missing_return(const location *at) {
  lattice_event("no-return", line_of(at));
  lattice_end_here();
  abort();
}

/** Called for every block of code that runs. A few times a second, it notes where the program is. */
void __sanitizer_cov_trace_pc(void) {
  static unsigned calls;
  static long long next;
  // A prime, so that the samples do not keep step with a loop.
  if (++calls < 4099) return;
  calls = 0;
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  long long tick = now.tv_sec * 20LL + now.tv_nsec / 50000000;
  if (tick < next) return;
  next = tick + 1;
  lattice_event("sample", 0);
  lattice_end_here();
}
