// The two sums, turned into formulas a line at a time.
import type { Declared } from '../../../generated/declared.js';
import type { AlgebraLine } from '../../lab.js';
import type { en } from './words.en.js';

type Values = Declared['squares']['step']['total'];
type Words = (typeof en)['algebra'];

export const uprightAlgebra = (v: Values, says: Words): AlgebraLine[] => [
  { formula: ['Σ[i = 1|K] (N - 2 i + 1)', '(M - 2 i + 1)'] },
  { formula: ['= ∑ (4 i^2', '- (4 + 2 M + 2 N) i', '+ (N + 1) (M + 1))'], says: says.expand },
  { formula: ['= 4 ∑ i^2', '- (4 + 2 M + 2 N) ∑ i', '+ K (N + 1) (M + 1)'], says: says.splitUpright },
  {
    formula: ['= {4 K (K + 1) (2 K + 1)|6}', '- {K (K + 1) (4 + 2 M + 2 N)|2}', '+ K (N M + N + M + 1)'],
    says: says.closeUpright,
  },
  { formula: [`= ${v.u1}`, `- ${v.u2}`, `+ ${v.u3}`, `= ${v.upright}`], says: says.upright(v) },
];

export const tiltedAlgebra = (v: Values, says: Words): AlgebraLine[] => [
  { formula: ['Σ[i = 1|J] 2 i (N - 2 i - 1)', '(M - 2 i - 1)'] },
  { formula: ['= ∑ (8 i^3', '- 4 (N + M - 2) i^2', '+ 2 (N - 1) (M - 1) i)'], says: says.expand },
  { formula: ['= 8 ∑ i^3', '- 4 (N + M - 2) ∑ i^2', '+ 2 (N - 1) (M - 1) ∑ i'], says: says.splitTilted },
  {
    formula: ['= 2 J^2 (J + 1)^2', '- {2 (N + M - 2) J (J + 1) (2 J + 1)|3}', '+ (N - 1) (M - 1) J (J + 1)'],
    says: says.closeTilted,
  },
  { formula: [`= ${v.t1}`, `- ${v.t2}`, `+ ${v.t3}`, `= ${v.tilted}`], says: says.tilted(v) },
];
