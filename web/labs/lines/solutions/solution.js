function solution(line) {
  const stars = [];
  for (let i = 0; i < line.length; i++) {
    for (let j = i + 1; j < line.length; j++) {
      const [A, B, E] = line[i]; // @read
      const [C, D, F] = line[j]; // @read
      const d = A * D - B * C; // @cross
      const [x, y] = [B * F - E * D, E * C - A * F]; // @cross
      if (d === 0) continue; // @parallel
      if (x % d !== 0 || y % d !== 0) continue; // @miss
      stars.push([x / d, y / d]); // @star
    }
  }

  let [xMin, xMax] = [Infinity, -Infinity]; // @across
  let [yMin, yMax] = [Infinity, -Infinity]; // @down
  for (const [x, y] of stars) {
    [xMin, xMax] = [Math.min(xMin, x), Math.max(xMax, x)]; // @across
    [yMin, yMax] = [Math.min(yMin, y), Math.max(yMax, y)]; // @down
  }
  const width = xMax - xMin + 1; // @size
  const height = yMax - yMin + 1; // @size

  const blankRow = () => Array(width).fill('.'); // @fill
  const board = Array.from({ length: height }, blankRow); // @fill
  for (const [x, y] of stars) {
    const col = x - xMin; // @col
    const row = yMax - y; // @row
    board[row][col] = '*'; // @place
  }
  return board.map((cells) => cells.join('')); // @join
}
