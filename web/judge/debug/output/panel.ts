// Checks a pasted output against the figure's input.
import { html, type TemplateResult } from 'lit-html';
import type { Navigator } from '../../../app/page/navigator.js';
import type { Engine } from '../../../core/engine.js';
import { JUDGED_LABS, LAB_KEYS, type LabName } from '../../../core/labs.js';
import type { Change } from '../../../shell/figure.js';
import type { Markup, Panel, Shell } from '../../../shell/shell.js';
import { adoptStyles } from '../../../shell/styles/adopt.js';
import { type Findings, inputLink } from '../../check/check.js';
import { pastedTestOf } from '../../check/pasted-tests.js';
import { wordFindings } from '../../check/wording.js';
import { inputAnswered } from '../../search/mix-ups.js';
import { expectedIn, splitConsole, submissionIn } from '../../sites/console.js';
import { judgeOf } from '../../sites/index.js';
import { debugWords } from '../words.js';
import type { Documents } from '../work/documents.js';
import { checkOnFigure, checkOnInput, type JudgedTest, testsIn } from './checker.js';
import { showWrongCells } from './findings.js';
import styles from './panel.css';
import { TrickyInputs } from './tricky-inputs.js';
import { type Diagnosis, type Doubt, type OutputActions, viewDifferences, viewRest, viewVerdict } from './verdict.js';

const hasConsole = (lab: LabName) => judgeOf(lab).calling === 'solution';

