import java.util.*;

class Solution {
  public String[] solution(int[][] line) {
    List<long[]> stars = new ArrayList<>();
    for (int i = 0; i < line.length; i++) {
      for (int j = i + 1; j < line.length; j++) {
        int[] p = line[i], q = line[j];
        long A = p[0], B = p[1], E = p[2]; // @read
        long C = q[0], D = q[1], F = q[2];
        long d = A * D - B * C; // @cross
        long xTop = B * F - E * D; // @cross
        long yTop = E * C - A * F; // @cross
        if (d == 0) continue; // @parallel
        if (xTop % d != 0) continue; // @miss
        if (yTop % d != 0) continue; // @miss
        long x = xTop / d; // @star
        long y = yTop / d; // @star
        stars.add(new long[] {x, y}); // @star
      }
    }

    long xMin = stars.get(0)[0], xMax = xMin;
    long yMin = stars.get(0)[1], yMax = yMin;
    for (long[] star : stars) {
      xMin = Math.min(xMin, star[0]); // @across
      xMax = Math.max(xMax, star[0]); // @across
      yMin = Math.min(yMin, star[1]); // @down
      yMax = Math.max(yMax, star[1]); // @down
    }
    int width = (int) (xMax - xMin + 1); // @size
    int height = (int) (yMax - yMin + 1); // @size

    char[][] board = new char[height][width]; // @fill
    for (char[] cells : board) // @fill
      Arrays.fill(cells, '.'); // @fill
    for (long[] star : stars) {
      long x = star[0], y = star[1];
      int col = (int) (x - xMin); // @col
      int row = (int) (yMax - y); // @row
      board[row][col] = '*'; // @place
    }
    String[] answer = new String[height];
    for (int row = 0; row < height; row++) // @join
      answer[row] = new String(board[row]); // @join
    return answer;
  }
}
