// Node's Math.log, to the last bit. Programs take a carpet's depth as log(N) / log(3), which for 243 is 5 in Node and
// 4.999999999999999 in Chromium.
import ln from '@stdlib/math-base-special-ln';

export const nodeLog = (value: number): number => ln(+value);
