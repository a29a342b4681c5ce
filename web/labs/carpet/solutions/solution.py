def fill(top, left, size):  # @fill
    if size == 1:  # @base
        grid[top][left] = "*"  # @base
        return  # @base
    part = size // 3  # @split
    for i in range(3):  # @loop
        for j in range(3):  # @loop
            if i == 1 and j == 1:  # @skip
                continue  # @skip
            fill(top + i * part,  # @recur
                 left + j * part, part)  # @recur


n = int(input())
grid = [[" "] * n for _ in range(n)]  # @grid
fill(0, 0, n)  # @start
for row in grid:  # @print
    print("".join(row))  # @print
