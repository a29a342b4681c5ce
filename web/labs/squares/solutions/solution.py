import sys


def count(m, n):
    N, M = m + 1, n + 1

    K = min(N, M) // 2  # @upright
    sum1 = K * (K + 1) // 2  # @upright
    sum2 = K * (K + 1) * (2 * K + 1) // 6  # @upright
    upright = 4 * sum2  # @upright
    upright -= sum1 * (4 + 2 * M + 2 * N)  # @upright @sign
    upright += K * (N * M + N + M + 1)  # @upright

    J = (min(N, M) - 2) // 2  # @tilted
    third = J * (J + 1) * (2 * J + 1) // 3  # @tilted @overflow
    tilted = 2 * J * J * (J + 1) * (J + 1)  # @tilted
    tilted -= 2 * (N + M - 2) * third  # @tilted @overflow
    tilted += (N - 1) * (M - 1) * J * (J + 1)  # @tilted

    return upright + tilted  # @total


numbers = list(map(int, sys.stdin.read().split()))
for m, n in zip(numbers[::2], numbers[1::2]):
    if m == 0 and n == 0:
        break
    print(count(m, n))
