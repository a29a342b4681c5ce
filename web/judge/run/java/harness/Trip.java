package latticelab;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * The round trip's counterpart of Server: it runs a program on each test input, and prints a record of each run.
 * trip/write.ts nests it in a class that follows the learner's own. trip/codec.ts and trip/console.ts have the formats.
 */
final class Trip {
  private final PrintStream console = System.out;
  private final String heading;
  private final boolean isSolution;
  private final StringTokenizer inputs;
  /** The full names of the learner's top-level classes. */
  private final List<String> classNames;
  private final int slowSeconds, limitSeconds, limitMegabytes;
  /** How many times slower than the judge this machine is. Every time that is tested or printed allows for that. */
  private double slowness;
  /** The last run's loader is kept, so that what its static fields hold can still be measured once it has ended. */
  private FreshLoader loader;

  /** What `measureSlowness` and one write to standard output take on a machine that stands for the judge's. */
  private static final double MEASURED_NANOS = 33e6, WRITE_NANOS = 1500;

  /** The trip stops after this many failures, or once their records hold this many characters. */
  private static final int MOST_FAILURES = 10, MOST_PACKED = 4000;
  /** What `attempt` returns for a right result, and for a run after which the trip cannot go on. */
  private static final int RIGHT = -1, ABANDONED = MOST_PACKED + 1;

  Trip(String heading, boolean isSolution, int slowSeconds, int limitSeconds, int limitMegabytes, String classNames,
      String inputs) {
    this.heading = heading;
    this.isSolution = isSolution;
    this.slowSeconds = slowSeconds;
    this.limitSeconds = limitSeconds;
    this.limitMegabytes = limitMegabytes;
    this.classNames = Arrays.asList(classNames.split(" "));
    this.inputs = new StringTokenizer(inputs);
  }

  /** The program throws this in place of calling System.exit. */
  static final class Exit extends Error {
    Exit(int status) { super("" + status); }
  }

  private boolean isLearners(String className) {
    return classNames.stream().anyMatch(name -> (className + "$").startsWith(name + "$"));
  }

