// Node's Math.log, to the last bit. Programs take a carpet's depth as log(N) / log(3), which for 243 is 5 in Node and
// 4.999999999999999 in Chromium. Node uses the method and the constants of Sun's fdlibm: with x = 2^k (1 + f) and
// s = f / (2 + f), log(1 + f) = 2s + sR, where R is a polynomial in s². The order of the operations decides the rounding.
const [LN2_HIGH, LN2_LOW] = [0.6931471803691238, 1.9082149292705877e-10];
const ODD_TERMS = [0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586];
const EVEN_TERMS = [0.3999999999940942, 0.22222198432149784, 0.15313837699209373];

const { log } = Math;
const bits = new DataView(new ArrayBuffer(8));
const polynomial = (terms: number[], at: number) => terms.reduceRight((sum, term) => term + at * sum);

export function nodeLog(value: number): number {
  const x = +value;
  if (!(x >= 2 ** -1022 && x < Infinity)) return log(x);
  bits.setFloat64(0, x);
  const fraction = bits.getUint32(0) & 0xfffff;
  // Halving past √2 keeps f small.
  const halved = fraction >= 0x6a09c ? 1 : 0;
  const k = (bits.getUint32(0) >>> 20) - 1023 + halved;
  bits.setUint32(0, ((1023 - halved) << 20) | fraction);
  const f = bits.getFloat64(0) - 1;
  const fromShortfall = (shortfall: number) => k * LN2_HIGH - (shortfall - k * LN2_LOW - f);
  if (fraction === 0 || fraction >= 0xffffe) return fromShortfall(f * f * (0.5 - (1 / 3) * f));
  const s = f / (2 + f);
  const [s2, s4] = [s * s, s * s * (s * s)];
  const rest = s2 * polynomial(ODD_TERMS, s4) + s4 * polynomial(EVEN_TERMS, s4);
  if (fraction < 0x6147a || fraction > 0x6b851) return fromShortfall(s * (f - rest));
  const half = 0.5 * f * f;
  return k * LN2_HIGH - (half - (s * (half + rest) + k * LN2_LOW) - f);
}