export class OutputPanel implements Panel {
  readonly #trickyInputs;
  readonly #copied = new Map<string, LabName>();
  #diagnosis: Diagnosis | undefined;
  /** Nothing that the diagnosis rests on has changed since it was made. */
  #current = false;
  /** The name of the test that was picked, since two may have one input. */
  #picked: string | undefined;
  /** The tricky input that replaced the figure's after the output was pasted, so that the output is not its answer. */
  #outdatedBy: string | undefined;
  /** The output has just been entered, so the picture should turn to its first wrong row. */
  #fresh = false;
  readonly #actions: OutputActions = {
    choose: (test) => this.#choose(test),
    tryInput: (input) => this.#tryInput(input, true),
    checkOn: (input) => {
      if (input) this.#tryInput(input, false);
      this.take(this.output);
    },
  };

  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'notices' | 'root' | 'settings' | 'update'>,
    private readonly engine: Engine,
    private readonly navigator: Navigator,
    private readonly documents: Documents,
  ) {
    adoptStyles(shell.root, styles);
    this.#trickyInputs = new TrickyInputs(shell, engine, (input, copy) => this.#tryInput(input, copy));
  }

  get output(): string {
    return this.documents.output;
  }

  /** What the empty editor asks for. */
  get prompt(): string {
    const { figure, settings } = this.shell;
    return debugWords[settings.language].output.paste[figure.lab ? judgeOf(figure.lab).calling : 'streams'];
  }

  take(pasted: string): void {
    const { figure } = this.shell;
    const home = JUDGED_LABS.find(hasConsole);
    if (home && figure.lab && !hasConsole(figure.lab) && splitConsole(pasted).length > 0) this.navigator.showLab(home);
    const { lab } = figure;
    if (!lab) return;
    this.documents.writeOutput(pasted);
    // The console's text may have led to another lab, which was left showing its code.
    this.documents.show('output');
    const tests = hasConsole(lab) ? testsIn(this.engine, lab, pasted) : [];
    const test = tests.find(({ correct }) => !correct) ?? tests[0];
    if (test) this.#choose(test);
    this.#trickyInputs.symptom = submissionIn(pasted) ?? this.#trickyInputs.symptom;
    this.#outdatedBy = undefined;
    this.#fresh = true;
    this.#reconsider();
  }

  update({ model }: Change): void {
    const { figure, settings } = this.shell;
    const { lab } = figure;
    // The walkthrough keeps the wrong cells, to be seen beside their step.
    if (settings.mode === 'explore' && this.#diagnosis) showWrongCells(figure, null);
    if (settings.mode === 'explore' || model) this.#diagnosis = undefined;
    if (settings.mode !== 'debug' || !lab || (this.#current && this.output === this.#diagnosis?.output)) return;
    this.#current = true;
    this.#diagnosis = this.#diagnose(lab, this.output);
    const { findings } = this.#diagnosis;
    if (findings) figure.redraw();
    else showWrongCells(figure, null);
    if (this.#fresh && findings?.kind === 'numbers') this.#turnTo(findings);
    this.#fresh = false;
  }

  verdict(): TemplateResult {
    return viewVerdict(this.shell, this.#diagnosis, this.#actions);
  }

  results(): Markup {
    return viewDifferences(this.#diagnosis, this.shell.settings.language);
  }

  more(): TemplateResult {
    return html`${viewRest(this.shell, this.#diagnosis, this.#actions)}${this.#trickyInputs.view()}`;
  }

  /** Whether the tricky inputs are the next step, because this output shows no mistake to work on. */
  get needsAnotherInput(): boolean {
    const { correct, flaw } = this.#diagnosis?.findings ?? {};
    return !!correct || flaw?.name === 'submission';
  }

  #reconsider(): void {
    this.#current = false;
    this.shell.update();
  }

  #choose(test: JudgedTest): void {
    this.#picked = test.name;
    this.#outdatedBy = undefined;
    this.#load(test.input);
    this.#reconsider();
  }

  #load(input: string): void {
    const { figure } = this.shell;
    if (figure.lab) figure.load({ [LAB_KEYS[figure.lab].input]: input });
  }

  #tryInput(input: string, copy: boolean): void {
    const { figure, notices } = this.shell;
    if (copy) notices.copy(input);
    const { lab } = figure;
    if (!lab) return;
    if (copy) this.#copied.set(input, lab);
    const before = inputLink(figure.session, lab);
    this.#load(input);
    if (inputLink(figure.session, lab) !== before) this.#outdatedBy = figure.input;
    this.#reconsider();
  }

  #turnTo(findings: Findings): void {
    const { step, ...picks } =
      wordFindings(findings, 'en')
        .filter(({ see }) => see)
        .at(-1)?.see ?? {};
    if (step) this.shell.figure.edit(picks);
  }

  #diagnose(lab: LabName, output: string): Diagnosis {
    const { figure } = this.shell;
    if (!output) return { output, tests: [] };
    const tests = hasConsole(lab) ? testsIn(this.engine, lab, output) : [];
    const link = tests.length > 0 && inputLink(figure.session, lab);
    const fitting = tests.filter((test) => test.link === link);
    const test = fitting.find(({ name }) => name === this.#picked) ?? fitting[0];
    const doubt = this.#doubt(lab, output, tests.length > 0, test);
    if (doubt) return { output, tests, doubt };
    const findings = checkOnFigure(figure.session, test ? pastedTestOf(test).output : output);
    if ('code' in findings) return { output, tests, test, error: findings };
    const wrong = !test && !findings.correct;
    const fits = ([input, its]: [string, LabName]) =>
      its === lab && checkOnInput(this.engine, lab, input, output).correct;
    const rightFor = wrong ? ([...this.#copied].find(fits)?.[0] ?? inputAnswered(this.engine, lab, output)) : undefined;
    return { output, tests, test, findings, rightFor };
  }

  #doubt(lab: LabName, output: string, fromConsole: boolean, test: JudgedTest | undefined): Doubt | undefined {
    const { figure } = this.shell;
    if (!figure.solved) return 'fixInput';
    if (fromConsole) return test ? undefined : 'otherInput';
    if (figure.input === this.#outdatedBy && !submissionIn(output)) return 'oldOutput';
    const expected = hasConsole(lab) && expectedIn(output);
    return expected && expected !== judgeOf(lab).writeAnswer(figure.answer() ?? '') ? 'noInput' : undefined;
  }
}
