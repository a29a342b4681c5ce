const fs = require('node:fs');

function fill(top, left, size) { // @fill
  if (size === 1) { // @base
    grid[top][left] = '*'; // @base
    return; // @base
  }
  const part = size / 3; // @split
  for (let i = 0; i < 3; i++) { // @loop
    for (let j = 0; j < 3; j++) { // @loop
      if (i === 1 && j === 1) continue; // @skip
      fill(top + i * part, // @recur
           left + j * part, part); // @recur
    }
  }
}

const n = Number(fs.readFileSync(0, 'utf8'));
const grid = []; // @grid
for (let row = 0; row < n; row++) // @grid
  grid.push(Array(n).fill(' ')); // @grid
fill(0, 0, n); // @start
for (const row of grid) // @print
  console.log(row.join('')); // @print
