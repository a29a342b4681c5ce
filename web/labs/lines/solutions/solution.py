from itertools import combinations


def solution(line):
    stars = set()
    for p, q in combinations(line, 2):
        A, B, E = p  # @read
        C, D, F = q
        d = A * D - B * C  # @cross
        if d == 0:  # @parallel
            continue  # @parallel
        if (B * F - E * D) % d != 0:  # @miss
            continue  # @miss
        if (E * C - A * F) % d != 0:  # @miss
            continue  # @miss
        x = (B * F - E * D) // d  # @cross @star
        y = (E * C - A * F) // d  # @cross @star
        stars.add((x, y))  # @star

    xs, ys = zip(*stars)
    xMin, xMax = min(xs), max(xs)  # @across
    yMin, yMax = min(ys), max(ys)  # @down
    width = xMax - xMin + 1  # @size
    height = yMax - yMin + 1  # @size

    board = [["."] * width  # @fill
             for _ in range(height)]  # @fill
    for x, y in stars:
        col = x - xMin  # @col
        row = yMax - y  # @row
        board[row][col] = "*"  # @place
    return ["".join(cells) for cells in board]  # @join
