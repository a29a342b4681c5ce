import java.util.Scanner;

public class Main {
  static long count(long m, long n) { // @task
    long total = 0;
    for (long L = 1; L <= m && L <= n; L += 2) { // @sides
      long squares = L; // @holds
      long across = m - L + 1; // @places
      long up = n - L + 1; // @places
      long places = across * up; // @places
      total += squares * places; // @add
    }
    return total; // @total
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
