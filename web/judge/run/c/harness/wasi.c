// The parts of a Linux process that WASI lacks. wasm/execute.ts supplies the imports.
#include "report.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("lattice"), import_name(#name)))

IMPORT(send) void lattice_host_send(const char *bytes, int count);
IMPORT(frames) void lattice_host_frames(void);
/** Returns where the new memory starts, or ends the run. */
IMPORT(grow) void *lattice_host_grow(intptr_t bytes);
/** Ends the run, as a bad address does on Linux. */
IMPORT(fault) void lattice_fault(void);

void lattice_send(const char *bytes, int count) { lattice_host_send(bytes, count); }
void lattice_send_frames(void) { lattice_host_frames(); }
void *sbrk(intptr_t bytes) { return lattice_host_grow(bytes); }
void lattice_bad_address(void) { lattice_fault(); }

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

/** A leftover `system("pause")` fails on the judge too, and does no harm. */
int system(const char *command) { return -1; }
#endif
