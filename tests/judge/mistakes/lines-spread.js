// Programmers 87377, keeping every copy of a star and spreading them all into Math.min.
process.stdin.toArray().then((chunks) => {
  const lines = JSON.parse(Buffer.concat(chunks));
  const [xs, ys] = [[], []];
  for (const [A, B, E] of lines) {
    for (const [C, D, F] of lines) {
      const [x, y] = [(B * F - E * D) / (A * D - B * C), (E * C - A * F) / (A * D - B * C)];
      if (!Number.isInteger(x) || !Number.isInteger(y)) continue;
      xs.push(x);
      ys.push(y);
    }
  }
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const board = Array.from({ length: top - bottom + 1 }, () => Array(right - left + 1).fill('.'));
  for (const [index, x] of xs.entries()) board[top - ys[index]][x - left] = '*';
  console.log(JSON.stringify(board.map((cells) => cells.join(''))));
});
