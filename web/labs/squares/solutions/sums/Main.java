import java.util.Scanner;

public class Main {
  static long count(long m, long n) {
    long N = m + 1, M = n + 1; // @points

    long upright = 0;
    long K = Math.min(N, M) / 2; // @sizes
    for (long i = 1; i <= K; i++) { // @upright
      long L = 2 * i - 1; // @upright
      long places = (N - L) * (M - L); // @places @upright
      upright += places; // @upright
    }

    long tilted = 0;
    long J = K - 1; // @boxes
    for (long i = 1; i <= J; i++) { // @boxes @tilted
      long L = 2 * i + 1; // @side @tilted
      long squares = 2 * i; // @mirror @tilted
      long places = (N - L) * (M - L); // @fits @tilted
      tilted += squares * places; // @tilted
    }

    return upright + tilted;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    StringBuilder out = new StringBuilder();
    while (in.hasNext()) {
      long m = Long.parseLong(in.next());
      long n = Long.parseLong(in.next());
      if (m == 0 && n == 0) break;
      out.append(count(m, n)).append('\n');
    }
    System.out.print(out);
  }
}
