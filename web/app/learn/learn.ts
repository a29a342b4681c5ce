// The walkthrough: one sentence for each step, the controls that move between steps, and the solution beside them.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Chapter } from '../../core/status.js';
import { stopsOf } from '../../core/steps.js';
import { grouped } from '../../core/words.js';
import { button, icons, slider } from '../../shell/controls.js';
import { fullscreenButton, resetButton, viewTools } from '../../shell/panels/bar.js';
import type { Input } from '../../shell/panels/input.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { articleLink } from '../explore/actions.js';
import sharedStyles from './learn.css';
import styles from './lesson.css';
import type { Route } from './routes.js';
import { Solution, type SolutionShell } from './solution.js';
import { Stepper, type StepperShell } from './stepper.js';
import { sentenceOf, telling } from './telling.js';
import { learnWords } from './words.js';

type LearnShell = StepperShell & SolutionShell & Pick<Shell, 'mount' | 'element'>;

const PAUSE = 'M7 4v12M13 4v12';
const CODE = 'M7 6l-4 4 4 4M13 6l4 4-4 4';
const MORE = 'M4 10h.6M9.7 10h.6M15.4 10h.6';

export class Learn implements Panel {
  readonly #stepper: Stepper;
  readonly #solution;
  #codePressed = false;
  #showsMore = false;
  #scrolledStep: string | undefined;

  constructor(
    private readonly shell: LearnShell,
    private readonly input: Input,
  ) {
    adoptStyles(shell.root, sharedStyles);
    adoptStyles(shell.root, styles);
    this.#stepper = shell.mount(new Stepper(shell, () => sentenceOf(shell, this.#stepper).length));
    const wanted = () =>
      shell.settings.parts?.includes('code') ?? ((this.#codePressed || this.#codeIsBeside) && this.#active);
    this.#solution = shell.mount(new Solution(shell, wanted));
  }

  /** Whether the Learn screen has the input in sight: under the code, or else behind More. */
  get showsInput(): boolean {
    const { settings, box } = this.shell;
    return settings.mode === 'learn' && !box.fullscreen && (this.#roomy || this.#showsMore);
  }

  get #roomy(): boolean {
    const { box } = this.shell;
    return box.wide && !box.short;
  }

  /** Elsewhere the code takes the picture's place, on request. */
  get #codeIsBeside(): boolean {
    const { settings, box } = this.shell;
    return this.#roomy && (box.fullscreen || settings.mode === 'learn');
  }

  /** A low, wide frame has the sentence beside the picture, unless its author has put something else there. */
  get #sentenceIsBeside(): boolean {
    const { box, settings } = this.shell;
    const alone = !settings.parts || (settings.shows('picture') && !settings.shows('code'));
    return box.wide && !this.#roomy && !box.classes.includes('slim') && alone;
  }

