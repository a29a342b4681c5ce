package latticelab;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * What observe.ts puts in place of a program's arithmetic and casts. javac picks the overload, so each gives just what
 * the operator would, and notes the first value that is lost.
 */
public final class Watch {
  /** A bound of a small input changes far less often than this. */
  private static final int MOST_SIGHTINGS = 200;

  private static final class Variable {
    double value;
    int changes;
  }

  private static final Map<String, Variable> VARIABLES = new ConcurrentHashMap<>();
  private static final Queue<Object> SIGHTINGS = new ConcurrentLinkedQueue<>();

  /** Forgets the last run's values, and adds the coming run's to its reply. */
  static void begin() {
    VARIABLES.clear();
    SIGHTINGS.clear();
    Server.note("sightings", SIGHTINGS);
  }

  private static void lost(int line, int bits, Object... terms) {
    Server.note("lost", Arrays.asList(line, bits, Arrays.stream(terms).map(String::valueOf).toArray()));
  }

  public static int apply(int line, int a, char sign, int b) {
    long exact = sign == '*' ? (long) a * b : sign == '+' ? (long) a + b : (long) a - b;
    if (exact != (int) exact) lost(line, 32, a, sign, b);
    return (int) exact;
  }

  public static long apply(int line, long a, char sign, long b) {
    long wrapped = sign == '*' ? a * b : sign == '+' ? a + b : a - b;
    // Rounding moves a result by some thousands at most, and wrapping by 2^63 at least.
    if (Math.abs(apply(line, (double) a, sign, (double) b) - wrapped) > 0x1p62) lost(line, 64, a, sign, b);
    return wrapped;
  }

  public static float apply(int line, float a, char sign, float b) {
    return sign == '*' ? a * b : sign == '+' ? a + b : a - b;
  }

  public static double apply(int line, double a, char sign, double b) {
    return sign == '*' ? a * b : sign == '+' ? a + b : a - b;
  }

  public static String apply(int line, String a, char sign, String b) { return a + b; }
  public static String apply(int line, String a, char sign, Object b) { return a + b; }
  public static String apply(int line, Object a, char sign, String b) { return a + b; }

  // For `a += b` and its kin. Each returns b, and the program's own operator does the rest.
  public static int update(int line, int a, char sign, int b) {
    apply(line, a, sign, b);
    return b;
  }

  public static long update(int line, int a, char sign, long b) {
    toInt(line, apply(line, a, sign, b));
    return b;
  }

  public static long update(int line, long a, char sign, long b) {
    apply(line, a, sign, b);
    return b;
  }

  public static float update(int line, float a, char sign, float b) { return b; }
  public static double update(int line, double a, char sign, double b) { return b; }
  public static <T> T update(int line, String a, char sign, T b) { return b; }

  // For `++` and `--`. Each takes the variable's old value, and returns what the program's own operator has given.
  public static int step(int line, int old, char sign, int result) {
    apply(line, old, sign, 1);
    return result;
  }

  public static long step(int line, long old, char sign, long result) {
    apply(line, old, sign, 1L);
    return result;
  }

  public static char step(int line, char old, char sign, char result) { return result; }
  public static float step(int line, float old, char sign, float result) { return result; }
  public static double step(int line, double old, char sign, double result) { return result; }
  public static <T> T step(int line, T old, char sign, T result) { return result; }

  // For a read of a possible bound. Each returns its value, and notes it if it has changed.
  public static double see(String name, double value) {
    Variable seen = VARIABLES.computeIfAbsent(name, absent -> new Variable());
    if (seen.changes == 0 || (seen.value != value && seen.changes < MOST_SIGHTINGS)) {
      seen.value = value;
      seen.changes++;
      SIGHTINGS.add(Arrays.asList(name, String.valueOf(value)));
    }
    return value;
  }

  public static char see(String name, char value) { return value; }
  public static int see(String name, int value) { return (int) see(name, (double) value); }
  public static float see(String name, float value) { return (float) see(name, (double) value); }

  public static long see(String name, long value) {
    see(name, (double) value);
    return value;
  }

  public static <T> T see(String name, T value) {
    if (value instanceof Number) see(name, ((Number) value).doubleValue());
    return value;
  }

  // For what a cast takes. Each returns its value.
  public static long toInt(int line, long value) {
    if (value != (int) value) lost(line, 32, value);
    return value;
  }

  public static double toInt(int line, double value) { return checked(line, 32, value); }
  public static Object toInt(int line, Object value) { return value; }
  public static long toLong(int line, long value) { return value; }
  public static double toLong(int line, double value) { return checked(line, 64, value); }
  public static Object toLong(int line, Object value) { return value; }

  /** Right programs cast the infinity of parallel lines, only to see that it is not whole. */
  private static double checked(int line, int bits, double value) {
    double limit = Math.scalb(1.0, bits - 1);
    if (Double.isFinite(value) && (value >= limit || Math.ceil(value) < -limit)) {
      lost(line, bits, BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
    }
    return value;
  }

  /** For what `intValue()` is called on. */
  public static <T> T number(int line, T value) {
    if (value instanceof Long) toInt(line, ((Long) value).longValue());
    if (value instanceof Double) toInt(line, ((Double) value).doubleValue());
    return value;
  }
}
