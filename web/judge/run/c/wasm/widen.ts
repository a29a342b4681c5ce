// On wasm32, `long` and `size_t` have 32 bits. This rewrites a program, line for line, to have the judge's 64.
import { isMember, type Near, rewrite, tokensWhere, trackAllocation } from '../tokens.js';

/** libstdc++'s own, which contest programs lean on. */
const GCC_FUNCTIONS = { __gcd: 'lattice_gcd', __lg: 'lattice_lg' };

const RENAMED = new Map(
  Object.entries({
    size_t: 'lattice_size',
    ssize_t: 'lattice_whole',
    ptrdiff_t: 'lattice_whole',
    int_fast16_t: 'lattice_whole',
    int_fast32_t: 'lattice_whole',
    uint_fast16_t: 'lattice_size',
    uint_fast32_t: 'lattice_size',
    strlen: 'lattice_strlen',
    LONG_MAX: 'LLONG_MAX',
    LONG_MIN: 'LLONG_MIN',
    ULONG_MAX: 'ULLONG_MAX',
    SIZE_MAX: 'ULLONG_MAX',
    __LONG_MAX__: '__LONG_LONG_MAX__',
    ...GCC_FUNCTIONS,
  }),
);

/** Functions whose `long long` twin has one more l: at the start, or at the end. */
const L_FIRST = /^l(abs|div|div_t|round[fl]?|rint[fl]?)$/;
const L_LAST = /^(atol|strtou?l|stou?l|__builtin_(popcount|clz|ctz|ffs|parity)l)$/;
const SPECIFIER = /^(long|int|signed|unsigned|const|volatile|double)$/;

/** Whether this `long` has no other, and no `double`, among the words of its type. */
function isLoneLong(near: Near): boolean {
  const words = [-1, 1].flatMap((step) => {
    const side: string[] = [];
    // In `#define int long`, the type starts after the macro's name.
    for (let at = step; SPECIFIER.test(near(at)) && near(at - 1) !== 'define'; at += step) side.push(near(at));
    return side;
  });
  return !words.includes('long') && !words.includes('double');
}

function widened(text: string, near: Near, isCpp: boolean): string | undefined {
  if (text === 'long') return isLoneLong(near) ? 'long long' : undefined;
  if (text === 'sizeof') return near(1) === '...' ? undefined : '(lattice_size)sizeof';
  if (text.startsWith('"'))
    return text.replace(/%%|(%[-+ #*.\d]*)[lzt](?=[diouxX])/g, (all, start) => (start ? `${start}ll` : all));
  if (/^\d/.test(text)) return text.replace(/^(0x[\da-f']+|0b[01']+|[\d']+)(u?)l(u?)$/i, '$1$2$3LL');
  if (text === ')' && isCpp && near(-1) === '(' && /^(size|length)$/.test(near(-2)) && /^(\.|->)$/.test(near(-3))) {
    return ')->*lattice_wide()';
  }
  if (text === 'std' && near(1) === '::' && RENAMED.has(near(2))) return '';
  if (isMember(near)) return undefined;
  if (L_FIRST.test(text) && (near(1) === '(' || text.endsWith('_t'))) return `l${text}`;
  return L_LAST.test(text) && near(1) === '(' ? `${text}l` : RENAMED.get(text);
}

export const widen = (source: string, isCpp: boolean): string =>
  rewrite(trackAllocation(source), (text, near) => widened(text, near, isCpp));

/** The names that stand for a `long` on the judge, and for a `long long` in the page's headers. */
const LONG_ON_JUDGE = new Map(
  Object.entries({
    int64_t: 'lattice_long',
    uint64_t: 'lattice_unsigned_long',
    INT64_MAX: '__LONG_MAX__',
    INT64_MIN: '(-__LONG_MAX__ - 1)',
    UINT64_MAX: '(~0UL)',
  }),
);

const RENAMED_FOR_64_BITS = new Map([...LONG_ON_JUDGE, ...Object.entries(GCC_FUNCTIONS)]);

/** For a compiler whose `long` has 64 bits already. */
export const withJudgesLongs = (source: string): string =>
  rewrite(source, (text, near) =>
    text === 'std' && near(1) === '::' && RENAMED_FOR_64_BITS.has(near(2)) ? '' : RENAMED_FOR_64_BITS.get(text),
  );

const LONG_LONG_VALUE = /^\d.*llu?$|^U?LLONG_|^(stou?|ato)ll$/i;

const isLongValue = (text: string) =>
  /^(0x[\da-f']+|[\d']+)u?lu?$|^U?LONG_M(AX|IN)$|^(stou?|ato)l$/i.test(text) ||
  (/^\d+$/.test(text) && Number(text) >= 2 ** 31) ||
  LONG_ON_JUDGE.has(text);

/** Widening makes `long` and `long long` one type. Whether a program has both, so that C++ may tell them apart. */
export function mixesLongs(source: string): boolean {
  const has = (test: (text: string, near: Near) => boolean) => tokensWhere(source, test).length > 0;
  const hasLongLong = has((text, near) => (text === 'long' && near(1) === 'long') || LONG_LONG_VALUE.test(text));
  const hasLong = has((text, near) => (text === 'long' ? isLoneLong(near) : isLongValue(text)));
  const hasUnsignedSize =
    has((text) => /^(size|size_t|length)$/.test(text)) && has((text) => /^(unsigned$|\d.*u)/i.test(text));
  return hasLongLong && (hasLong || hasUnsignedSize);
}
