"""Programmers 87377, with the mistake that the argument names. Prints Python's list form."""
import json
import sys
from itertools import combinations

mistake = sys.argv[1]
stars = set()
for (A, B, E), (C, D, F) in combinations(json.load(sys.stdin), 2):
    d = A * D - B * C
    if d == 0:
        continue
    x, y = B * F - E * D, E * C - A * F
    if mistake == "non-integer-kept" or x % d == y % d == 0:
        x = x // d
        stars.add((x, (-E - A * x) // B if mistake == "divides-by-b" else y // d))

start = {"box-includes-origin": 0, "bounds-from-1001": 1001, "bounds-from-1e10": 10**10}.get(mistake, float("inf"))
xs, ys = zip(*stars)
x_min, x_max = min(start, *xs), max(-start, *xs)
y_min, y_max = min(start, *ys), max(-start, *ys)
width, height = x_max - x_min + 1, y_max - y_min + 1

# Stands for the judge's memory limit, so that a runaway box does not take this machine's.
if width * height > 10**7:
    raise MemoryError

board = [["."] * width for _ in range(height)]
for x, y in stars:
    row = y - y_min if mistake == "flipped-y" else y_max - y
    col = x_max - x if mistake == "mirrored-x" else x - x_min
    if mistake == "transposed":
        row, col = col, row
    board[row][col] = "*"
print(["".join(cells) for cells in board])
