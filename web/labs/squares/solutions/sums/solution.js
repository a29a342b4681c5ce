const fs = require('node:fs');

function count(m, n) {
  const [N, M] = [m + 1n, n + 1n]; // @points

  let upright = 0n;
  const K = (N < M ? N : M) / 2n; // @sizes
  for (let i = 1n; i <= K; i++) { // @upright
    const L = 2n * i - 1n; // @upright
    const places = (N - L) * (M - L); // @places @upright
    upright += places; // @upright
  }

  let tilted = 0n;
  const J = K - 1n; // @boxes
  for (let i = 1n; i <= J; i++) { // @boxes @tilted
    const L = 2n * i + 1n; // @side @tilted
    const squares = 2n * i; // @mirror @tilted
    const places = (N - L) * (M - L); // @fits @tilted
    tilted += squares * places; // @tilted
  }

  return upright + tilted;
}

const input = fs.readFileSync(0, 'utf8').trim();
const numbers = input.split(/\s+/).map(BigInt);
const answers = [];
for (let i = 0; numbers[i] > 0n; i += 2) {
  answers.push(count(numbers[i], numbers[i + 1]));
}
console.log(answers.join('\n'));
