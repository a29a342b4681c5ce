import sys


def count(m, n):  # @task
    total = 0
    for L in range(1, min(m, n) + 1, 2):  # @sides
        squares = L  # @holds
        across = m - L + 1  # @places
        up = n - L + 1  # @places
        places = across * up  # @places
        total += squares * places  # @add
    return total  # @total


numbers = list(map(int, sys.stdin.read().split()))
for m, n in zip(numbers[::2], numbers[1::2]):
    if m == 0 and n == 0:
        break
    print(count(m, n))
