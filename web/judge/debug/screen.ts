// The Debug screen: what the learner brings on one side, and the verdict over the picture on the other.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Navigator } from '../../app/page/navigator.js';
import { statement } from '../../app/problem/statement.js';
import { problemWords } from '../../app/problem/words.js';
import type { Engine } from '../../core/engine.js';
import type { Change } from '../../shell/figure.js';
import type { Input } from '../../shell/panels/input.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { cleanCopied, explain, type Failure } from '../search/index.js';
import { isInput } from '../search/mix-ups.js';
import { CounterexampleView } from './counterexample.js';
import { type Action, type Attempt, settledFailure } from './judging.js';
import { showWrongCells } from './output/findings.js';
import { OutputPanel } from './output/panel.js';
import { viewMore, viewReport } from './report.js';
import resultsStyles from './results.css';
import runBarStyles from './runbar.css';
import { viewRunBar } from './runbar.js';
import { canStep, isSame, Runs } from './runs.js';
import styles from './screen.css';
import { ProgramSteps } from './steps/panel.js';
import { loadSample } from './steps/test-case.js';
import { type Actions, viewPlace, viewVerdict } from './verdict.js';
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
  /** Whether the tab for a pasted output was showing at the last update, and so drew the wrong cells. */
  #checking = false;
  /** For each attempt, the counterexample that has been put on the picture, and the line that has been brought into view. */
  readonly #placed = new WeakMap<Attempt, string>();
  readonly #sought = new WeakMap<Attempt, number>();
  #lastAction: Action = 'run';
  /** The part of the screen to scroll to, after the next redraw. */
  #scrollTo: '.work' | '.verdict' | '.verdict-more' | undefined;
  /** The attempt whose result has been scrolled to. */
  #announced: Attempt | undefined;
  /** A learner with no code needs the problem first. From the first run on, the editor needs the room. */
  #showsProblem: boolean;
  #moreIsOpen = false;
  #neededAnotherInput = false;
  #steps: ProgramSteps | undefined;
  #wantsSteps = false;

  constructor(
    private readonly shell: Shell,
    private readonly engine: Engine,
    private readonly navigator: Navigator,
  ) {
    for (const sheet of [runBarStyles, styles, resultsStyles]) adoptStyles(shell.root, sheet);
    this.#documents = shell.mount(new Documents(shell));
    this.#showsProblem = !this.#documents.code.source && !shell.figure.status.keys.code;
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
    const needsAnotherInput = checking && this.#check.needsAnotherInput;
    if (turned) this.#moreIsOpen = false;
    if (needsAnotherInput && !this.#neededAnotherInput) this.#moreIsOpen = true;
    this.#neededAnotherInput = needsAnotherInput;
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
    const [screen, part] = ['.screen', this.#scrollTo].map((name) => name && this.shell.root.querySelector(name));
    this.#scrollTo = undefined;
    // Only the screen scrolls, and not a page that holds it.
    if (screen && part) screen.scrollBy(0, part.getBoundingClientRect().top - screen.getBoundingClientRect().top);
  }

  destroy(): void {
    this.#life.abort();
  }

  view(input: Input): TemplateResult {
    const { shell } = this;
    const [situation, actions, checking] = [this.#runs.situation, this.#actions, this.#checking];
    const { language, lab, attempt } = situation;
    const text = debugWords[language];
    const judgement = attempt?.judgement?.failure && !this.#failure ? undefined : attempt?.judgement;
    const results = checking ? this.#check.results() : attempt && judgement && viewReport(attempt, judgement, language);
    const more = checking
      ? this.#check.more()
      : attempt &&
        judgement &&
        viewMore(shell, this.#counterexampleView, attempt, judgement, (place) => viewPlace(situation, place, actions));
    const toggleMore = (event: Event) => {
      event.preventDefault();
      this.#moreIsOpen = !this.#moreIsOpen;
      if (this.#moreIsOpen) this.#scrollTo = '.verdict-more';
      shell.update();
    };
    // A console, or the account of an accepted program, matters more than the picture.
    const leads = !checking && (attempt?.action === 'run' || judgement?.verdict === 'accepted');
    // On a phone the header's button opens the problem, since there is no room beside the editor.
    const problem = lab && shell.box.wide ? statement(shell, lab) : undefined;
    return html`<div class="workspace">
        ${problem ? html`<details class="its-problem" ?open=${this.#showsProblem}><summary>${problemWords[language].problem}</summary>${problem}</details>` : nothing}
        ${this.#editor.view()}${input.view()}${checking ? nothing : viewRunBar(situation, actions)}
      </div>
      <div class="verdict" role="status">${checking ? this.#check.verdict() : viewVerdict(situation, actions, this.#runs.viewTrip())}</div>
      <div class="results ${leads ? 'leads' : ''}">${results}</div>
      ${
        more
          ? html`<details class="verdict-more" .open=${this.#moreIsOpen}>
              <summary @click=${toggleMore}>${checking ? text.output.more : text.more}</summary><div>${more}</div>
            </details>`
          : nothing
      }`;
  }

  get #actions(): Actions {
    const { shell, navigator } = this;
    const [runs, documents, failure] = [this.#runs, this.#documents, this.#failure];
    const step = () => {
      this.#wantsSteps = true;
      shell.update();
    };
    const againAfter = (change: () => void) => {
      change();
      this.#press(this.#lastAction);
    };
    const { lab } = shell.figure;
    const { source, language } = documents.code;
    const isHidden = failure && !this.#counterexampleView.isShown(failure);
    return {
      press: (action) => this.#press(action),
      again: () => againAfter(() => runs.cancel()),
      cancel: () => runs.cancel(),
      moveTo: (other) =>
        againAfter(() => {
          navigator.showLab(other);
          this.#editor.take(source, 'code', language);
        }),
      takeAsCpp: () => againAfter(() => documents.choose('cpp')),
      clean: () => againAfter(() => this.#editor.take(cleanCopied(source), 'code', language)),
      useSample: () => againAfter(() => lab && loadSample(this.engine, shell.figure, lab)),
      pasteOutput: () => {
        this.#scrollTo = '.work';
        documents.show('output');
      },
      learn: () => navigator.showScreen('learn'),
      openLab: (other) => navigator.showLab(other),
      step: canStep(runs.situation) ? step : undefined,
      showFailure: isHidden ? () => this.#counterexampleView.show(failure) : undefined,
      seek: (line) => {
        if (!shell.box.wide) this.#scrollTo = '.work';
        this.#editor.seek(line);
      },
    };
  }

  get #failure(): Failure | undefined {
    const { attempt } = this.#runs.situation;
    return attempt && settledFailure(attempt);
  }

  #work(): void {
    const { attempt, code, language } = this.#runs.situation;
    const place = attempt?.judgement ? explain(attempt.judgement, language).place : undefined;
    this.#editor.show(attempt && { source: attempt.source, places: place ? [place] : [] });
    if (!attempt || this.#checking) return;
    // Nothing scrolls once the reader has begun to change the code.
    if (place && place.line !== this.#sought.get(attempt) && isSame(attempt, code)) {
      this.#sought.set(attempt, place.line);
      this.#editor.seek(place.line);
    }
    if (!attempt.work && attempt !== this.#announced) {
      this.#announced = attempt;
      if (isSame(attempt, code)) this.#scrollTo ??= '.verdict';
    }
    const failure = this.#failure;
    if (!failure || attempt.action === 'run' || this.#placed.get(attempt) === failure.input) return;
    this.#placed.set(attempt, failure.input);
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

  #press(action: Action): void {
    this.#steps?.close();
    this.#lastAction = action;
    this.#showsProblem = false;
    this.#moreIsOpen = false;
    const { source } = this.#documents.code;
    // Text with no letters is an output that was typed into the Code tab. A pasted one would have been moved already.
    if (!this.#checking && !this.#documents.link && source.trim() && !/\p{L}/u.test(source)) {
      this.#editor.take('', 'code');
      this.#editor.take(source, 'output');
    } else this.#runs.press(action);
    if (source.trim()) this.#scrollTo = '.verdict';
  }

  #onShortcut(event: KeyboardEvent): void {
    const { settings, closeDialog } = this.shell;
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || settings.mode !== 'debug' || closeDialog) return;
    event.preventDefault();
    event.stopPropagation();
    this.#press('run');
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
