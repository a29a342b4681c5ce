// The Debug screen: what the learner brings on one side, and the verdict over the picture on the other.
import { html, nothing, type TemplateResult } from 'lit-html';
import { inputActions } from '../../app/explore/explore.js';
import type { Navigator } from '../../app/page/navigator.js';
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { button } from '../../shell/controls.js';
import type { Change } from '../../shell/figure.js';
import type { Input } from '../../shell/panels/input.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { type Failure, wordJudgement } from '../search/index.js';
import { isInput } from '../search/mix-ups.js';
import { CounterexampleView } from './counterexample.js';
import type { Attempt } from './judging.js';
import { showWrongCells } from './output/findings.js';
import { OutputPanel } from './output/panel.js';
import reportStyles from './report.css';
import { viewReport } from './report.js';
import runBarStyles from './runbar.css';
import { canStep, isSame, Runs, type Situation } from './runs.js';
import styles from './screen.css';
import { shareAttempt } from './sharing.js';
import { ProgramSteps } from './steps/panel.js';
import { type Actions, viewRunBar, viewVerdict } from './verdict.js';
import { debugWords } from './words.js';
import { Documents } from './work/documents.js';
import { Editor } from './work/editor.js';
import { followLine } from './work/line-notes.js';

/** Beyond this, an input would slow the page down, so it goes on the picture only when asked for. */
const MOST_PLACED = 40_000;

export class DebugScreen implements Panel {
  readonly #check;
  readonly #documents;
  readonly #editor;
  readonly #runs;
  readonly #counterexampleView;
  readonly #life = new AbortController();
  /** Whether the Output tab was showing at the last update, and so drew the wrong cells. */
  #checking = false;
  /** The attempts whose counterexample has been put on the picture, and those whose line has been brought into view. */
  readonly #placed = new WeakSet<Attempt>();
  readonly #sought = new WeakMap<Attempt, number>();
  #toTop = false;
  #steps: ProgramSteps | undefined;
  #wantsSteps = false;

