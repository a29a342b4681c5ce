def solution(line):
    stars = set()
    for i in range(len(line)):
        for j in range(i + 1, len(line)):
            A, B, E = line[i]  # @read
            C, D, F = line[j]
            d = A * D - B * C  # @cross
            xTop = B * F - E * D  # @cross
            yTop = E * C - A * F  # @cross
            if d == 0:  # @parallel
                continue  # @parallel
            if xTop % d != 0:  # @miss
                continue  # @miss
            if yTop % d != 0:  # @miss
                continue  # @miss
            x = xTop // d  # @star
            y = yTop // d  # @star
            stars.add((x, y))  # @star

    xs = [x for x, y in stars]
    ys = [y for x, y in stars]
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
