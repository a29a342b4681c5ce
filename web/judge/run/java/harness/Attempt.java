package latticelab;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One run of a program: its threads, what they return or throw, and the lines on which they spend their time. */
final class Attempt extends ThreadGroup {
  private static final long STACK_BYTES = 16 << 20;
  private static final int POLL_MS = 5, POLLS_PER_SAMPLE = 10, SAMPLE_FRAMES = 64;

  /** This is released once the program has filled the heap, which leaves room to report that. */
  static byte[] reserve;

  private final long began = System.nanoTime();
  private final Predicate<StackTraceElement> isLearners;
  private final boolean isBackground;
  final List<Integer> samples = new ArrayList<>();
  volatile Object returned;
  /** The first exception that nothing caught. */
  volatile Throwable thrown;

  /** A background run uses daemon threads, so that one which never ends does not keep the JVM running. */
  Attempt(Predicate<StackTraceElement> isLearners, boolean isBackground) {
    super("program");
    this.isLearners = isLearners;
    this.isBackground = isBackground;
  }

  void start(Callable<Object> program) {
    Runnable body = () -> {
      try {
        returned = program.call();
      } catch (Throwable error) {
        uncaughtException(Thread.currentThread(), error);
      }
    };
    // Programs ask for these to choose between standard input and a file of their own.
    System.setProperty("ONLINE_JUDGE", "1");
    System.setProperty("BOJ", "1");
    Thread main = new Thread(this, body, "main", STACK_BYTES);
    main.setDaemon(isBackground);
    main.start();
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    if (error instanceof OutOfMemoryError || error.getCause() instanceof OutOfMemoryError) reserve = null;
    while (error.getCause() != null
        && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
      error = error.getCause();
    }
    if (thrown == null) thrown = error;
  }

  /** The learner's lines among these frames, innermost first. */
  List<Integer> linesIn(StackTraceElement[] frames) {
    List<Integer> lines = new ArrayList<>();
    for (StackTraceElement frame : frames) {
      if (isLearners.test(frame) && frame.getLineNumber() > 0) lines.add(frame.getLineNumber());
    }
    return lines;
  }

  /** A thread that the run must wait for, preferably one that is at work. It is null once the run is over. */
  Thread living() {
    Thread[] threads = new Thread[activeCount() + 8];
    Thread living = null;
    for (Thread thread : Arrays.copyOf(threads, enumerate(threads))) {
      boolean counts = isBackground || !thread.isDaemon();
      if (counts && (living == null || thread.getState() == Thread.State.RUNNABLE)) living = thread;
    }
    return living;
  }

  double seconds() {
    return (System.nanoTime() - began) / 1e9;
  }

  /** Takes only the top of the stack, since taking the whole of a deep one stops the program for seconds. */
  private void sample(Thread thread) {
    ThreadInfo seen = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId(), SAMPLE_FRAMES);
    if (seen != null) linesIn(seen.getStackTrace()).stream().limit(1).forEach(samples::add);
  }

  /**
   * Waits until the run ends, is `limit` seconds old, or has passed another limit, and says which. `excess` gives the
   * ending for another limit that has been passed, or null. No thread is stopped.
   */
  String await(double limit, Supplier<String> excess) throws InterruptedException {
    for (int polls = 1;; polls++) {
      try {
        Thread thread = living();
        if (thread != null) thread.join(POLL_MS);
        String ending = excess.get();
        if (ending != null) return ending;
        if (seconds() > limit && living() != null) return "time-out";
        if (thread == null) return "ended";
        if (polls % POLLS_PER_SAMPLE == 0) sample(thread);
      } catch (OutOfMemoryError full) {
        // The program is about to get the same error, and with a line.
        Thread.sleep(POLL_MS * POLLS_PER_SAMPLE);
        if (seconds() > limit) reserve = null;
      }
    }
  }
}
