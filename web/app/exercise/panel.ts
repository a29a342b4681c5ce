// The exercise panel: the question, the controls for answering it, and the verdict on the reader's answer.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { hasJudge, LAB_KEYS } from '../../core/labs.js';
import { keyIn, removing } from '../../core/link.js';
import type { Task } from '../../core/task.js';
import { TryAction } from '../../generated/exports.js';
import { labs } from '../../labs/index.js';
import { withMinusSigns } from '../../labs/notation.js';
import type { ExerciseWords } from '../../labs/problem.js';
import { problems } from '../../labs/problems.js';
import { button, icons } from '../../shell/controls.js';
import type { Change } from '../../shell/figure.js';
import { fullscreenButton, resetButton, viewTools } from '../../shell/panels/bar.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { findSite } from '../export/own-site.js';
import styles from './panel.css';
import { addressOfTry, canSend, takeSentTry } from './sending.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

type ExerciseShell = Pick<
  Shell,
  'element' | 'root' | 'figure' | 'settings' | 'box' | 'canvasView' | 'loads' | 'notices' | 'update'
>;

const exerciseWords = { en, ko };

const ERASE = 'M8 16l-4.5-4.5L11 4l6 6-6 6zM7 8l6 6M8 16h9';
const LINK = 'M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9';