  constructor(
    private readonly shell: Shell,
    private readonly engine: Engine,
    private readonly navigator: Navigator,
  ) {
    for (const sheet of [runBarStyles, styles, reportStyles]) adoptStyles(shell.root, sheet);
    this.#documents = shell.mount(new Documents(shell));
    this.#check = new OutputPanel(shell, engine, navigator, this.#documents);
    this.#runs = shell.mount(new Runs(shell, engine, this.#documents));
    this.#editor = new Editor(
      shell,
      this.#documents,
      this.#check,
      (text) => this.#runs.takeConsole(text),
      (text) => this.#takeInput(text),
    );
    this.#counterexampleView = new CounterexampleView(shell.figure, engine);
    const options = { capture: true, signal: this.#life.signal };
    shell.root.addEventListener('keydown', (event) => this.#onShortcut(event as KeyboardEvent), options);
    shell.root.addEventListener('drop', (event) => this.#onDrop(event as DragEvent), options);
  }

  /** A program or an output that the learner has entered elsewhere. */
  take(text: string): void {
    this.#editor.take(text);
  }

  update(change: Change): void {
    const { settings, figure } = this.shell;
    const checking = this.#documents.shown === 'output';
    const turned = checking !== this.#checking;
    this.#checking = checking;
    if (turned || checking) this.#counterexampleView.drawWrongCells(undefined);
    if (turned) showWrongCells(figure, null);
    if (checking) this.#check.update({ ...change, model: change.model || turned });
    if (settings.mode === 'debug') this.#work();
    if (this.#wantsSteps) this.#openSteps();
    // The walkthrough keeps the wrong cells, to be seen beside their step. A program's own steps draw theirs.
    if (!checking)
      this.#counterexampleView.drawWrongCells(
        settings.mode === 'explore' || this.shell.customWalkthrough ? undefined : this.#failure,
      );
  }

  measure(): void {
    this.#editor.measure();
    if (this.#toTop) for (const part of this.shell.root.querySelectorAll('.screen, .details')) part.scrollTo(0, 0);
    this.#toTop = false;
  }

  destroy(): void {
    this.#life.abort();
    this.#check.destroy();
  }

  view(input: Input): TemplateResult {
    const { shell } = this;
    const situation = this.#runs.situation;
    const checking = this.#checking;
    return html`${this.#editor.view()}${viewRunBar(situation, this.#actions)}
      <div class="verdict" role="status">${checking ? this.#check.verdict() : viewVerdict(situation, this.#actions, this.#runs.viewTrip())}</div>
      <div class="details" role="group" tabindex="0" aria-label=${debugWords[situation.language].report}>
        ${checking ? this.#check.details() : this.#report(situation)}
        ${input.view({ actions: inputActions(shell, input) })}
        ${checking ? html`<div class="advice">${this.#check.suggestions()}</div>` : nothing}
      </div>`;
  }

  get #actions(): Actions {
    const runs = this.#runs;
    const failure = this.#failure;
    const step = () => {
      this.#wantsSteps = true;
      this.shell.update();
    };
    return {
      step: canStep(runs.situation) ? step : undefined,
      showFailure:
        failure && !this.#counterexampleView.isShown(failure)
          ? () => this.#counterexampleView.show(failure)
          : undefined,
      toReport: failure && !this.#checking ? () => this.#toReport() : undefined,
      run: () => this.#run(),
      runIn: (lab) => this.#runIn(lab),
      cancel: () => runs.cancel(),
      seek: (line) => {
        this.#toTop = true;
        this.#editor.seek(line);
      },
    };
  }

  /** A counterexample is shown once it has been shrunk, so that the picture changes only once. */
  get #failure(): Failure | undefined {
    const { work, judgement } = this.#runs.situation.attempt ?? {};
    return work?.stage === 'shrinking' ? undefined : judgement?.failure;
  }

  #work(): void {
    const { attempt, code, language } = this.#runs.situation;
    const places = attempt?.judgement ? wordJudgement(attempt.judgement, language).places : [];
    this.#editor.show(attempt && { source: attempt.source, places });
    if (!attempt || this.#checking) return;
    const line = places[0]?.line;
    // The editor does not scroll once the reader has begun to change the code.
    if (line && line !== this.#sought.get(attempt) && isSame(attempt, code)) {
      this.#sought.set(attempt, line);
      this.#editor.seek(line);
    }
    const failure = this.#failure;
    if (!failure || this.#placed.has(attempt)) return;
    this.#placed.add(attempt);
    const { findings, input } = failure;
    const row = findings?.kind === 'numbers' ? findings.differences[0]?.line : undefined;
    if (input.length <= MOST_PLACED) this.#counterexampleView.show(failure, row && Math.min(row, failure.rows.length));
  }

  /** Steps through the program on the picture's input: the counterexample, or one that the reader has chosen since. */
  #openSteps(): void {
    const { shell } = this;
    const { lab } = shell.figure;
    this.#wantsSteps = false;
    if (!lab) return;
    this.#counterexampleView.drawWrongCells(undefined);
    this.#steps ??= shell.mount(new ProgramSteps(shell, this.engine));
    const { attempt, code } = this.#runs.situation;
    const blamed = attempt?.judgement?.places.find(({ shows }) => !shows);
    this.#steps.open({ lab, ...code, suspect: blamed && followLine(attempt?.source ?? '', code.source, blamed.line) });
  }

  /** Returns whether the text is an input, which then goes on the picture. */
  #takeInput(text: string): boolean {
    const { figure, notices, settings } = this.shell;
    if (!figure.lab || !isInput(this.engine, figure.lab, text, Number(figure.status.size?.rows))) return false;
    queueMicrotask(() => {
      figure.replace(text);
      notices.tell(debugWords[settings.language].sorted.input, 3);
    });
    return true;
  }

  /** Scrolls the screen alone, and not a page that holds it. */
  #toReport(): void {
    const [screen, details] = ['.screen', '.details'].map((part) => this.shell.root.querySelector<HTMLElement>(part));
    if (!screen || !details) return;
    screen.scrollBy(0, details.getBoundingClientRect().top - screen.getBoundingClientRect().top);
    details.focus({ preventScroll: true });
  }

  #runIn(lab: LabName): void {
    const { source, language } = this.#documents.code;
    this.navigator.showLab(lab);
    this.#editor.take(source, 'code', language);
    this.#run();
  }

  #run(): void {
    this.#steps?.close();
    this.#toTop = true;
    const { source } = this.#documents.code;
    // Text with no letters is an output that was typed into the Code tab. A pasted one would have been moved already.
    if (!this.#checking && !this.#documents.link && source.trim() && !/\p{L}/u.test(source)) {
      this.#editor.take('', 'code');
      this.#editor.take(source, 'output');
    } else this.#runs.press();
  }

  #report({ attempt, language }: Situation): Markup {
    const judgement = attempt?.judgement;
    if (!attempt || !judgement || attempt.work?.stage === 'shrinking') return nothing;
    const text = debugWords[language];
    const actions = html`<div class="chips">
      ${judgement.verdict === 'accepted' ? nothing : button(text.share, () => shareAttempt(this.shell, attempt))}
    </div>`;
    return html`<div class="report">${viewReport(this.shell, this.#counterexampleView, judgement, actions)}</div>`;
  }

  #onShortcut(event: KeyboardEvent): void {
    const { settings, closeDialog } = this.shell;
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || settings.mode !== 'debug' || closeDialog) return;
    event.preventDefault();
    event.stopPropagation();
    this.#run();
  }

  /** A file is an input only if it is dropped on the input. */
  #onDrop(event: DragEvent): void {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file || this.shell.settings.mode !== 'debug' || (event.target as Element).closest('.input')) return;
    event.preventDefault();
    event.stopPropagation();
    this.#editor.open(file);
  }
}
