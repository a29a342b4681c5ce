const fs = require('node:fs');

function star(row, col, num) {
  const rowDigit = Math.floor(row / num) % 3; // @test
  const colDigit = Math.floor(col / num) % 3; // @test
  const hit = rowDigit === 1 && colDigit === 1; // @test
  if (hit) return ' '; // @blank
  if (num === 1) return '*'; // @star
  return star(row, col, num / 3); // @recur
}

const n = Number(fs.readFileSync(0, 'utf8'));
for (let row = 0; row < n; row++) {
  let text = '';
  for (let col = 0; col < n; col++) {
    text += star(row, col, n); // @call
  }
  console.log(text); // @print
}
