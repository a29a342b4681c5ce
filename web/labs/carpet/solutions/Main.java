import java.util.Arrays;
import java.util.Scanner;

public class Main {
  static char[][] grid;

  static void fill(int top, int left, int size) { // @fill
    if (size == 1) { // @base
      grid[top][left] = '*'; // @base
      return; // @base
    }
    int part = size / 3; // @split
    for (int i = 0; i < 3; i++) { // @loop
      for (int j = 0; j < 3; j++) { // @loop
        if (i == 1 && j == 1) continue; // @skip
        fill(top + i * part, // @recur
             left + j * part, part); // @recur
      }
    }
  }

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    grid = new char[n][n]; // @grid
    for (char[] row : grid) // @grid
      Arrays.fill(row, ' '); // @grid
    fill(0, 0, n); // @start
    for (char[] row : grid) // @print
      System.out.println(row); // @print
  }
}
