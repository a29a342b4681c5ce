#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> grid;

void fill(int top, int left, int size) { // @fill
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

int main() {
  int n;
  cin >> n;
  grid.assign(n, string(n, ' ')); // @grid
  fill(0, 0, n); // @start
  for (string &row : grid) // @print
    cout << row << '\n'; // @print
}
