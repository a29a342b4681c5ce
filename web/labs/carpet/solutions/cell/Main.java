import java.util.Scanner;

public class Main {
  static char star(int row, int col, int num) {
    if (row / num % 3 == 1 && col / num % 3 == 1) // @test
      return ' '; // @blank
    if (num == 1) return '*'; // @star
    return star(row, col, num / 3); // @recur
  }

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    char[] text = new char[n];
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < n; col++)
        text[col] = star(row, col, n); // @call
      System.out.println(text); // @print
    }
  }
}
