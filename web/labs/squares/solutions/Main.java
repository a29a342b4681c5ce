import java.util.Scanner;

public class Main {
  static long count(long m, long n) {
    long N = m + 1, M = n + 1;

    long K = Math.min(N, M) / 2; // @upright
    long sum1 = K * (K + 1) / 2; // @upright
    long sum2 = K * (K + 1) * (2 * K + 1) / 6; // @upright
    long upright = 4 * sum2; // @upright
    upright -= sum1 * (4 + 2 * M + 2 * N); // @upright @sign
    upright += K * (N * M + N + M + 1); // @upright

    long J = (Math.min(N, M) - 2) / 2; // @tilted
    long third = J * (J + 1) * (2 * J + 1) / 3; // @tilted @overflow
    long tilted = 2 * J * J * (J + 1) * (J + 1); // @tilted
    tilted -= 2 * (N + M - 2) * third; // @tilted @overflow
    tilted += (N - 1) * (M - 1) * J * (J + 1); // @tilted

    return upright + tilted; // @total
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
