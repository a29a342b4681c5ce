// Writes the events of a run, and passes the input to `solution` and its result back.
#include "report.h"
#include "prelude.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char pending[1 << 16];
static int pending_count;

static void flush(void) {
  lattice_send(pending, pending_count);
  pending_count = 0;
}

static void put(char byte) {
  if (pending_count == sizeof pending) flush();
  pending[pending_count++] = byte;
}

static void put_all(const char *text) {
  while (*text) put(*text++);
}

static void put_escaped(char byte) {
  if ((unsigned char)byte >= ' ' && byte != '"' && byte != '\\') {
    put(byte);
    return;
  }
  put_all("\\u00");
  put("0123456789abcdef"[byte / 16]);
  put("0123456789abcdef"[byte % 16]);
}

static void put_digits(unsigned __int128 number) {
  if (number >= 10) put_digits(number / 10);
  put((char)('0' + number % 10));
}

void lattice_event(const char *kind, int line) {
  // A crash may have cut the last event short.
  put_all("\n[\"");
  put_all(kind);
  put('"');
  lattice_number(line);
}

void lattice_text(const char *text) {
  put_all(",\"");
  while (*text) put_escaped(*text++);
  put('"');
}

void lattice_number(__int128 number) {
  put_all(number < 0 ? ",\"-" : ",\"");
  put_digits(number < 0 ? -(unsigned __int128)number : (unsigned __int128)number);
  put('"');
}

void lattice_end(void) {
  put_all("]\n");
  flush();
}

void lattice_end_here(void) {
  lattice_end();
  lattice_send_frames();
}

static int rows, columns, rows_wanted;
static long long bytes_left;

/** Standard input holds the limit on bytes, the answer's height, the input's shape, and then its numbers. */
void *lattice_input(int flat) {
  if (scanf("%lld %d %d %d", &bytes_left, &rows_wanted, &rows, &columns) != 4) abort();
  int **lines = lattice_allocate(0, rows, flat ? columns * sizeof(int) : sizeof(int *), 1, 0);
  for (int row = 0; row < rows; row++) {
    int *line = flat ? (int *)lines + row * columns : (lines[row] = lattice_allocate(0, columns, sizeof(int), 1, 0));
    for (int column = 0; column < columns; column++)
      if (scanf("%d", line + column) != 1) abort();
  }
  return lines;
}

int lattice_rows(void) { return rows; }
int lattice_columns(void) { return columns; }

static void spend_byte(void) {
  if (--bytes_left >= 0) return;
  lattice_event("too-long", 0);
  lattice_end();
  _exit(0);
}

void lattice_begin_list(void) {
  lattice_event("returning", 0);
  lattice_end();
}

void lattice_begin_row(void) {
  spend_byte();
  lattice_event("row", 0);
  put_all(",\"");
}

void lattice_cell(char cell) {
  spend_byte();
  put_escaped(cell);
}

void lattice_end_row(void) { put_all("\"]"); }

void lattice_end_list(void) {
  lattice_event("returned", 0);
  lattice_end();
}

/** The list has no length, so the judge reads as many rows as it expects. We stop early where it is seen to end. */
void lattice_return_strings(const char *const *list) {
  lattice_whole held = lattice_items(list, sizeof *list);
  lattice_begin_list();
  for (int row = 0; row < rows_wanted && row != held && list[row]; row++) {
    lattice_check_terminated(list[row]);
    lattice_begin_row();
    for (const char *cell = list[row]; *cell; cell++) lattice_cell(*cell);
    lattice_end_row();
    flush();
  }
  lattice_end_list();
}

void lattice_opens_file(int line, int writes) {
  static char seen[2];
  if (seen[writes]) return;
  seen[writes] = 1;
  lattice_event(writes ? "writes-file" : "reads-file", line);
  lattice_end();
}

int lattice_leave_void_main(int line) {
  lattice_event("void-main", line);
  lattice_end();
  return EXIT_FAILURE;
}
