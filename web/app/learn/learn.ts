// The walkthrough: one sentence for each step, the controls that move between steps, and the solution beside them.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Chapter } from '../../core/status.js';
import { grouped } from '../../core/words.js';
import { lessons } from '../../labs/lessons.js';
import { button, icons, slider } from '../../shell/controls.js';
import { fullscreenButton, viewTools } from '../../shell/panels/bar.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import styles from './learn.css';
import { Solution, type SolutionShell } from './solution.js';
import { Stepper, type StepperShell } from './stepper.js';
import { sentenceOf, telling } from './telling.js';
import { learnText } from './text.js';

type LearnShell = StepperShell & SolutionShell & Pick<Shell, 'mount'>;

const PAUSE = 'M7 4v12M13 4v12';
const CODE = 'M7 6l-4 4 4 4M13 6l4 4-4 4';
const MORE = 'M4 10h.6M9.7 10h.6M15.4 10h.6';

export class Learn implements Panel {
  /** Whether a compact figure shows the solution instead of the input and the answer. */
  showsCode = false;
  readonly #stepper: Stepper;
  readonly #solution;
  #showsMore = false;
  #scrolledStep: string | undefined;

  constructor(private readonly shell: LearnShell) {
    adoptStyles(shell.root, styles);
    this.#stepper = shell.mount(new Stepper(shell, () => sentenceOf(shell, this.#stepper).length));
    const { settings, box } = shell;
    const wanted = () =>
      settings.parts?.includes('code') ??
      ((this.showsCode || box.fullscreen || settings.mode === 'learn') && this.#active);
    this.#solution = shell.mount(new Solution(shell, wanted));
  }

  get #active(): boolean {
    return !!this.shell.figure.status.step || this.shell.settings.mode === 'learn';
  }

  get #lessonWords() {
    const { figure, settings } = this.shell;
    return figure.lab && lessons[figure.lab].words[settings.language];
  }

  get #chapterLength(): bigint {
    return BigInt(this.#stepper.chapter?.length ?? 1);
  }

  /** The chapter's length is left out while the answer is hidden, since it may have one step for each thing counted. */
  get #stepCount(): string {
    return `${grouped(this.#stepper.position?.k ?? 1n)}${this.shell.figure.revealed ? ` / ${grouped(this.#chapterLength)}` : ''}`;
  }

  update(): void {
    this.#showsMore &&= this.#active;
  }

  measure(): void {
    const { root, figure } = this.shell;
    if (figure.status.keys.step === this.#scrolledStep) return;
    this.#scrolledStep = figure.status.keys.step;
    root.querySelector('.sentence')?.scrollTo(0, 0);
  }

  walk(): TemplateResult {
    const { language } = this.shell.settings;
    const { chapters, position } = this.#stepper;
    const chip = ({ name }: Chapter, index: number) =>
      button(this.#title(name, index), () => this.#stepper.go({ chapter: name, k: 1n }), {
        pressed: name === position?.chapter,
      });
    return html`<div class="walk" part="steps">
      <div class="chapters" role="group" aria-label=${learnText[language].chapter}>${chapters.map(chip)}</div>
      <div class="sentence ${this.#stepper.step?.formula || this.#stepper.step?.algebra ? 'with-maths' : ''}" tabindex="0" role="status">${telling(this.shell, this.#stepper)}</div>
      ${this.#showsMore ? this.#more() : nothing}${this.#navigation()}
    </div>`;
  }

  solution(): TemplateResult {
    const values = this.shell.figure.status.step ?? {};
    const { step, question } = this.#stepper;
    const shown = question || (step?.givesAnswer && !this.shell.figure.revealed) ? undefined : step;
    return this.#solution.view(step?.line, shown?.variables?.(values), shown?.stack?.(values));
  }

  #title(chapter: string, index: number): string {
    const title = this.#lessonWords?.chapters[chapter] ?? '';
    return this.#stepper.chapters.length > 1 ? `${index + 1}. ${title}` : title;
  }

  /** Full screen has no list of chapters, so this names the step and chapter. The step is first, as the end may be cut. */
  #progress(chapter: string): string {
    const { language } = this.shell.settings;
    const { chapters } = this.#stepper;
    const index = chapters.findIndex(({ name }) => name === chapter);
    const text = learnText[language];
    return `${text.step} ${this.#stepCount} · ${text.chapter} ${index + 1} / ${chapters.length}: ${this.#lessonWords?.chapters[chapter] ?? ''}`;
  }

  #navigation(): TemplateResult {
    const { shell } = this;
    const { figure, settings } = shell;
    const stepper = this.#stepper;
    const text = learnText[settings.language];
    const { position, chapters } = stepper;
    const back = stepper.neighbour(-1);
    const onChapter = ({ target }: Event) => stepper.go({ chapter: (target as HTMLSelectElement).value, k: 1n });
    const option = ({ name }: Chapter, index: number) =>
      html`<option value=${name} .selected=${live(name === position?.chapter)}>${this.#title(name, index)}</option>`;
    const toggleMore = () => {
      this.#showsMore = !this.#showsMore;
      shell.update();
    };
    const leave = button(figure.status.keys.task ? text.toExercise : text.leave, () => figure.edit({ step: null }), {
      icon: icons.close,
      class: 'leave',
    });
    return html`<div class="movers">
      ${button(text.back, () => stepper.back(), { icon: icons.previous, labelled: true, class: 'back', disabled: !back })}
      <select aria-label=${text.chapter} ?disabled=${chapters.length === 1 && !!position} @change=${onChapter}>
        ${chapters.map(option)}<option hidden .selected=${live(!position)}>${text.end}</option>
      </select>
      ${button(stepper.question ? text.tell : position ? text.next : text.start, () => stepper.next(), { icon: icons.next, labelled: true, class: 'primary next', disabled: chapters.length === 0 })}
      ${shell.box.fullscreen && position ? html`<span class="where">${this.#progress(position.chapter)}</span>` : nothing}
      <span class="gap"></span>
      ${button(text.more, toggleMore, { icon: MORE, labelled: true, class: 'more', pressed: this.#showsMore })}
      ${fullscreenButton(shell)}${settings.mode === 'learn' ? nothing : leave}
    </div>`;
  }

  #more(): TemplateResult {
    const { shell } = this;
    const stepper = this.#stepper;
    const text = learnText[shell.settings.language];
    const { chapter = '', k = 1n } = stepper.position ?? {};
    const [length, count] = [this.#chapterLength, this.#stepCount];
    const code = button(text.code, () => this.#toggleCode(), { icon: CODE, labelled: true, pressed: this.showsCode });
    return html`<div class="extras" role="group" aria-label=${text.more}>
      <label class="seek">${text.step}${slider(text.step, k, 1n, length, (to) => stepper.go({ chapter, k: to }), count)}
        ${length < 10_000_000n ? html`<span class="count">${count}</span>` : nothing}</label>
      ${button(stepper.playing ? text.pause : text.play, () => stepper.togglePlay(), { icon: stepper.playing ? PAUSE : icons.play, labelled: true })}
      ${button(`${text.speed} ${stepper.speed}×`, () => stepper.nextSpeed())}
      ${button(text.every, () => stepper.toggleEveryStep(), { pressed: stepper.everyStep })}
      ${shell.settings.mode || shell.settings.parts ? nothing : code}
      <div class="tools">${viewTools(shell)}${fullscreenButton(shell)}</div>
    </div>`;
  }

  #toggleCode(): void {
    this.showsCode = !this.showsCode;
    this.#showsMore = false;
    this.shell.update();
  }
}
