// "Why is my answer wrong?": the diagnosis of a pasted output or, until there is one, inputs that are worth trying.

import { html, nothing, type TemplateResult } from 'lit-html';
import { examine, type Findings } from '../../../check/check.js';
import { type ConsoleTest, splitConsole } from '../../../check/console.js';
import { type Symptom, trickyInputs } from '../../../check/tricky.js';
import {
  excerpt,
  isBatch,
  NO_CAUSE,
  stepForCause,
  wordCause,
  wordDifference,
  wordTotals,
} from '../../../check/wording.js';
import type { Engine } from '../../../core/engine.js';
import { faultIn, LatticeError } from '../../../core/errors.js';
import { LABS } from '../../../core/labs.js';
import { wordFault } from '../../../core/messages.js';
import { rowsOf, Session } from '../../../core/session.js';
import type { Fault } from '../../../core/status.js';
import { Edit } from '../../../generated/exports.js';
import { labProblems } from '../../../labs/index.js';
import { button } from '../../controls.js';
import type { Change } from '../../figure.js';
import type { Navigator } from '../../full/navigator.js';
import type { Panel, Piece, Shell } from '../../shell.js';
import { adoptStyles } from '../../styles/adopt.js';
import styles from './panel.css';
import { checkText } from './text.js';

/** What Programmers shows after a submission: a verdict for each hidden test, and no input. */
const SUBMISSION = /테스트\s*\d+\s*[〉>›]\s*(?:통과|실패)/;

