function solution(line) {
  const stars = [];
  for (let i = 0; i < line.length; i++) {
    for (let j = i + 1; j < line.length; j++) {
      const [A, B, E] = line[i]; // @read
      const [C, D, F] = line[j];
      const d = A * D - B * C; // @cross
      const xTop = B * F - E * D; // @cross
      const yTop = E * C - A * F; // @cross
      if (d === 0) continue; // @parallel
      if (xTop % d !== 0) continue; // @miss
      if (yTop % d !== 0) continue; // @miss
      const x = xTop / d; // @star
      const y = yTop / d; // @star
      stars.push([x, y]); // @star
    }
  }

  let [xMin, yMin] = stars[0];
  let [xMax, yMax] = stars[0];
  for (const [x, y] of stars) {
    xMin = Math.min(xMin, x); // @across
    xMax = Math.max(xMax, x); // @across
    yMin = Math.min(yMin, y); // @down
    yMax = Math.max(yMax, y); // @down
  }
  const width = xMax - xMin + 1; // @size
  const height = yMax - yMin + 1; // @size

  const board = []; // @fill
  for (let row = 0; row < height; row++) {
    board.push(Array(width).fill('.')); // @fill
  }
  for (const [x, y] of stars) {
    const col = x - xMin; // @col
    const row = yMax - y; // @row
    board[row][col] = '*'; // @place
  }
  return board.map((cells) => cells.join('')); // @join
}