  /** Loads the learner's classes anew, so that their static fields start afresh, and ours, which they call. */
  private final class FreshLoader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      boolean isOurs = name.startsWith(Trip.class.getName().split("\\$")[0]);
      if (!isOurs && !isLearners(name)) return Trip.class.getClassLoader().loadClass(name);
      if (findLoadedClass(name) != null) return findLoadedClass(name);
      ByteArrayOutputStream code = new ByteArrayOutputStream();
      try (InputStream file = Trip.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
        byte[] part = new byte[4096];
        for (int count; (count = file.read(part)) > 0;) code.write(part, 0, count);
      } catch (Exception unreadable) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, code.toByteArray(), 0, code.size());
    }
  }

  /** Returns a solution's result as JSON. */
  private String call(String input) throws Exception {
    loader = new FreshLoader();
    List<Class<?>> classes = new ArrayList<>();
    for (String name : classNames) classes.add(loader.loadClass(name));
    for (int i = 0; i < classes.size(); i++) classes.addAll(Arrays.asList(classes.get(i).getDeclaredClasses()));
    Entry entry = Entry.find(classes, isSolution);
    if (entry == null) throw new NoSuchMethodException("lattice");
    StringBuilder result = new StringBuilder();
    Json.write(entry.call(input), result);
    return result.toString();
  }

  private int nextNumber() { return (int) Long.parseLong(inputs.nextToken()); }

  /** Unpacks the next input, as a row of numbers to each line. */
  private String nextInput() {
    int width = nextNumber(), count = nextNumber(), period = nextNumber();
    int low = period > 0 ? nextNumber() : 0, span = period > 0 ? nextNumber() : 0;
    int[] x = new int[count];
    for (int at = 0; at < count;) {
      for (int left = nextNumber(); left > 0; left--) x[at++] = nextNumber();
      for (int left = nextNumber(); left > 0; left--, at++) {
        x[at] = low + (2 * x[at - period] - x[at - 2 * period] - low + 2 * span) % span;
      }
    }
    x = Arrays.copyOf(x, count + nextNumber());
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < x.length; i++) text.append(x[i]).append((i + 1) % width > 0 ? ' ' : '\n');
    return text.toString();
  }

  /** Drops the blanks at the end of each row and of the text, as a judge does. */
  private static byte[] trimmed(byte[] data) {
    int kept = 0;
    for (byte cell : data) {
      while (cell == '\n' && kept > 0 && " \t\r".indexOf(data[kept - 1]) >= 0) kept--;
      data[kept++] = cell;
    }
    while (kept > 0 && " \t\r\n".indexOf(data[kept - 1]) >= 0) kept--;
    return Arrays.copyOf(data, kept);
  }

  private static byte[] bytes(String text) { return text.getBytes(StandardCharsets.UTF_8); }

  private static int digest(byte[] data) {
    CRC32 sum = new CRC32();
    sum.update(data);
    return (int) sum.getValue();
  }

  private String packed(byte[] data) {
    int width = 0;
    while (width < data.length && data[width] != (isSolution ? ',' : '\n')) width++;
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < data.length && text.length() <= MOST_PACKED;) {
      int best = 4, end;
      String repeat = "", letter = "" + (char) (data[at] & 255);
      for (int back : new int[] {1, isSolution ? width : width + 1}) {
        for (end = at; back > 0 && back <= at && end < data.length && data[end] == data[end - back];) end++;
        if (end - at > best + repeat.length()) repeat = "(" + (best = end - at) + (back > 1 ? "-" + back : "") + ")";
      }
      int usual = " \n\"[],".indexOf(letter);
      if (usual >= 0) letter = "_/!{}+".substring(usual, usual + 1);
      else if (!letter.matches("[-*.0-9a-zA-Z]")) letter = String.format("%%%02x", data[at]);
      text.append(repeat.isEmpty() ? letter : repeat);
      at += repeat.isEmpty() ? 1 : best;
    }
    return text.toString();
  }

  private void record(int index, char kind, Attempt attempt, String details) {
    String body = index + ":" + kind + ":" + (long) (attempt.seconds() / slowness * 1000) + ":" + details;
    console.print("@" + body + ":" + Integer.toHexString(digest(bytes(heading + body)) & 65535) + "; ");
    console.flush();
  }

  /** The line that has been sampled most often in the later half of the run, or 0. */
  private static String busiestLine(Attempt attempt) {
    List<Integer> late = attempt.samples.subList(attempt.samples.size() / 2, attempt.samples.size());
    return "" + late.stream().max(Comparator.comparing(line -> Collections.frequency(late, line))).orElse(0);
  }

  private static boolean isBlank(int row, int column, int scale) {
    return scale > 0 && (row / scale % 3 == 1 && column / scale % 3 == 1 || isBlank(row, column, scale / 3));
  }

  /** Times a fixed piece of work. The quickest of three rounds counts, since the first is partly interpreted. */
  private static double measureSlowness() {
    long least = Long.MAX_VALUE;
    for (int round = 0, side = 2187; round < 3; round++) {
      long began = workedNanos(Thread.currentThread()), blanks = 0;
      for (int cell = 0; cell < side * side / 3; cell++) blanks += isBlank(cell / side, cell % side, side) ? 1 : 0;
      // The count is used, so that the compiler cannot drop the work.
      if (blanks > 0) least = Math.min(least, workedNanos(Thread.currentThread()) - began);
    }
    return Math.max(1, least / MEASURED_NANOS);
  }

  private static long workedNanos(Thread thread) {
    return thread == null ? 0 : ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
  }

  private static long usedMegabytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() >> 20;
  }

  /** This JVM's heap may be larger than the judge's. Garbage does not count, since the judge's JVM would collect it. */
  private boolean holdsTooMuch() {
    if (usedMegabytes() > limitMegabytes) System.gc();
    return usedMegabytes() > limitMegabytes;
  }

  /**
   * The limit is on the processor's time, so that a busy machine fails no program. That leaves out collecting garbage,
   * so there is a far longer limit by the clock too.
   */
  private boolean isLate(Attempt attempt) {
    double limit = limitSeconds * slowness;
    return workedNanos(attempt.living()) > limit * 1e9 || attempt.seconds() > 12 * limit;
  }

  /** Runs the next input. For a failure, it returns how many characters of details it has printed. */
  private int attempt(int index) throws Exception {
    int rightDigest = nextNumber(), mostBytes = 10 * nextNumber() + (1 << 22);
    String input = nextInput();
    InputStream given = new ByteArrayInputStream(bytes(isSolution ? "" : input));
    ByteArrayOutputStream printed = new ByteArrayOutputStream() {
      @Override
      public synchronized void write(byte[] data, int from, int length) {
        // On the judge each print is a system call, which is what makes a print for each cell too slow.
        for (long end = System.nanoTime() + (long) (WRITE_NANOS * slowness); System.nanoTime() < end;) {}
        if (!isSolution && count <= mostBytes) super.write(data, from, length);
      }
    };
    System.setIn(given);
    System.setOut(new PrintStream(printed));
    Attempt attempt = new Attempt(at -> isLearners(at.getClassName()) && !at.getMethodName().startsWith("access$"), true);
    attempt.start(() -> call(input));
    Supplier<String> excess = () -> printed.size() > mostBytes ? "endless-output" : holdsTooMuch() ? "memory" : null;
    String ending = attempt.await(slowSeconds, excess);
    if (ending.equals("time-out")) record(index, 's', attempt, busiestLine(attempt));
    while (ending.equals("time-out") && !isLate(attempt)) ending = attempt.await(attempt.seconds() + 0.2, excess);
    if (!ending.equals("ended")) {
      record(index, ending.equals("time-out") ? 't' : ending.equals("memory") ? 'm' : 'f', attempt, busiestLine(attempt));
      return ABANDONED;
    }
    // A JVM reports up to a tenth less than the heap that it was given.
    long heapMegabytes = Runtime.getRuntime().maxMemory() >> 20;
    if (attempt.thrown instanceof OutOfMemoryError && heapMegabytes < 0.9 * limitMegabytes) {
      record(index, 'h', attempt, "" + heapMegabytes);
      return ABANDONED;
    }
    byte[] result = isSolution ? bytes("" + attempt.returned) : trimmed(printed.toByteArray());
    char kind = digest(result) == rightDigest ? 'o' : given.available() == input.length() ? 'u' : 'w';
    Throwable thrown = attempt.thrown;
    if (thrown != null && (isSolution || !thrown.toString().endsWith("$Trip$Exit: 0"))) {
      List<Integer> lines = attempt.linesIn(thrown.getStackTrace());
      kind = 'c';
      result = bytes(lines.subList(0, Math.min(lines.size(), 12)) + "\n" + String.format("%.200s", thrown));
    }
    String details = kind == 'o' ? "" : packed(result);
    boolean isLong = details.length() > MOST_PACKED;
    record(index, isLong ? 'l' : kind, attempt, isLong ? "" : details);
    return kind == 'o' ? RIGHT : isLong ? 0 : details.length();
  }

  /** Each of the learner's classes calls this as it loads. A system property lets only the first call through. */
  void start() {
    if (System.setProperty("lattice.trip", heading) != null) return;
    InputStream input = System.in;
    console.print("@lattice-lab:" + heading + "; ");
    try {
      slowness = measureSlowness();
      int failures = 0, size = 0;
      for (int index = 0; inputs.hasMoreTokens() && failures < MOST_FAILURES && size <= MOST_PACKED; index++) {
        int printed = attempt(index);
        if (printed == RIGHT) continue;
        failures++;
        size += printed;
      }
    } catch (Throwable error) {
      console.print(error);
    }
    console.println();
    console.flush();
    if (!isSolution) System.exit(0);
    System.setIn(input);
    System.setOut(console);
  }
}
