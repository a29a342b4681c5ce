#include <iostream>
#include <string>
using namespace std;

char star(int row, int col, int num) {
  if (row / num % 3 == 1 && col / num % 3 == 1) // @test
    return ' '; // @blank
  if (num == 1) return '*'; // @star
  return star(row, col, num / 3); // @recur
}

int main() {
  int n;
  cin >> n;
  for (int row = 0; row < n; row++) {
    string text;
    for (int col = 0; col < n; col++)
      text += star(row, col, n); // @call
    cout << text << '\n'; // @print
  }
}
