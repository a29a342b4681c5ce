// The verdict on a pasted output, which always names the input that it is for.
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordFault } from '../../../core/messages.js';
import type { Fault } from '../../../core/status.js';
import type { Language } from '../../../core/words.js';
import { button } from '../../../shell/controls.js';
import type { Markup, Shell } from '../../../shell/shell.js';
import type { Findings } from '../../check/check.js';
import { adviceOn, excerpt, explainFindings, type Sentence } from '../../check/wording.js';
import { judgeWords } from '../../words.js';
import { viewPrinted } from '../results.js';
import { debugWords } from '../words.js';
import type { JudgedTest } from './checker.js';
import { lessonButton, viewInput, withWholeFormulas } from './findings.js';

/** A batch's other wrong rows are behind the disclosure. */
const ROWS_IN_SIGHT = 3;

type Needs = Pick<Shell, 'figure' | 'settings'>;

/** Why an output is not compared with the present answer. */
export type Doubt = 'fixInput' | 'otherInput' | 'noInput' | 'oldOutput';

export interface Diagnosis {
  output: string;
  tests: JudgedTest[];
  /** The test whose input is the figure's. */
  test?: JudgedTest;
  doubt?: Doubt;
  findings?: Findings;
  /** Why the output could not be checked, such as its length. */
  error?: Fault;
  /** Another input, for which this wrong output is right. */
  rightFor?: string;
}

export interface OutputActions {
  choose(test: JudgedTest): void;
  tryInput(input: string): void;
  /** Checks the present output on this input, or else on the figure's. */
  checkOn(input?: string): void;
}

/** What the program printed in place of a result, if it gave none. */
function errorIn({ test, output }: Diagnosis, { flaw }: Findings): string | undefined {
  if (test?.output === null) return test.exception ?? '';
  return flaw?.name === 'error' || flaw?.name === 'time-out' ? output : undefined;
}

function viewHeadline({ figure, settings }: Needs, diagnosis: Diagnosis, actions: OutputActions): Markup {
  const { doubt, error, findings, rightFor } = diagnosis;
  const { language } = settings;
  const text = debugWords[language].output;
  const { titles, mixUps } = judgeWords[language];
  if (doubt === 'oldOutput') {
    return html`<p>${text.oldOutput} ${viewInput(figure.input)}</p>
      <div class="chips">${button(text.anyway, () => actions.checkOn())}</div>`;
  }
  if (doubt) return html`<p>${text[doubt]}</p>`;
  if (error) return html`<p class="error">${wordFault(error, language)}</p>`;
  if (!findings) return nothing;
  if (rightFor) {
    return html`<p class="headline"><b>${text.rightFor}</b> ${mixUps.rightForAnother} ${viewInput(rightFor)}</p>
      <p class="note">${titles['wrong-answer']} ${text.forInput} ${viewInput(figure.input)}</p>
      <div class="chips">${button(text.checkThat, () => actions.checkOn(rightFor))}</div>`;
  }
  const { correct, compared, flaw } = findings;
  const said = explainFindings(findings, language).best.map((sentence) => sentence.text);
  const message = errorIn(diagnosis, findings);
  if (message !== undefined) said.push(adviceOn(findings.lab, message, language));
  if (correct) said.push(text.tryOthers);
  const gist = html`<p>${withWholeFormulas(said.join(' '))}</p>`;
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

/** Undefined unless the output has been compared with the answer to its own input. */
const findingsOf = (diagnosis: Diagnosis | undefined) => (diagnosis?.rightFor ? undefined : diagnosis?.findings);

/** The first wrong row of a picture beside the answer's, or the first few wrong numbers. */
export function viewDifferences(diagnosis: Diagnosis | undefined, language: Language): Markup {
  const findings = findingsOf(diagnosis);
  const text = debugWords[language];
  if (diagnosis?.test?.exception) return viewPrinted(text.errors, diagnosis.test.exception);
  if (!findings) return nothing;
  const differences = explainFindings(findings, language).rest.filter(({ role }) => role === 'difference');
  const [first] = findings.differences;
  const row = (name: string, cells: string) => html`<dt>${name}</dt><dd>${excerpt(cells, first?.column, 12)}</dd>`;
  if (findings.kind === 'numbers' || first?.expected === undefined || first.actual === undefined || findings.surplus)
    return html`${differences.slice(0, ROWS_IN_SIGHT).map((sentence) => html`<p class="difference">${sentence.text}</p>`)}`;
  return html`<p class="note">${judgeWords[language].where.row(first.line - 1)}</p>
    <dl class="both-rows">${row(text.expected, first.expected)}${row(text.actual, first.actual)}</dl>`;
}

/** All that was found, besides the best explanation and the differences that are in sight. */
export function viewRest(
  { figure, settings }: Needs,
  diagnosis: Diagnosis | undefined,
  actions: OutputActions,
): Markup {
  const findings = findingsOf(diagnosis);
  if (!findings) return nothing;
  const { language } = settings;
  const text = debugWords[language].output;
  const { rest, lesson } = explainFindings(findings, language);
  const inSight = rest.filter(({ role }) => role === 'difference').slice(0, ROWS_IN_SIGHT);
  const view = ({ role, text: words, input }: Sentence) =>
    html`<p class=${role}>${words} ${input ? viewInput(input) : nothing}</p>
      ${input ? html`<div class="chips">${button(text.copyInput, () => actions.tryInput(input))}</div>` : nothing}`;
  const legend = [findings.missing + findings.extra > 0 && text.legend, findings.remark?.rows && text.boxLegend];
  return html`<div class="findings">
    ${rest.filter((sentence) => !inSight.includes(sentence)).map(view)}
    ${legend.some(Boolean) && !findings.unsettled ? html`<p class="note">${legend.filter(Boolean).join(' ')}</p>` : nothing}
    <div class="chips">${lessonButton(figure, findings.lab, lesson, language)}</div>
  </div>`;
}
