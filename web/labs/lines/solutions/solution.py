from itertools import combinations


def solution(line):
    stars = set()
    for (A, B, E), (C, D, F) in combinations(line, 2):  # @read
        d = A * D - B * C  # @cross
        x, y = B * F - E * D, E * C - A * F  # @cross
        if d == 0:  # @parallel
            continue  # @parallel
        if x % d != 0 or y % d != 0:  # @miss
            continue  # @miss
        stars.add((x // d, y // d))  # @star

    xs, ys = zip(*stars)
    xMin, xMax = min(xs), max(xs)  # @across
    yMin, yMax = min(ys), max(ys)  # @down
    width = xMax - xMin + 1  # @size
    height = yMax - yMin + 1  # @size

    board = [["."] * width for _ in range(height)]  # @fill
    for x, y in stars:
        col = x - xMin  # @col
        row = yMax - y  # @row
        board[row][col] = "*"  # @place
    return ["".join(cells) for cells in board]  # @join
