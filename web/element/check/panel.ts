// "Why is my answer wrong?": the diagnosis of a pasted output or, until there is one, inputs that are worth trying.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { examine, type Findings } from '../../check/check.js';
import { type ConsoleTest, splitConsole } from '../../check/console.js';
import { type Symptom, trickyInputs } from '../../check/tricky.js';
import {
  excerpt,
  isBatch,
  NO_CAUSE,
  stepForCause,
  wordCause,
  wordDifference,
  wordTotals,
} from '../../check/wording.js';
import { faultIn, LatticeError } from '../../core/errors.js';
import { wordFault } from '../../core/messages.js';
import { rowsOf, Session } from '../../core/session.js';
import type { Fault } from '../../core/status.js';
import { Edit } from '../../generated/exports.js';
import { labProblems } from '../../labs/index.js';
import type { Running } from '../app.js';
import { button } from '../controls.js';
import { adoptStyles, wholeEngine } from '../lazy.js';
import { copyText } from '../transfer.js';
import styles from './panel.css';
import { checkText } from './text.js';

/** A textarea holding more than this would slow every keystroke on the page. */
const MOST_SHOWN = 100_000;

/** What Programmers shows after a submission: a verdict for each hidden test, and no input. */
const SUBMISSION = /테스트\s*\d+\s*[〉>›]\s*(?:통과|실패)/;

export class CheckPanel {
  /** What was pasted, by lab. */
  #pasted: Record<string, string> = {};
  #tests: ConsoleTest[] = [];
  #test: ConsoleTest | undefined;
  /** That test's input, as the editor showed it. */
  #testInput = '';
  #symptom: Symptom = 'wrong';
  #examined: { output: string; revision: number; result: Findings | Fault } | undefined;

  constructor(private readonly app: Running) {
    adoptStyles(app.root, styles);
  }

