// The report of a program that runs as a process: a file in its folder, with the stack at any fatal signal.
#include "report.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <unistd.h>
#include <unwind.h>

enum { FRAMES_SENT = 64, FRAMES_COUNTED = 5000 };
static int report_file = -1;

void lattice_send(const char *bytes, int count) {
  for (long sent = 0; count > 0 && (sent = write(report_file, bytes, count)) > 0; count -= (int)sent) bytes += sent;
}

static _Unwind_Reason_Code send_frame(struct _Unwind_Context *frame, void *counter) {
  int *depth = counter;
  int is_exact = 0;
  uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
  // A return address may belong to the line after the call.
  if (++*depth <= FRAMES_SENT) {
    lattice_event("frame", 0);
    lattice_number(address - !is_exact);
    lattice_end();
  }
  if (*depth < FRAMES_COUNTED) return _URC_NO_REASON;
  lattice_event("deep", 0);
  lattice_end();
  return _URC_END_OF_STACK;
}

/** Each frame is sent at once, since the next may be wrecked. */
void lattice_send_frames(void) {
  int depth = 0;
  _Unwind_Backtrace(send_frame, &depth);
}

#ifndef _WIN32
static void on_signal(int number) {
  lattice_event(number == SIGUSR1 ? "stopped" : "fault", 0);
  lattice_end_here();
  raise(number);
}

static void catch_signals(void) {
  // The handler needs a stack of its own, to report that the program's has run out.
  static char stack[1 << 18];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGUSR1};
  for (unsigned i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
#else
static void catch_signals(void) {}
#endif

__attribute__((constructor(101))) static void open_report(void) {
  report_file = open("lattice-report", O_WRONLY | O_CREAT, 0600);
  catch_signals();
}
