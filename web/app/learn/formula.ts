// Renders formulas as native MathML, from a small notation: {a|b} is a fraction, x^2 a power, and Σ[from|to] a sum.
import { html, mathml, nothing, type TemplateResult } from 'lit-html';

/** A hyphen subtracts, while a true minus sign belongs to the number after it. */
const TOKEN = /−?\d+|[A-Za-z]+|\S/g;

/** Consumes tokens up to and including a `|`, `}` or `]`. */
function row(tokens: string[]): TemplateResult {
  const items: TemplateResult[] = [];
  for (let token = tokens.shift(); token && !'|}]'.includes(token); token = tokens.shift()) {
    if (token === '{') items.push(mathml`<mfrac>${row(tokens)}${row(tokens)}</mfrac>`);
    else if (token === '^') items.push(mathml`<msup>${items.pop()}<mn>${tokens.shift()}</mn></msup>`);
    else if (token === 'Σ' && tokens.shift())
      items.push(mathml`<munderover><mo>∑</mo>${row(tokens)}${row(tokens)}</munderover>`);
    else if (/\d/.test(token)) items.push(mathml`<mn>${token}</mn>`);
    else if (/[a-z]/i.test(token)) items.push(mathml`<mi>${token}</mi>`);
    else
      items.push(
        mathml`<mo stretchy="false" form=${'+-=≠'.includes(token) ? 'infix' : nothing}>${token === '-' ? '−' : token}</mo>`,
      );
  }
  return mathml`<mrow>${items}</mrow>`;
}

/** MathML does not wrap, so a formula comes in parts, between which a line may break. */
export const formula = (parts: string[]): TemplateResult =>
  html`<div class="formula">${parts.map((part) => html`<math displaystyle="true">${row(part.match(TOKEN) ?? [])}</math>`)}</div>`;