  unmark(): void {
    if (!this.#examined) return;
    this.#examined = undefined;
    this.app.figure.engine.call('bridge_show_wrong_cells', this.app.figure.session.pointer, null);
    this.app.figure.redraw();
  }

  /** `arriving` is text that was pasted somewhere else. */
  view(arriving?: string): TemplateResult {
    if (arriving) queueMicrotask(() => this.#take(arriving));
    const { figure, language } = this.app;
    const text = checkText[language];
    const pasted = this.#pasted[figure.lab ?? ''] ?? '';
    const long = pasted.length > MOST_SHOWN;
    const onPaste = (event: ClipboardEvent) => {
      // Taken from the clipboard, a NUL survives, and a long output never reaches the textarea.
      const whole = event.clipboardData?.getData('text') ?? '';
      if (whole.length <= MOST_SHOWN && !whole.includes('\0') && splitConsole(whole).length === 0) return;
      event.preventDefault();
      this.#take(whole);
    };
    return html`<div class="check">
      <label class="field">${text.output}
        <textarea
          rows="3"
          wrap="off"
          spellcheck="false"
          ?readonly=${long}
          placeholder=${this.#inArray ? text.pasteConsole : text.paste}
          .value=${live(long ? `${pasted.slice(0, 2000)}…` : pasted.replace(/\r\n?/g, '\n'))}
          @paste=${onPaste}
          @input=${({ target }: Event) => this.#take((target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      ${pasted ? html`<div class="chips">${this.#testChips()}${button(text.clear, () => this.#take(''))}</div>` : nothing}
      <div class="diagnosis" role="status">${pasted ? this.#diagnosis(pasted) : nothing}</div>
      ${(pasted && !SUBMISSION.test(pasted)) || trickyInputs(figure.lab ?? '').length === 0 ? nothing : this.#suggestions()}
    </div>`;
  }

  get #inArray(): boolean {
    const { lab } = this.app.figure;
    return !!lab && labProblems[lab].judge === 'programmers';
  }

  #take(pasted: string): void {
    const { figure } = this.app;
    const tests = splitConsole(pasted);
    // Only the lines problem is Programmers'.
    if (tests.length > 0) {
      if (figure.lab !== 'lines') figure.edit({ lab: 'lines' });
      this.#choose(tests.find(({ passed }) => !passed) ?? tests[0]);
    }
    if (SUBMISSION.test(pasted))
      this.#symptom = /런타임|signal/.test(pasted) ? 'crash' : /시간 초과/.test(pasted) ? 'slow' : 'wrong';
    if (this.#inArray) this.#tests = tests;
    this.#pasted[figure.lab ?? ''] = pasted;
    if (!pasted) this.unmark();
    this.app.update();
  }

  #choose(test: ConsoleTest | undefined): void {
    this.#test = test;
    this.app.figure.edit({ step: null });
    if (test) this.app.figure.enter(test.input, Edit.byPasting);
    this.#testInput = this.app.figure.input;
  }

  #testChips(): TemplateResult[] {
    return (this.#inArray ? this.#tests : []).map((test) =>
      button(`${test.passed ? '✓' : '✗'} ${test.name}`, () => this.#choose(test), {
        pressed: test === this.#test && this.app.figure.input === this.#testInput,
      }),
    );
  }

  #examine(output: string): Findings | Fault {
    const { figure } = this.app;
    const revision = figure.status.modelRevision;
    if (this.#examined?.output === output && this.#examined.revision === revision) return this.#examined.result;
    let result: Findings | Fault;
    try {
      result = Session.with(wholeEngine(), figure.link(), null, (session) => {
        const findings = examine(session, output);
        figure.engine.call(
          'bridge_show_wrong_cells',
          figure.session.pointer,
          session.engine.askBytes('bridge_wrong_cells', session.pointer),
        );
        return findings;
      });
    } catch (error) {
      if (!(error instanceof LatticeError)) throw error;
      result = faultIn(error);
    }
    this.#examined = { output, revision, result };
    figure.redraw();
    return result;
  }

  /** Why the pasted text cannot be compared with the present answer, if it cannot. */
  #doubt(pasted: string, test: ConsoleTest | undefined): string | undefined {
    const { figure, language } = this.app;
    const text = checkText[language];
    if (SUBMISSION.test(pasted)) return text.submission;
    if (test && figure.input !== this.#testInput) return text.otherInput;
    if (!figure.solved) return text.fixInput;
    const expected = test ? undefined : /기[댓대]값\s*(\[[^\]]*\])/.exec(pasted)?.[1]?.replace(/\s/g, '');
    return expected && expected !== JSON.stringify(rowsOf(figure.answer() ?? '')) ? text.noInput : undefined;
  }

  #diagnosis(pasted: string): TemplateResult {
    const { language } = this.app;
    const text = checkText[language];
    const test = this.#inArray && this.#tests.length > 0 ? this.#test : undefined;
    const doubt = this.#doubt(pasted, test);
    if (doubt) {
      this.unmark();
      return html`<p>${doubt}</p>`;
    }
    if (test && test.output === null) {
      this.unmark();
      return html`<p class="error">${text.noResult}</p>
        <pre tabindex="0">${test.exception?.slice(0, 600)}</pre>
        <p>${text.adviceOn(test.exception ?? '')}</p>`;
    }
    const found = this.#examine(test?.output ?? pasted);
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
    const { figure, language } = this.app;
    const step = stepForCause(cause, figure.lab ?? '') ?? '1';
    const [chapter, k] = step.split('.');
    // A very small input may not have that step.
    const open = () =>
      figure.edit({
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
    const { app } = this;
    const { figure, language } = app;
    const text = checkText[language];
    const lab = figure.lab ?? '';
    const pick = (symptom: string) => {
      this.#symptom = symptom as Symptom;
      app.update();
    };
    const answerTo = (input: string) => {
      const answer = Session.with(wholeEngine(), `lab=${lab}`, input, (session) => session.answer() ?? '');
      return this.#inArray ? JSON.stringify(rowsOf(answer)) : answer;
    };
    const cards = trickyInputs(lab, this.#symptom).map(
      ({ input, catches }) => html`<div class="card">
        <p>${catches[language]}</p>
        <code class="sample">${input.slice(0, 120).trim().replaceAll('\n', ' ⏎ ')}${input.length > 120 ? '…' : ''}</code>
        <div class="chips">
          ${button(text.copyInput, () => copyText(app, input))}${button(text.copyAnswer, () => copyText(app, answerTo(input)))}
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
