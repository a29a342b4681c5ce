// Where the walkthrough is, and the ways of moving through it: by step, by key and by itself.
import type { Chapter } from '../../core/status.js';
import { neighbour, type StepPosition } from '../../core/steps.js';
import type { Change } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { directionOf } from '../code/keys.js';

const SPEEDS = [1, 2, 4, 0.5];

export class Stepper implements Panel {
  chapters: Chapter[] = [];
  /** Next visits every step, and not only the telling ones. */
  every = false;
  speed = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The step that Play last went to. If anything else moves the figure on, Play stops. */
  #played: string | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly sentenceLength: () => number,
  ) {}

  /** Nothing at the finished figure, which comes after the last step. */
  get place(): StepPosition | undefined {
    const { step } = this.shell.figure.status;
    return step && { chapter: step.chapter, k: BigInt(step.k) };
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  update({ state, model }: Change): void {
    const { session, status, touched } = this.shell.figure;
    if (state || model) this.chapters = session.chapters();
    if (model || (state && !touched) || status.keys.step !== this.#played) this.stop();
  }

  destroy(): void {
    this.stop();
  }

  onKey(event: KeyboardEvent): boolean {
    const { settings } = this.shell;
    const direction = directionOf(event, this.shell);
    if (!direction || !settings.shows('steps') || !(this.place || settings.mode === 'learn')) return false;
    const to = this.toward(direction);
    if (to || direction > 0) this.go(to);
    return true;
  }

  /** From the finished figure, back is the last step and on is the first. */
  toward(direction: 1 | -1): StepPosition | null {
    if (this.place) return neighbour(this.chapters, this.place, direction, this.every);
    const chapter = this.chapters.at(direction > 0 ? 0 : -1);
    return chapter ? { chapter: chapter.name, k: direction > 0 ? 1n : BigInt(chapter.length) } : null;
  }

  /** Null is the finished figure. It stays on the Learn screen, which a step alone would imply. */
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
    else if (this.place && this.toward(1)) this.#wait(300);
    else this.#playTo({ chapter: first.name, k: 1n });
    this.shell.update();
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length] ?? 1;
    if (this.playing) this.#wait(this.#readingTime);
    this.shell.update();
  }

  /** Long enough to read the sentence; a run through every step repeats one sentence, and goes faster. */
  get #readingTime(): number {
    const repeats = this.every && (this.place?.k ?? 0n) > 3n;
    const perCharacter = this.shell.settings.language === 'ko' ? 70 : 36;
    return (repeats ? 900 : 1200 + perCharacter * this.sentenceLength()) / this.speed;
  }

  #playTo(to: StepPosition | null): void {
    if (to) this.go(to);
    if (to) this.#wait(this.#readingTime);
    else this.stop();
    this.shell.update();
  }

  #wait(milliseconds: number): void {
    this.stop();
    this.#played = this.shell.figure.status.keys.step;
    this.#timer = setTimeout(() => this.#playTo(this.toward(1)), milliseconds);
  }
}
