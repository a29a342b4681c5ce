// A lab's solution in the reader's language, with the step's line marked and its variables.
import { html, nothing, type TemplateResult } from 'lit-html';
import solutions from '../../generated/labs/solutions.js';
import type { Step } from '../../labs/lab.js';
import type { Running } from '../app.js';
import { button } from '../controls.js';
import { copyText } from '../transfer.js';

const NAMES = { C: 'c', Python: 'python', Java: 'java', JavaScript: 'javascript' } as const;
type Language = keyof typeof NAMES;

/** In the source files, a trailing comment such as `// @test` names a line for the steps. */
const TAGS = /\s*(?:\/\/|#)((?: @\w+)+)$/;

const solutionText = {
  en: { title: 'Solution', language: 'Programming language', stack: 'Call stack' },
  ko: { title: '풀이 코드', language: '프로그래밍 언어', stack: '호출 스택' },
};

/** What wraps hangs under its own line's start, so that Python's indentation still reads true. */
function codeLine({ code, current }: { code: string; current: boolean }): TemplateResult {
  const line = html`<span .style=${`--hang: ${code.search(/\S|$/) + 2}ch`}>${`${code}\n`}</span>`;
  return current ? html`<mark>${line}</mark>` : line;
}

export class Solution {
  #language: Language = 'Python';
  #shown = '';

  constructor(private readonly app: Running) {}

  view(step: Step | undefined, values: object, stack?: string[]): TemplateResult {
    const { app } = this;
    const text = solutionText[app.language];
    const lines = solutions[app.figure.lab ?? 'carpet'][NAMES[this.#language]]
      .trimEnd()
      .split('\n')
      .map((line) => ({
        code: line.replace(TAGS, ''),
        current:
          TAGS.exec(line)?.[1]
            ?.split(' @')
            .includes(step?.line ?? '-') ?? false,
      }));
    const pick = ({ target }: Event) => {
      this.#language = (target as HTMLSelectElement).value as Language;
      app.update();
    };
    const variables = Object.entries(step?.variables?.(values) ?? {}).filter(([, value]) => value !== undefined);
    this.#keepInView(`${this.#language} ${app.figure.lab} ${step?.line}`);
    return html`<div class="panel solution">
      <div class="heading">
        <span id="solution" class="title">${text.title}</span>
        <select aria-label=${text.language} @change=${pick}>
          ${Object.keys(NAMES).map((name) => html`<option .selected=${name === this.#language}>${name}</option>`)}
        </select>
        ${button(app.text.copy, () => copyText(app, `${lines.map(({ code }) => code).join('\n')}\n`))}
      </div>
      <pre tabindex="0" role="group" aria-labelledby="solution"><code>${lines.map(codeLine)}</code></pre>
      <p class="variables">${variables.map(([name, value]) => html`<code>${name} = ${value}</code> `)}</p>
      ${stack ? html`<ol class="stack" aria-label=${text.stack}>${stack.map((call) => html`<li><code>${call}</code></li>`)}</ol>` : nothing}
    </div>`;
  }

  #keepInView(line: string): void {
    if (line === this.#shown) return;
    this.#shown = line;
    queueMicrotask(() => {
      const listing = this.app.root.querySelector('.solution pre');
      const mark = listing?.querySelector('mark');
      if (listing && mark) listing.scrollTop = mark.offsetTop - Math.max(0, listing.clientHeight - 60) / 3;
    });
  }
}
