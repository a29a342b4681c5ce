// The parts of a Linux process that WASI lacks. wasm/execute.ts supplies the imports.
#include "report.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("lattice"), import_name(#name)))

IMPORT(send) void lattice_host_send(const char *bytes, int count);
IMPORT(frames) void lattice_host_frames(void);
/** Returns where the new memory starts, or ends the run. */
IMPORT(grow) void *lattice_host_grow(intptr_t bytes);
IMPORT(clear) void lattice_host_clear(void *start, size_t count);
/** Ends the run, as a bad address does on Linux. */
IMPORT(fault) void lattice_fault(void);
/** Returns the number of the edit to run, or ends a run that has gone on for too long. */
IMPORT(refuel) int lattice_host_refuel(void);

void lattice_send(const char *bytes, int count) { lattice_host_send(bytes, count); }
void lattice_send_frames(void) { lattice_host_frames(); }
void *sbrk(intptr_t bytes) { return lattice_host_grow(bytes); }
void lattice_bad_address(void) { lattice_fault(); }

int lattice_edit;

void lattice_burn(void) {
  enum { CALLS_PER_REFUEL = 10000 };
  static int fuel;
  if (--fuel >= 0) return;
  fuel = CALLS_PER_REFUEL;
  lattice_edit = lattice_host_refuel();
}

/** Address 0 is memory like any other here, so the compiler checks for it. Binding a reference reads nothing yet. */
void __ubsan_handle_type_mismatch_v1(const void *data, uintptr_t address) {
  enum { LOAD = 0, STORE = 1 };
  const struct {
    const char *file;
    uint32_t line, column;
    const void *type;
    uint8_t alignment, use;
  } *check = data;
  if (check->use == LOAD || check->use == STORE) lattice_fault();
}

/** Nothing can catch an exception here. The page gives no verdict if the program might have. */
void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_throw(void *thrown, const char *const *type, void *destructor) {
  fprintf(stderr, "terminate called after throwing an instance of '%s'\n", type[1]);
  abort();
}

/** The linker sends every `memset` here, and the compiler has made one of each loop that writes zeros. */
void *__real_memset(void *start, int byte, size_t count);
void *__wrap_memset(void *start, int byte, size_t count) {
  enum { LEAST_REPORTED = 1024 };
  __real_memset(start, byte, count);
  if (byte == 0 && count >= LEAST_REPORTED) lattice_host_clear(start, count);
  return start;
}

/** Rounds from the 113 significant bits of a `long double` here to the judge's 64. A tie goes to even. */
static long double rounded(long double value) {
  enum { DROPPED_BITS = 113 - 64 };
  union {
    long double real;
    unsigned __int128 bits;
  } number = {value};
  number.bits += (1ULL << (DROPPED_BITS - 1)) - 1 + (number.bits >> DROPPED_BITS & 1);
  number.bits = number.bits >> DROPPED_BITS << DROPPED_BITS;
  return number.real;
}

long double lattice_calculate(long double left, char sign, long double right) {
  long double a = rounded(left), b = rounded(right);
  return rounded(sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b);
}

/** There are no files here, but Linux has a path for each standard stream. */
static int descriptor_of(const char *path) {
  return !strcmp(path, "/dev/stdin") ? 0 : !strcmp(path, "/dev/stdout") ? 1 : !strcmp(path, "/dev/stderr") ? 2 : -1;
}

FILE *fopen(const char *path, const char *mode) {
  return descriptor_of(path) < 0 ? NULL : fdopen(descriptor_of(path), mode);
}

/** As on the judge, there is no file to read, and what is written to one is lost. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
  if (!path || descriptor_of(path) == fileno(stream)) return stream;
  fflush(stream);
  close(fileno(stream));
  return mode[0] == 'r' ? NULL : stream;
}

/** A leftover `system("pause")` fails on the judge too, and does no harm. */
int system(const char *command) { return -1; }
#endif
