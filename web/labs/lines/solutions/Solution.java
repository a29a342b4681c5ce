import java.util.*;

class Solution {
  public String[] solution(int[][] line) {
    List<long[]> stars = new ArrayList<>();
    for (int i = 0; i < line.length; i++) {
      for (int j = i + 1; j < line.length; j++) {
        long A = line[i][0], B = line[i][1], E = line[i][2]; // @read
        long C = line[j][0], D = line[j][1], F = line[j][2]; // @read
        long d = A * D - B * C; // @cross
        long x = B * F - E * D, y = E * C - A * F; // @cross
        if (d == 0) continue; // @parallel
        if (x % d != 0 || y % d != 0) continue; // @miss
        stars.add(new long[] {x / d, y / d}); // @star
      }
    }

    long xMin = stars.get(0)[0], xMax = xMin; // @across
    long yMin = stars.get(0)[1], yMax = yMin; // @down
    for (long[] star : stars) {
      xMin = Math.min(xMin, star[0]); // @across
      xMax = Math.max(xMax, star[0]); // @across
      yMin = Math.min(yMin, star[1]); // @down
      yMax = Math.max(yMax, star[1]); // @down
    }
    int width = (int) (xMax - xMin + 1); // @size
    int height = (int) (yMax - yMin + 1); // @size

    char[][] board = new char[height][width]; // @fill
    for (char[] cells : board) Arrays.fill(cells, '.'); // @fill
    for (long[] star : stars) {
      int col = (int) (star[0] - xMin); // @col
      int row = (int) (yMax - star[1]); // @row
      board[row][col] = '*'; // @place
    }
    String[] answer = new String[height];
    for (int row = 0; row < height; row++) // @join
      answer[row] = new String(board[row]); // @join
    return answer;
  }
}
