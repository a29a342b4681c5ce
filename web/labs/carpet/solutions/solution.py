def star(row, col, num):
    if (row // num % 3 == 1  # @test
            and col // num % 3 == 1):  # @test
        return " "  # @blank
    if num == 1:  # @star
        return "*"  # @star
    return star(row, col, num // 3)  # @recur


n = int(input())
known = {}
for row in range(n):
    ones = tuple(row // 3**k % 3 == 1
                 for k in range(7))
    if ones not in known:
        text = ""
        for col in range(n):
            text += star(row, col, n)  # @call
        known[ones] = text
    print(known[ones])  # @print
