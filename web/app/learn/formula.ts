// Renders a step's formula as native MathML.
import { html, mathml, nothing, type TemplateResult } from 'lit-html';
import { type FormulaSetter, setFormula } from './notation.js';

const AS_MATHML: FormulaSetter<TemplateResult> = {
  row: (items) => mathml`<mrow>${items}</mrow>`,
  fraction: (top, bottom) => mathml`<mfrac>${top}${bottom}</mfrac>`,
  power: (base, exponent) => mathml`<msup>${base}<mn>${exponent}</mn></msup>`,
  sum: (from, to) => mathml`<munderover><mo>∑</mo>${from}${to}</munderover>`,
  number: (digits) => mathml`<mn>${digits}</mn>`,
  name: (letters) => mathml`<mi>${letters}</mi>`,
  sign: (sign) => mathml`<mo stretchy="false" form=${'+−=≠'.includes(sign) ? 'infix' : nothing}>${sign}</mo>`,
};

/** MathML does not wrap, so a formula comes in parts, between which a line may break. */
export const formula = (parts: string[]): TemplateResult =>
  html`<div class="formula">${parts.map((part) => html`<math displaystyle="true">${setFormula(part, AS_MATHML)}</math>`)}</div>`;
