import sys


def count(m, n):
    N, M = m + 1, n + 1  # @points

    upright = 0
    K = min(N, M) // 2  # @sizes
    for i in range(1, K + 1):  # @upright
        L = 2 * i - 1  # @upright
        places = (N - L) * (M - L)  # @places @upright
        upright += places  # @upright

    tilted = 0
    J = K - 1  # @boxes
    for i in range(1, J + 1):  # @boxes @tilted
        L = 2 * i + 1  # @side @tilted
        squares = 2 * i  # @mirror @tilted
        places = (N - L) * (M - L)  # @fits @tilted
        tilted += squares * places  # @tilted

    return upright + tilted


numbers = list(map(int, sys.stdin.read().split()))
for m, n in zip(numbers[::2], numbers[1::2]):
    if m == 0 and n == 0:
        break
    print(count(m, n))
