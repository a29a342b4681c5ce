import sys

numbers = list(map(int, sys.stdin.read().split()))
for m, n in zip(numbers[::2], numbers[1::2]):
    if m == 0 and n == 0:
        break
    N, M = m + 1, n + 1  # @points

    K = min(N, M) // 2  # @sizes
    upright = K * (K + 1) * (2 * K + 1) // 6 * 4  # @upright
    upright -= K * (K + 1) // 2 * (4 + 2 * M + 2 * N)  # @upright
    upright += K * (N * M + N + M + 1)  # @upright

    J = (min(N, M) - 2) // 2  # @boxes
    tilted = 2 * J * J * (J + 1) * (J + 1)  # @tilted
    tilted -= J * (J + 1) * (2 * J + 1) // 3 * 2 * (N + M - 2)  # @tilted
    tilted += (N - 1) * (M - 1) * J * (J + 1)  # @tilted

    print(upright + tilted)  # @total
