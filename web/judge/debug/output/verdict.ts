// The verdict on a pasted output, which always names the input that it is for.
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordFault } from '../../../core/messages.js';
import type { Fault } from '../../../core/status.js';
import { button } from '../../../shell/controls.js';
import type { Markup, Shell } from '../../../shell/shell.js';
import { adviceOn, wordFindings } from '../../check/wording.js';
import { judgeWords } from '../../words.js';
import { debugWords } from '../words.js';
import type { CheckedOutput, JudgedTest } from './checker.js';
import { viewFindings, viewInput } from './findings.js';

type Needs = Pick<Shell, 'figure' | 'settings'>;

/** Why an output is not compared with the present answer. */
export type Doubt = 'fixInput' | 'otherInput' | 'noInput' | 'oldOutput';

export interface Diagnosis {
  output: string;
  tests: JudgedTest[];
  /** The test whose input is the figure's. */
  test?: JudgedTest;
  doubt?: Doubt;
  result?: CheckedOutput | Fault;
  /** Another input, for which this wrong output is right. */
  rightFor?: string;
}

export interface OutputActions {
  choose(test: JudgedTest): void;
  tryInput(input: string): void;
  /** Checks the present output on this input, or else on the figure's. */
  checkOn(input?: string): void;
}

function viewHeadline(
  { figure, settings }: Needs,
  { doubt, result, rightFor }: Diagnosis,
  actions: OutputActions,
): Markup {
  const { language } = settings;
  const text = debugWords[language].output;
  const { titles, mixUps } = judgeWords[language];
  if (doubt === 'oldOutput') {
    return html`<p>${text.oldOutput} ${viewInput(figure.input)}</p>
      <div class="chips">${button(text.anyway, () => actions.checkOn())}</div>`;
  }
  if (doubt) return html`<p>${text[doubt]}</p>`;
  if (!result) return nothing;
  if ('code' in result) return html`<p class="error">${wordFault(result, language)}</p>`;
  if (rightFor) {
    return html`<p class="headline"><b>${text.rightFor}</b> ${mixUps.rightForAnother} ${viewInput(rightFor)}</p>
      <p class="note">${titles['wrong-answer']} ${text.forInput} ${viewInput(figure.input)}</p>
      <div class="chips">${button(text.checkThat, () => actions.checkOn(rightFor))}</div>`;
  }
  const { correct, compared, flaw } = result.findings;
  const [first] = wordFindings(result.findings, language);
  const gist = first ? html`<p>${first.text}</p>` : nothing;
  // Code, or a submission's results, is not an output for any input, so no input is named.
  if (flaw?.name === 'code' || flaw?.name === 'submission') return gist;
  const title = correct ? text.correct : compared ? titles['wrong-answer'] : text.noResult;
  return html`<p class="headline ${correct ? 'good' : 'bad'}"><b>${title}</b> ${text.forInput} ${viewInput(figure.input)}</p>
    ${gist}`;
}

export function viewVerdict(shell: Needs, diagnosis: Diagnosis | undefined, actions: OutputActions): TemplateResult {
  if (!diagnosis?.output) return html`<p class="note">${debugWords[shell.settings.language].output.waiting}</p>`;
  const chip = (test: JudgedTest) =>
    button(`${test.correct ? '✓' : '✗'} ${test.name}`, () => actions.choose(test), {
      pressed: test === diagnosis.test,
    });
  return html`<div class="chips tests">${diagnosis.tests.map(chip)}</div>${viewHeadline(shell, diagnosis, actions)}`;
}

export function viewDetails(shell: Needs, diagnosis: Diagnosis | undefined, actions: OutputActions): Markup {
  const { result, test, rightFor, output = '' } = diagnosis ?? {};
  if (!result || 'code' in result) return nothing;
  const { language } = shell.settings;
  const text = debugWords[language].output;
  const { findings } = result;
  const stopped = findings.flaw?.name === 'error' || findings.flaw?.name === 'time-out' ? output : undefined;
  const message = test?.output === null ? (test.exception ?? '') : stopped;
  const found = viewFindings(shell, findings, { tryInput: actions.tryInput, headed: !rightFor });
  return html`<div class="diagnosis">
    ${rightFor ? html`<details><summary>${judgeWords[language].mixUps.ifFromThis} ${viewInput(shell.figure.input)}</summary>${found}</details>` : found}
    ${test?.exception ? html`<pre tabindex="0">${test.exception.slice(0, 600)}</pre>` : nothing}
    ${message === undefined ? nothing : html`<p>${adviceOn(findings.lab, message, language)}</p>`}
    ${findings.correct ? html`<p class="note">${text.tryOthers}</p>` : nothing}
  </div>`;
}
