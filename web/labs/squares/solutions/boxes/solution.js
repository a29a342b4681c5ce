const fs = require('node:fs');

function count(m, n) { // @task
  let total = 0n;
  for (let L = 1n; L <= m && L <= n; L += 2n) { // @sides
    const squares = L; // @holds
    const across = m - L + 1n; // @places
    const up = n - L + 1n; // @places
    const places = across * up; // @places
    total += squares * places; // @add
  }
  return total; // @total
}

const input = fs.readFileSync(0, 'utf8').trim();
const numbers = input.split(/\s+/).map(BigInt);
const answers = [];
for (let i = 0; numbers[i] > 0n; i += 2) {
  answers.push(count(numbers[i], numbers[i + 1]));
}
console.log(answers.join('\n'));
