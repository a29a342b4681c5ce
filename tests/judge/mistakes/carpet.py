"""BOJ 2447, with the mistake that the argument names."""
import math
import sys

mistake = sys.argv[1]
n = int(input())
levels = round(math.log(n, 3))
if mistake in ("wrong-size", "level-short"):
    levels = int(math.log(n) / math.log(3))
if mistake == "wrong-size":
    n = 3**levels
scales = [1] if mistake == "smallest-holes-only" else [3**k for k in range(levels)]
blank = "\0" if mistake == "invisible-characters" else " "


def in_hole(row, col, s):
    if mistake == "missing-modulo":
        return row // s == 1 and col // s == 1
    return row // s % 3 == 1 and col // s % 3 == 1


for row in range(n):
    print("".join(blank if any(in_hole(row, col, s) for s in scales) else "*" for col in range(n)))