export class OutputCheck implements Panel {
  #tests: ConsoleTest[] = [];
  #test: ConsoleTest | undefined;
  /** That test's input, as the editor showed it. */
  #testInput = '';
  #symptom: Symptom = 'wrong';
  /** Why the output cannot be compared, or else what the comparison found. */
  #examined: { output: string; doubt?: string; result?: Findings | Fault } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly whole: Engine,
    private readonly navigator: Navigator,
  ) {
    adoptStyles(shell.root, styles);
  }

  /** What was pasted for this lab. The store owns it. */
  get output(): string {
    const { figure, store } = this.shell;
    return (figure.lab && store.get(`${figure.lab}.output`)) ?? '';
  }

  /** What the empty editor asks for. */
  get prompt(): string {
    return checkText[this.shell.settings.language][this.#inArray ? 'pasteConsole' : 'paste'];
  }

  update({ model }: Change): void {
    const { figure, settings } = this.shell;
    const { output } = this;
    if (settings.mode === 'explore' && this.#examined) this.#showWrongCells(null);
    if (settings.mode === 'explore' || model) this.#examined = undefined;
    if (settings.mode !== 'debug' || output === this.#examined?.output) return;
    this.#tests = this.#inArray ? splitConsole(output) : [];
    this.#test =
      this.#tests.find(({ name }) => name === this.#test?.name) ??
      this.#tests.find(({ passed }) => !passed) ??
      this.#tests[0];
    this.#testInput ||= figure.input;
    const doubt = this.#doubt(output, this.#test);
    const compared = this.#test ? this.#test.output : output;
    this.#showWrongCells(null);
    this.#examined = { output, doubt, result: doubt || !compared ? undefined : this.#examine(compared) };
  }

  verdict(): TemplateResult {
    if (!this.output) return html`<p class="note">${this.prompt}</p>`;
    return html`<div class="chips">${this.#testChips()}</div><div class="diagnosis">${this.#diagnosis()}</div>`;
  }

  suggestions(): Piece {
    const { output } = this;
    const wanted = (!output || SUBMISSION.test(output)) && trickyInputs(this.shell.figure.lab ?? '').length > 0;
    return wanted ? this.#suggestions() : nothing;
  }

  get #inArray(): boolean {
    const { lab } = this.shell.figure;
    return !!lab && labProblems[lab].judge === 'programmers';
  }

  take(pasted: string): void {
    const { figure } = this.shell;
    const tests = splitConsole(pasted);
    if (tests.length > 0) {
      const lab = LABS.find((name) => labProblems[name].judge === 'programmers');
      if (lab) this.navigator.showLab(lab);
      this.#choose(tests.find(({ passed }) => !passed) ?? tests[0]);
    }
    if (SUBMISSION.test(pasted))
      this.#symptom = /런타임|signal/.test(pasted) ? 'crash' : /시간 초과/.test(pasted) ? 'slow' : 'wrong';
    if (figure.lab) this.shell.store.set(`${figure.lab}.output`, pasted);
    this.shell.update();
  }

  #choose(test: ConsoleTest | undefined): void {
    this.#test = test;
    this.#examined = undefined;
    this.shell.figure.edit({ step: null });
    if (test) this.shell.figure.enter(test.input, Edit.byPasting);
    this.#testInput = this.shell.figure.input;
  }

  #testChips(): TemplateResult[] {
    return (this.#inArray ? this.#tests : []).map((test) =>
      button(`${test.passed ? '✓' : '✗'} ${test.name}`, () => this.#choose(test), {
        pressed: test === this.#test && this.shell.figure.input === this.#testInput,
      }),
    );
  }

  #showWrongCells(cells: Uint8Array | null): void {
    const { figure } = this.shell;
    figure.engine.call('bridge_show_wrong_cells', figure.session.pointer, cells);
    figure.redraw();
  }

  #examine(output: string): Findings | Fault {
    try {
      return Session.with(this.whole, this.shell.figure.link(), null, (session) => {
        const findings = examine(session, output);
        this.#showWrongCells(this.whole.askBytes('bridge_wrong_cells', session.pointer));
        return findings;
      });
    } catch (error) {
      if (!(error instanceof LatticeError)) throw error;
      return faultIn(error);
    }
  }

  /** Why the pasted text cannot be compared with the present answer, if it cannot. */
  #doubt(pasted: string, test: ConsoleTest | undefined): string | undefined {
    const { figure } = this.shell;
    const { language } = this.shell.settings;
    const text = checkText[language];
    if (SUBMISSION.test(pasted)) return text.submission;
    if (test && figure.input !== this.#testInput) return text.otherInput;
    if (!figure.solved) return text.fixInput;
    const expected = test ? undefined : /기[댓대]값\s*(\[[^\]]*\])/.exec(pasted)?.[1]?.replace(/\s/g, '');
    return expected && expected !== JSON.stringify(rowsOf(figure.answer() ?? '')) ? text.noInput : undefined;
  }

  #diagnosis(): Piece {
    const { language } = this.shell.settings;
    const text = checkText[language];
    const test = this.#test;
    const { doubt, result: found } = this.#examined ?? {};
    if (doubt) return html`<p>${doubt}</p>`;
    if (test && test.output === null) {
      return html`<p class="error">${text.noResult}</p>
        <pre tabindex="0">${test.exception?.slice(0, 600)}</pre>
        <p>${text.adviceOn(test.exception ?? '')}</p>`;
    }
    if (!found) return nothing;
    if ('code' in found) return html`<p class="error">${wordFault(found, language)}</p>`;
    const [first] = found.differences;
    if (!first) return html`<p class="correct">✓ ${text.correct}</p><p class="note">${text.tryOthers}</p>`;
    const batch = isBatch(found);
    const rows = html`<pre tabindex="0">${[
      `${text.expected}\t${excerpt(first.expected ?? '', first.column, 14)}`,
      `${text.yours}\t${excerpt(first.actual ?? '', first.column, 14)}`,
    ].join('\n')}</pre>`;
    return html`
      ${found.causes.map((cause) => this.#cause(cause))}
      ${(batch ? found.differences : [first]).map((difference) => html`<p class="error">${wordDifference(difference, language)}</p>`)}
      ${batch ? nothing : rows}
      <p class="note">${wordTotals(found, language)}${found.missing + found.extra > 0 ? html`<br />${text.legend}` : nothing}</p>
      ${found.causes.length === 0 ? html`<p>${NO_CAUSE[language]}</p>` : nothing}`;
  }

  #cause(cause: string): TemplateResult {
    const { figure } = this.shell;
    const { language } = this.shell.settings;
    const step = stepForCause(cause, figure.lab ?? '') ?? '1';
    const [chapter, k] = step.split('.');
    // A very small input may not have that step.
    const open = () =>
      figure.edit({
        mode: null,
        step: figure.session.chapters().some(({ name, length }) => name === chapter && Number(length) >= Number(k))
          ? step
          : '1',
      });
    return html`<div class="card cause">
      <code>${cause}</code>
      <p>${wordCause(cause, language)}</p>
      <div class="chips">${button(checkText[language].seeStep, open)}</div>
    </div>`;
  }

  #suggestions(): TemplateResult {
    const { figure, notices } = this.shell;
    const { language } = this.shell.settings;
    const text = checkText[language];
    const lab = figure.lab ?? '';
    const pick = (symptom: string) => {
      this.#symptom = symptom as Symptom;
      this.shell.update();
    };
    const answerTo = (input: string) => {
      const answer = Session.with(this.whole, `lab=${lab}`, input, (session) => session.answer() ?? '');
      return this.#inArray ? JSON.stringify(rowsOf(answer)) : answer;
    };
    const cards = trickyInputs(lab, this.#symptom).map(
      ({ input, catches }) => html`<div class="card">
        <p>${catches[language]}</p>
        <code class="sample">${input.slice(0, 120).trim().replaceAll('\n', ' ⏎ ')}${input.length > 120 ? '…' : ''}</code>
        <div class="chips">
          ${button(text.copyInput, () => notices.copy(input))}${button(text.copyAnswer, () => notices.copy(answerTo(input)))}
          ${button(text.load, () => figure.enter(input, Edit.byPasting))}
        </div>
      </div>`,
    );
    return html`
      <p>${text.hiddenTest}</p>
      <div class="chips" role="group" aria-label=${text.symptom}>
        ${Object.entries(text.symptoms).map(([symptom, name]) => button(name, () => pick(symptom), { pressed: symptom === this.#symptom }))}
      </div>
      <p class="note">${this.#inArray ? text.howOnProgrammers : text.how}</p>
      ${cards}`;
  }
}
