// What a run tells us, beside its output: one JSON list a line, which report.ts reads. It uses neither the heap nor
// stdio, since the program may have wrecked both.
#pragma once

/** Starts an event. A line of 0 leaves the place to the stack's frames. */
void lattice_event(const char *kind, int line);
void lattice_text(const char *text);
void lattice_number(__int128 number);
void lattice_end(void);
/** Ends the event, and adds the stack's frames. */
void lattice_end_here(void);

// Supplied by native.c, or by wasi.c and the sandbox.
void lattice_send(const char *bytes, int count);
void lattice_send_frames(void);

/** Reports a string that fills its whole block, and so has no terminator. */
void lattice_check_terminated(const char *text);