  get #active(): boolean {
    return !!this.shell.figure.status.step || this.shell.settings.mode === 'learn';
  }

  get #text() {
    return learnWords[this.shell.settings.language];
  }

  get #lessonWords() {
    return this.#stepper.lesson?.words[this.shell.settings.language];
  }

  get #chapterLength(): bigint {
    return BigInt(this.#stepper.chapter?.length ?? 1);
  }

  /** The chapter's length is left out while the answer is hidden, since it may have one step for each thing counted. */
  get #stepCount(): string {
    return `${grouped(this.#stepper.position?.k ?? 1n)}${this.shell.figure.revealed ? ` / ${grouped(this.#chapterLength)}` : ''}`;
  }

  /** The part of the route's stops that the reader has reached. */
  get #progress(): number {
    const { chapters, position } = this.#stepper;
    const stops = chapters.flatMap((chapter) => stopsOf(chapter).map((k) => ({ name: chapter.name, k })));
    const reached = stops.map(({ name, k }) => name === position?.chapter && k <= position.k).lastIndexOf(true) + 1;
    return position ? reached / stops.length : 1;
  }

  update(): void {
    this.#showsMore &&= this.#active;
    this.#codePressed &&= this.#active;
  }

  measure(): void {
    const { root, figure } = this.shell;
    if (figure.status.keys.step === this.#scrolledStep) return;
    this.#scrolledStep = figure.status.keys.step;
    root.querySelector('.sentence')?.scrollTo(0, 0);
  }

  view(): TemplateResult {
    const { shell } = this;
    const covers = this.#codePressed && !this.#codeIsBeside;
    const offersCode = !this.#codeIsBeside && !this.#codePressed && !shell.settings.parts;
    return html`${covers ? this.#listing() : nothing}
      <div class="walkthrough lesson ${this.#showsMore ? 'with-more' : ''} ${this.#sentenceIsBeside ? 'beside' : ''}" part="steps" .style=${`--progress: ${this.#progress}`}>
        <div class="sentence" tabindex="0" role="status">${telling(shell, this.#stepper, offersCode ? () => this.#toggleCode() : undefined)}</div>
        ${this.#showsMore ? this.#more() : nothing}${this.#navigation()}
      </div>`;
  }

  /** What stands beside the picture. */
  solution(): TemplateResult {
    if (!this.#roomy && !this.shell.settings.parts) return html``;
    return this.#listing(this.showsInput ? this.#inputAndArticle() : nothing);
  }

  #listing(footer: Markup = nothing): TemplateResult {
    const { figure } = this.shell;
    const values = figure.status.step ?? {};
    const { step, question } = this.#stepper;
    // The marked line and its variables would answer an open question.
    const told = question ? undefined : step;
    const shown = told?.givesAnswer && !figure.revealed ? undefined : told;
    return this.#solution.view({
      tag: told?.line,
      variables: shown?.variables?.(values),
      stack: shown?.stack?.(values),
      footer,
    });
  }

  #inputAndArticle(): TemplateResult {
    const { lab } = this.shell.figure;
    return html`<div class="own-input">${this.input.view()}${lab ? articleLink(this.shell, lab) : nothing}</div>`;
  }

  /** Full screen has no list of chapters, so this names the step and chapter. The step is first, as the end may be cut. */
  #positionInWords(chapter: string): string {
    const { chapters } = this.#stepper;
    const index = chapters.findIndex(({ name }) => name === chapter);
    const text = this.#text;
    return `${text.step} ${this.#stepCount} · ${text.chapter} ${index + 1} / ${chapters.length}: ${this.#lessonWords?.chapters[chapter] ?? ''}`;
  }

  /** Lists every chapter but the asides, under its route. */
  #chapterList(): TemplateResult {
    const stepper = this.#stepper;
    const { position, routes } = stepper;
    const words = this.#lessonWords;
    const option = ({ name, stops }: Chapter) =>
      stops.length > 0
        ? html`<option value=${name} .selected=${live(name === position?.chapter)}>${words?.chapters[name]}</option>`
        : nothing;
    const group = ({ name, chapters }: Route) =>
      routes.length > 1
        ? html`<optgroup label=${words?.routes?.[name] ?? ''}>${chapters.map(option)}</optgroup>`
        : chapters.map(option);
    const onChapter = ({ target }: Event) => stepper.go({ chapter: (target as HTMLSelectElement).value, k: 1n });
    const single = routes.flatMap(({ chapters }) => chapters).length === 1;
    return html`<select aria-label=${this.#text.chapter} ?disabled=${single && !!position} @change=${onChapter}>
      ${routes.map(group)}<option hidden .selected=${live(!position)}>${this.#text.end}</option>
    </select>`;
  }

  get #nextLabel(): string {
    const { question, position, route, nextRoute } = this.#stepper;
    const text = this.#text;
    if (position) return question ? text.tell : text.next;
    return nextRoute ? text.nextRoute : route ? text.restart : text.start;
  }

  #navigation(): TemplateResult {
    const { shell } = this;
    const { figure, settings, box } = shell;
    const stepper = this.#stepper;
    const text = this.#text;
    const { position } = stepper;
    const toggleMore = () => {
      this.#showsMore = !this.#showsMore;
      shell.update();
    };
    const code = button(text.code, () => this.#toggleCode(), {
      icon: CODE,
      labelled: true,
      class: 'code',
      pressed: this.#codePressed,
    });
    const leave = button(figure.status.keys.task ? text.toExercise : text.leave, () => figure.edit({ step: null }), {
      icon: icons.close,
      class: 'leave',
    });
    // A question's choices and the exercise at a route's end come before Next.
    const leads = position ? !stepper.question : !stepper.route;
    return html`<div class="step-buttons">
      ${button(text.back, () => stepper.back(), { icon: icons.previous, labelled: true, class: 'back', disabled: !stepper.canGoBack })}
      ${button(this.#nextLabel, () => stepper.next(), { icon: icons.next, labelled: true, class: `next ${leads ? 'primary' : ''}`, disabled: stepper.routes.length === 0 })}
      ${box.fullscreen ? html`<span class="where">${position && this.#positionInWords(position.chapter)}</span>` : this.#chapterList()}
      <span class="gap"></span>
      ${this.#resetButton(false)}${this.#codeIsBeside || settings.parts ? nothing : code}
      ${button(text.more, toggleMore, { icon: MORE, labelled: true, class: 'more', pressed: this.#showsMore })}
      ${box.fullscreen || this.#codeIsBeside ? fullscreenButton(shell) : nothing}${settings.mode === 'learn' ? nothing : leave}
    </div>`;
  }

  #more(): TemplateResult {
    const { shell } = this;
    const stepper = this.#stepper;
    const text = this.#text;
    const { chapter = '', k = 1n } = stepper.position ?? {};
    const [length, count] = [this.#chapterLength, this.#stepCount];
    return html`<div class="extras" role="group" aria-label=${text.more}>
      ${this.showsInput && !this.#roomy ? this.#inputAndArticle() : nothing}
      <label class="seek">${text.step}${slider(text.step, k, 1n, length, (to) => stepper.go({ chapter, k: to }), count)}
        ${length < 10_000_000n ? html`<span class="count">${count}</span>` : nothing}</label>
      ${button(stepper.playing ? text.pause : text.play, () => stepper.togglePlay(), { icon: stepper.playing ? PAUSE : icons.play })}
      ${button(`${text.speed} ${stepper.speed}×`, () => stepper.nextSpeed())}
      ${button(text.every, () => stepper.toggleEveryStep(), { pressed: stepper.everyStep })}
      <div class="tools">${this.#resetButton(true)}${viewTools(shell)}${this.#codeIsBeside ? nothing : fullscreenButton(shell)}</div>
    </div>`;
  }

  /** Reset is behind More where the row of buttons has no room for it. With no step, the picture has it. */
  #resetButton(behindMore: boolean): Markup {
    const { figure, box } = this.shell;
    const crowded = box.classes.includes('slim') || this.#sentenceIsBeside;
    return figure.status.step && behindMore === crowded ? resetButton(this.shell) : nothing;
  }

  #toggleCode(): void {
    this.#codePressed = !this.#codePressed;
    this.#showsMore = false;
    this.shell.update();
  }
}
