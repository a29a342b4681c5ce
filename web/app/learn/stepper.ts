// Keeps the position in a walkthrough, and moves it for the buttons, the keyboard and Play.
import type { Chapter } from '../../core/status.js';
import { neighbour, type StepPosition } from '../../core/steps.js';
import type { Change } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { directionOf } from '../code/keys.js';

export type StepperShell = Pick<Shell, 'figure' | 'settings' | 'box' | 'canvasView' | 'update'>;

const SPEEDS = [1, 2, 4, 0.5];

export class Stepper implements Panel {
  chapters: Chapter[] = [];
  /** Whether Next visits every step. Otherwise it visits only those that the lab has chosen. */
  everyStep = false;
  speed = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The step that Play last went to. If anything else moves the figure on, Play stops. */
  #played: string | undefined;

  constructor(
    private readonly shell: StepperShell,
    private readonly sentenceLength: () => number,
  ) {}

  /** The position is undefined at the finished figure, which comes after the last step. */
  get position(): StepPosition | undefined {
    const { step } = this.shell.figure.status;
    return step && { chapter: step.chapter, k: BigInt(step.k) };
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  update({ state, model }: Change): void {
    const { session, status, changedByReader } = this.shell.figure;
    if (state || model) this.chapters = session.chapters();
    if (model || (state && !changedByReader) || status.keys.step !== this.#played) this.stop();
  }

  destroy(): void {
    this.stop();
  }

  onKey(event: KeyboardEvent): boolean {
    const { settings } = this.shell;
    const direction = directionOf(event, this.shell);
    if (!direction || !settings.shows('steps') || !(this.position || settings.mode === 'learn')) return false;
    const to = this.neighbour(direction);
    if (to || direction > 0) this.go(to);
    return true;
  }

  /** From the finished figure, Back leads to the last step and Next to the first. */
  neighbour(direction: 1 | -1): StepPosition | null {
    if (this.position) return neighbour(this.chapters, this.position, direction, this.everyStep);
    const chapter = this.chapters.at(direction > 0 ? 0 : -1);
    return chapter ? { chapter: chapter.name, k: direction > 0 ? 1n : BigInt(chapter.length) } : null;
  }

  /** Null goes to the finished figure. Its link has no step to imply the Learn screen, so it names the screen. */
  go(to: StepPosition | null): void {
    const { figure, settings } = this.shell;
    const mode = settings.mode === 'learn' && { mode: to ? null : 'learn' };
    figure.edit({ step: to && `${to.chapter}.${to.k}`, ...mode });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** From the last step, Play starts again. */
  togglePlay(): void {
    const [first] = this.chapters;
    if (this.playing || !first) this.stop();
    else if (this.position && this.neighbour(1)) this.#scheduleNext(300);
    else this.#playTo({ chapter: first.name, k: 1n });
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

  /** How long Play stays at a step, in milliseconds. With every step shown, one sentence repeats, so Play goes faster. */
  get #readingTime(): number {
    const repeats = this.everyStep && (this.position?.k ?? 0n) > 3n;
    const perCharacter = this.shell.settings.language === 'ko' ? 70 : 36;
    return (repeats ? 900 : 1200 + perCharacter * this.sentenceLength()) / this.speed;
  }

  #playTo(to: StepPosition | null): void {
    if (to) this.go(to);
    if (to) this.#scheduleNext(this.#readingTime);
    else this.stop();
    this.shell.update();
  }

  #scheduleNext(milliseconds: number): void {
    this.stop();
    this.#played = this.shell.figure.status.keys.step;
    this.#timer = setTimeout(() => this.#playTo(this.neighbour(1)), milliseconds);
  }
}
