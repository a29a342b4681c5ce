const fs = require('node:fs');

function count(m, n) {
  const [N, M] = [m + 1n, n + 1n];
  const fewer = N < M ? N : M;

  const K = fewer / 2n; // @upright
  const sum1 = (K * (K + 1n)) / 2n; // @upright
  const sum2 = (K * (K + 1n) * (2n * K + 1n)) / 6n; // @upright
  let upright = 4n * sum2; // @upright
  upright -= sum1 * (4n + 2n * M + 2n * N); // @upright @sign
  upright += K * (N * M + N + M + 1n); // @upright

  const J = (fewer - 2n) / 2n; // @tilted
  const third = (J * (J + 1n) * (2n * J + 1n)) / 3n; // @tilted @overflow
  let tilted = 2n * J * J * (J + 1n) * (J + 1n); // @tilted
  tilted -= 2n * (N + M - 2n) * third; // @tilted @overflow
  tilted += (N - 1n) * (M - 1n) * J * (J + 1n); // @tilted

  return upright + tilted; // @total
}

const input = fs.readFileSync(0, 'utf8').trim();
const numbers = input.split(/\s+/).map(BigInt);
const answers = [];
for (let i = 0; numbers[i] > 0n; i += 2) {
  answers.push(count(numbers[i], numbers[i + 1]));
}
console.log(answers.join('\n'));
