package latticelab;

import java.math.BigDecimal;
import java.util.Arrays;

/**
 * What observe.ts puts in place of a program's arithmetic and casts. javac picks the overload, so each gives just what
 * the operator would, and notes the first value that is lost.
 */
public final class Watch {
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
