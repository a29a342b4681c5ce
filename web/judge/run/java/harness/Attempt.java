package latticelab;

import java.lang.management.*;
import java.lang.reflect.InvocationTargetException;
import java.util.*;

/** One run: its threads, what they throw, and where they are while they take their time. */
final class Attempt extends ThreadGroup {
  private static final long STACK_BYTES = 16 << 20;
  private static final int SAMPLE_MS = 50, SAMPLE_FRAMES = 64;

  Attempt(Entry entry) {
    super("program");
    Runnable body = () -> {
      try {
        entry.call();
      } catch (Throwable thrown) {
        uncaughtException(Thread.currentThread(), thrown);
      }
    };
    new Thread(this, body, "main", STACK_BYTES).start();
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) Server.reserve = null;
    while (thrown.getCause() != null
        && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
      thrown = thrown.getCause();
    }
    Server.note("thrown", thrown.toString());
    Server.note("lines", ownLines(thrown.getStackTrace()));
  }

  private static List<Integer> ownLines(StackTraceElement[] frames) {
    List<Integer> lines = new ArrayList<>();
    for (StackTraceElement frame : frames) {
      if ("Program.java".equals(frame.getFileName()) && frame.getLineNumber() > 0) lines.add(frame.getLineNumber());
    }
    return lines;
  }

  /** A thread that would keep a JVM running, and one at work if there is one. */
  private Thread living() {
    Thread[] threads = new Thread[activeCount() + 8];
    Thread living = null;
    for (Thread thread : Arrays.copyOf(threads, enumerate(threads))) {
      if (!thread.isDaemon() && (living == null || thread.getState() == Thread.State.RUNNABLE)) living = thread;
    }
    return living;
  }

  /** Takes only the top of the stack, since the whole of a deep one stops the program for seconds. */
  private static void sample(Thread thread, List<Integer> samples) {
    ThreadInfo seen = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId(), SAMPLE_FRAMES);
    if (seen != null) ownLines(seen.getStackTrace()).stream().limit(1).forEach(samples::add);
  }

  String await(double seconds) throws InterruptedException {
    long began = System.nanoTime();
    List<Integer> samples = new ArrayList<>();
    while (true) {
      try {
        Thread thread = living();
        if (thread != null) thread.join(SAMPLE_MS);
        boolean isLate = (System.nanoTime() - began) / 1e9 > seconds;
        if (Streams.isOverfull() || (isLate && living() != null)) {
          Server.note("samples", samples);
          return Streams.isOverfull() ? "endless-output" : "time-out";
        }
        if (thread == null) return "ended";
        if (thread.isAlive()) sample(thread, samples);
      } catch (OutOfMemoryError full) {
        // The program is about to find that out for itself, with a line.
        Thread.sleep(SAMPLE_MS);
        if ((System.nanoTime() - began) / 1e9 > seconds) Server.reserve = null;
      }
    }
  }
}