/** Turns a typed count into plain digits. It may have full-width digits, or be grouped by thousands. */
function plainDigits(typed: string): string {
  const text = typed.normalize('NFKC').trim();
  return /^\d{1,3}([, ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
}

export class Exercise implements Panel {
  #siteLookup: { site?: string } | undefined;
  /** The text in the field for a count. */
  #typed = '';
  /** The value of the link key `try` from which that text was last set. */
  #try: string | undefined;
  #badCount = false;
  /** The last hint stays in sight while the reader changes their answer. */
  #lastHint: Task['hint'];
  /** The problems whose solution has been opened. Back and Reset clear a try, but not what the reader has seen. */
  readonly #revealedProblems = new Set<string>();
  /** The tries that were shown before their solution. Back can return to one, but a link from elsewhere is no such try. */
  readonly #earlierTries = new Set<string>();
  #started = false;
  #justChecked = false;

  constructor(private readonly shell: ExerciseShell) {
    adoptStyles(shell.root, styles);
  }

  get #text() {
    return exerciseWords[this.shell.settings.language];
  }

  get #problemKey(): string {
    const { input, status } = this.shell.figure;
    return JSON.stringify([input, status.task?.ask]);
  }

  update({ model }: Change): void {
    const { figure, loads } = this.shell;
    if (!this.#started) takeSentTry(this.shell);
    this.#started = true;
    const { lab, task, keys } = figure.status;
    if (!lab || !task) return;
    if (this.#recordPeek(task)) return;
    if (task.checks > 0) this.#siteLookup = loads.want(findSite);
    if (model || keys.try !== this.#try) [this.#typed, this.#badCount] = [task.count ?? '', false];
    this.#try = keys.try;
    const dropsHint = model || task.phase === 'right' || task.checks === 0;
    this.#lastHint = task.hint ?? (dropsHint ? undefined : this.#lastHint);
  }

  /** Has a try from before the solution was opened say that it has been seen. Returns whether that changed the try. */
  #recordPeek({ checks, locked }: Task): boolean {
    if (checks === 0 || !locked) return false;
    const attempt = `${this.#problemKey}${this.shell.figure.status.keys.try}`;
    if (this.#revealedProblems.has(this.#problemKey))
      return this.#earlierTries.has(attempt) && this.#act(TryAction.peek);
    this.#earlierTries.add(attempt);
    return false;
  }

  measure(): void {
    if (this.#justChecked)
      for (const scroller of this.shell.root.querySelectorAll('.exercise :is(.words, .feedback)'))
        scroller.scrollTo(0, 0);
    this.#justChecked = false;
  }

  view(): TemplateResult {
    const { figure, settings } = this.shell;
    const { lab, task } = figure.status;
    const words = lab && problems[lab].words[settings.language].exercise;
    return html`<div class="side exercise" role="group" aria-label=${this.#text.exercise}>
      ${task && words ? this.#body(task, words) : nothing}
    </div>`;
  }

  #body(task: Task, words: ExerciseWords): TemplateResult {
    const { shell } = this;
    const { marking } = words;
    const { pointed } = task;
    const text = this.#text;
    const tools = shell.settings.controls === 'none' && !shell.box.fullscreen ? nothing : this.#viewTools(task);
    const [question, detail] = (task.phase === 'bad' ? '' : (words.questions[task.ask.say]?.(task.ask) ?? '')).split(
      '\n',
    );
    return html`<div class="words" tabindex="0">
        <div id="task" class="question">
          <p><b>${question}</b> <span class="note">${detail}</span></p>
          ${this.#inputRows(task)}
          ${marking ? html`<p class="unseen">${text.keys} ${text.marks(task.marks.map(marking.position))}</p>` : nothing}
        </div>
        <div class="feedback">
          <div role="status">${this.#verdict(task, words)}</div>
          ${this.#followUps(task)}
        </div>
      </div>
      <div class="actions">${this.#answerControls(task)}<div class="tools">${resetButton(shell)}${tools}</div></div>
      <p class="unseen" aria-live="polite">${pointed && marking && `${marking.position(pointed)}: ${pointed.marked ? marking.marked : marking.unmarked}`}</p>`;
  }

  /** Lists the input as text when the picture tells its rows apart only by colour, which a screen reader cannot see. */
  #inputRows(task: Task): Markup {
    const { figure } = this.shell;
    if (!figure.lab || !labs[figure.lab].rows?.coloured || task.phase === 'large') return nothing;
    const rows = figure.session.rewritten().split('\n');
    return html`<ul class="given">${rows.map((row) => html`<li>${withMinusSigns(row)}</li>`)}</ul>`;
  }

  /** A picture that takes no taps has no zoom buttons until it has been moved. */
  #viewTools(task: Task): TemplateResult {
    const { shell } = this;
    const zooms = !task.typed || 'view' in shell.figure.status.keys;
    return html`${zooms ? viewTools(shell) : nothing}${fullscreenButton(shell)}`;
  }

  #answerControls(task: Task): Markup {
    const text = this.#text;
    if (task.phase === 'large') return button(text.showFigure, () => this.#leave(false), { class: 'primary' });
    if (task.phase === 'bad') return nothing;
    const right = task.phase === 'right';
    const onInput = ({ target }: Event) => {
      this.#typed = (target as HTMLInputElement).value;
      this.#act(TryAction.typeTry);
      // The field keeps the text as it was typed, and is not set again from the link.
      this.#try = this.shell.figure.status.keys.try;
    };
    const field = html`<input class="typed" inputmode="numeric" enterkeyhint="done" autocomplete="off"
      aria-label=${text.count} placeholder=${text.count} aria-invalid=${this.#badCount} ?readonly=${right}
      .value=${live(this.#typed)} @input=${onInput}
      @keydown=${({ key, isComposing }: KeyboardEvent) => key === 'Enter' && !isComposing && !right && this.#check()} />`;
    const blank = task.marks.length === 0 && task.phase === 'open';
    return html`${task.typed ? field : nothing}
      ${button(text.check, () => this.#check(), { class: 'primary', disabled: right })}
      ${task.typed && !right ? nothing : button(text.erase, () => this.#erase(), { icon: ERASE, disabled: blank })}`;
  }

  #verdict(task: Task, words: ExerciseWords): Markup {
    const text = this.#text;
    const hint = this.#lastHint && words.hints[this.#lastHint.say]?.(this.#lastHint);
    if (this.#badCount) return html`<p class="error">${text.notCount}</p>`;
    if (task.phase === 'right') return html`<p class="grade right"><b>${text.right}</b></p>`;
    if (task.phase === 'wrong') return html`<p class="grade wrong"><b>${text.wrong}</b> ${hint}</p>`;
    return hint ? html`<p class="grade note">${text.lastHint} ${hint}</p>` : nothing;
  }

  /** The buttons that follow a check, and a record of the attempt for whoever receives its link. */
  #followUps(task: Task): TemplateResult {
    const { shell } = this;
    const { figure, settings, notices } = shell;
    const text = this.#text;
    const siteLookup = this.#siteLookup;
    const sends = task.checks > 0 && (!siteLookup || canSend(siteLookup.site));
    const debugs = task.phase === 'right' && settings.mode && hasJudge(figure.lab) && !shell.box.fullscreen;
    const solution = button(task.locked ? text.peek : settings.text.walkthrough, () => this.#openSolution(), {
      icon: icons.play,
      labelled: true,
      class: task.phase === 'right' && !debugs ? 'primary' : '',
    });
    const debug = button(text.debug, () => figure.edit({ mode: 'debug' }), { class: 'primary' });
    const send = button(text.send, () => notices.copy(addressOfTry(shell, siteLookup?.site)), {
      icon: LINK,
      labelled: true,
      disabled: !siteLookup,
    });
    const record = [
      task.seeded && text.seed(figure.status.keys.seed ?? ''),
      task.checks > 0 && text.checks(task.checks),
      task.peeked && text.peeked,
    ].filter(Boolean);
    return html`<div class="follow-ups">
        ${debugs ? debug : nothing}${(task.checks > 0 || task.peeked) && settings.shows('steps') ? solution : nothing}${sends ? send : nothing}
      </div>
      ${record.length > 0 ? html`<p class="record note">${record.join(' · ')}</p>` : nothing}
      ${settings.mode && task.phase !== 'large' ? this.#waysOut(task) : nothing}`;
  }

  /**
   * A presenter can reveal the answer at once. A problem that someone else has set can also be left unseen, which opens
   * the lab's example. The reader's own input is never swapped for that.
   */
  #waysOut({ locked, phase }: Task): TemplateResult {
    const { figure, settings } = this.shell;
    const arrival = figure.resetLink ?? figure.link();
    const setByAnother = keyIn(arrival, 'task') !== undefined && keyIn(arrival, 'lab') === figure.lab;
    const reveals = locked && phase !== 'bad';
    return html`<div class="ways-out">
      ${reveals ? button(settings.text.reveal, () => this.#reveal()) : nothing}
      ${!reveals || setByAnother ? button(this.#text.leave, () => this.#leave(locked)) : nothing}
    </div>`;
  }

  /** Applies an action to the answer in the link key `try`. Returns false if the action cannot be done. */
  #act(action: TryAction, step: string | null = null): boolean {
    const { figure } = this.shell;
    const next = figure.engine.askText('bridge_try', figure.session.pointer, action, plainDigits(this.#typed));
    if (next) figure.edit({ try: next, step });
    return !!next;
  }

  #check(): void {
    const { figure, element } = this.shell;
    // A tap that has only just been made is still in the window's queue.
    figure.engine.call('window_frame');
    if (this.#revealedProblems.has(this.#problemKey)) this.#act(TryAction.peek);
    const checksBefore = figure.status.task?.checks;
    this.#badCount = !this.#act(TryAction.checkTry);
    this.#justChecked = true;
    this.shell.update();
    if (figure.status.task?.checks === checksBefore) return;
    const detail = { correct: figure.status.task?.phase === 'right' };
    element.dispatchEvent(new CustomEvent('attempt', { detail, bubbles: true }));
  }

  #erase(): void {
    this.#lastHint = undefined;
    this.#act(TryAction.eraseTry);
  }

  #openSolution(): void {
    if (this.shell.figure.status.task?.locked) this.#revealedProblems.add(this.#problemKey);
    this.#act(TryAction.peek, 'start');
  }

  #reveal(): void {
    this.#revealedProblems.add(this.#problemKey);
    this.#leave(false);
    this.shell.figure.reveal(true);
  }

  /** With `dropsProblem`, the lab's example opens instead, so that leaving does not reveal an answer that is withheld. */
  #leave(dropsProblem: boolean): void {
    const { figure } = this.shell;
    if (!figure.lab) return;
    const { input, options } = LAB_KEYS[figure.lab];
    const dropped = ['task', ...(dropsProblem ? ['seed', input, ...options] : [])];
    figure.edit(removing(dropped));
  }
}
