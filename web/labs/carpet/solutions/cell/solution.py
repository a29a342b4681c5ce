def star(row, col, num):
    if (row // num % 3 == 1  # @test
            and col // num % 3 == 1):  # @test
        return " "  # @blank
    if num == 1:  # @star
        return "*"  # @star
    return star(row, col, num // 3)  # @recur


n = int(input())
for row in range(n):
    text = ""
    for col in range(n):
        text += star(row, col, n)  # @call
    print(text)  # @print
