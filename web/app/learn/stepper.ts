// Keeps the position in a walkthrough, and moves it for the buttons, the keyboard and Play.
import type { Chapter } from '../../core/status.js';
import { neighbour, type StepPosition, stopsOf } from '../../core/steps.js';
import type { AlgebraLine, Lesson, Question, Step } from '../../labs/lab.js';
import { lessons } from '../../labs/lessons.js';
import type { Change } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { directionOf } from '../code/keys.js';
import { type Route, routesOf, stepsBetween } from './routes.js';

export type StepperShell = Pick<Shell, 'figure' | 'settings' | 'box' | 'canvasView' | 'update'>;

const SPEEDS = [1, 2, 4, 0.5];

/** What has happened at the present step. No link holds this, so a link opens a step with all of it told. */
interface Visit {
  /** The key `step` that this is about. */
  step: string | undefined;
  /** How many lines of the step's algebra are shown, if not all. */
  lines?: number;
  /** Whether the reader's answer to the step's question was right. */
  wasRight?: boolean | undefined;
  /** The steps that Next passed over on its way here. */
  skipped?: { first: StepPosition; count: bigint };
}

export class Stepper implements Panel {
  routes: Route[] = [];
  visit: Visit = { step: undefined };
  /** Whether Next visits every step. Otherwise it visits only those that the lab has chosen. */
  everyStep = false;
  speed = 1;
  /** The chapter that the reader was last in. It tells which route has ended. */
  #lastChapter: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly shell: StepperShell,
    private readonly sentenceLength: () => number,
  ) {}

  get lesson(): Lesson | undefined {
    const { lab } = this.shell.figure;
    return lab && lessons[lab];
  }

  get step(): Step | undefined {
    const { step } = this.shell.figure.status;
    return step && this.lesson?.steps[step.say];
  }

  /** The position is undefined at the finished figure, which comes after the last step of a route. */
  get position(): StepPosition | undefined {
    const { step } = this.shell.figure.status;
    return step && { chapter: step.chapter, k: BigInt(step.k) };
  }

  /** The route that the reader is on, or has just finished. */
  get route(): Route | undefined {
    return this.routes.find(({ chapters }) => chapters.some(({ name }) => name === this.#lastChapter));
  }

  /** The chapters that Next goes through. Only the Learn screen stops at a route's end, and not in an author's choice. */
  get chapters(): Chapter[] {
    const { settings, figure } = this.shell;
    const route = settings.mode === 'learn' && !figure.status.keys.chapters && this.route;
    return route ? route.chapters : this.routes.flatMap(({ chapters }) => chapters);
  }

  get chapter(): Chapter | undefined {
    return this.chapters.find(({ name }) => name === this.position?.chapter);
  }

  /** The step's question, while it is open. */
  get question(): Question | undefined {
    return this.shell.figure.status.step?.asking ? this.#stepQuestion : undefined;
  }

  /** The lines of the step's algebra that have been reached. */
  get algebra(): AlgebraLine[] {
    return this.#wholeAlgebra.slice(0, this.visit.lines);
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  update({ state, model }: Change): void {
    const { status, changedByReader } = this.shell.figure;
    if (state || model) this.#readRoutes();
    if (model || (state && !changedByReader) || status.keys.step !== this.visit.step) {
      this.stop();
      this.visit = { step: status.keys.step };
    }
    // Another pick makes it another question.
    if (state) this.visit.wasRight = undefined;
    if (!status.step?.asking) return;
    // A pick can turn the step into one that has no question.
    if (!this.question) this.#ask(false);
    else if (status.step.guess) this.answer(status.step.guess - 1);
  }

  destroy(): void {
    this.stop();
  }

  onKey(event: KeyboardEvent): boolean {
    const { settings } = this.shell;
    const direction = directionOf(event, this.shell);
    if (!direction || !settings.shows('steps') || !(this.position || settings.mode === 'learn')) return false;
    if (direction > 0) this.next();
    else this.back();
    return true;
  }

  /** From the finished figure, Back leads to the last step, and Next to the start of the next route. */
  neighbour(direction: 1 | -1): StepPosition | null {
    if (this.position) return neighbour(this.chapters, this.position, direction, this.everyStep);
    const chapters = direction > 0 ? (this.nextRoute ?? this.routes[0])?.chapters : this.chapters;
    const chapter = chapters?.filter(({ stops }) => stops.length > 0).at(direction > 0 ? 0 : -1);
    return chapter ? { chapter: chapter.name, k: stopsOf(chapter).at(direction > 0 ? 0 : -1) ?? 1n } : null;
  }

  get canGoBack(): boolean {
    return this.algebra.length > 1 || !!this.neighbour(-1);
  }

  get nextRoute(): Route | undefined {
    return this.route && this.routes[this.routes.indexOf(this.route) + 1];
  }

  /** Tells the answer to an open question, or adds a line of algebra, or else goes to the next step. */
  next(): void {
    this.stop();
    if (!this.#continueStep()) this.#enterNextStep(true);
  }

  back(): void {
    const lines = this.algebra.length;
    const to = this.neighbour(-1);
    this.stop();
    if (lines > 1 && !this.question) this.visit.lines = lines - 1;
    else if (to) this.go(to);
    this.shell.update();
  }

  /** Null goes to the finished figure. Its link has no step to imply the Learn screen, so it names the screen. */
  go(to: StepPosition | null): void {
    const { figure, settings } = this.shell;
    const mode = settings.mode === 'learn' && { mode: to ? null : 'learn' };
    this.stop();
    figure.edit({ step: to && `${to.chapter}.${to.k}`, ...mode });
    this.visit = { step: figure.status.keys.step };
  }

  answer(choice: number): void {
    this.visit.wasRight = choice === this.question?.right;
    this.#ask(false);
  }

  /** Goes back to the first step that Next passed over, and skips no more. */
  showSkipped(): void {
    this.everyStep = true;
    if (this.visit.skipped) this.go(this.visit.skipped.first);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** From the last step, Play starts again. It asks no questions, since it would not wait for the answers. */
  togglePlay(): void {
    const [first] = this.chapters;
    if (this.playing || !first) this.stop();
    else if (this.position && this.#hasMore) this.#scheduleNext(300);
    else {
      this.go({ chapter: first.name, k: 1n });
      this.#scheduleNext(this.#readingTime);
    }
    this.shell.update();
  }

  toggleEveryStep(): void {
    this.everyStep = !this.everyStep;
    this.shell.update();
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length] ?? 1;
    if (this.playing) this.#scheduleNext(this.#readingTime);
    this.shell.update();
  }

  get #stepQuestion(): Question | undefined {
    const { figure, settings } = this.shell;
    return this.step?.question?.(figure.status.step ?? {}, settings.language);
  }

  get #wholeAlgebra(): AlgebraLine[] {
    const { figure, settings } = this.shell;
    if (this.step?.givesAnswer && !figure.revealed) return [];
    return this.step?.algebra?.(figure.status.step ?? {}, settings.language) ?? [];
  }

  get #hasMore(): boolean {
    return !!this.question || this.algebra.length < this.#wholeAlgebra.length || !!this.neighbour(1);
  }

  /** How long Play stays at a step, in milliseconds. With every step shown, one sentence repeats, so Play goes faster. */
  get #readingTime(): number {
    const repeats = this.everyStep && (this.position?.k ?? 0n) > 3n;
    const perCharacter = this.shell.settings.language === 'ko' ? 70 : 36;
    return (repeats ? 900 : 1200 + perCharacter * this.sentenceLength()) / this.speed;
  }

  #readRoutes(): void {
    const { session, status } = this.shell.figure;
    const wanted = [status.step?.chapter ?? '', ...(status.keys.chapters?.split(/, */) ?? [])];
    this.routes = this.lesson ? routesOf(this.lesson, session.chapters(), wanted) : [];
    this.#lastChapter = status.step?.chapter ?? this.#lastChapter;
  }

  #ask(asking: boolean): void {
    const { figure } = this.shell;
    figure.change(({ pointer }) => figure.engine.call('bridge_ask', pointer, asking));
  }

  /** Returns whether the present step had more to tell. */
  #continueStep(): boolean {
    if (this.question) this.#ask(false);
    else if (this.algebra.length < this.#wholeAlgebra.length) this.visit.lines = this.algebra.length + 1;
    else return false;
    this.shell.update();
    return true;
  }

  #enterNextStep(asks: boolean): void {
    const { lesson, chapter, position: from } = this;
    const to = this.neighbour(1);
    const count = lesson && chapter && from ? stepsBetween(lesson, chapter, from.k, to) : 0n;
    this.go(to);
    this.visit.lines = 1;
    if (from && count > 0n) this.visit.skipped = { first: { ...from, k: from.k + 1n }, count };
    const withheld = this.step?.givesAnswer && !this.shell.figure.revealed;
    if (asks && !withheld && this.#stepQuestion) this.#ask(true);
  }

  #scheduleNext(milliseconds: number): void {
    this.stop();
    this.#timer = setTimeout(() => {
      this.stop();
      if (this.#hasMore) {
        if (!this.#continueStep()) this.#enterNextStep(false);
        this.#scheduleNext(this.#readingTime);
      }
      this.shell.update();
    }, milliseconds);
  }
}
