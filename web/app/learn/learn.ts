// The walkthrough: one sentence for each step, the controls that move between steps, and the solution beside them.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Chapter } from '../../core/status.js';
import { grouped } from '../../core/words.js';
import type { LabWalk, Step } from '../../labs/lab.js';
import { labWalks } from '../../labs/lessons.js';
import { button, icons, slider } from '../../shell/controls.js';
import { fullscreenButton, viewTools } from '../../shell/panels/bar.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import styles from './learn.css';
import { maths } from './maths.js';
import { Solution } from './solution.js';
import { Stepper } from './stepper.js';
import { learnText } from './text.js';

const PAUSE = 'M7 4v12M13 4v12';
const CODE = 'M7 6l-4 4 4 4M13 6l4 4-4 4';
const MORE = 'M4 10h.6M9.7 10h.6M15.4 10h.6';

/** True minus signs, and no line break inside a short formula or inside a pair of coordinates. */
const typeset = (sentence: string) =>
  sentence
    .replace(/-(?=\d)/g, '−')
    .replace(/ ([=%/×]|[−+](?= \w\b)) /g, '\u00a0$1\u00a0')
    .replace(/(\(\S{1,12},) /g, '$1\u00a0');

export class Learn implements Panel {
  /** In a compact figure, the solution stands in place of the input and the answer. */
  showsCode = false;
  readonly #stepper;
  readonly #solution;
  #walk: LabWalk | undefined;
  #showsMore = false;
  #scrolled: string | undefined;

  constructor(private readonly shell: Shell) {
    adoptStyles(shell.root, styles);
    this.#stepper = shell.mount(new Stepper(shell, () => this.#sentenceText.length));
    const { settings, box } = shell;
    const wanted = () =>
      settings.parts?.includes('code') ??
      ((this.showsCode || box.fullscreen || settings.mode === 'learn') && this.#active);
    this.#solution = shell.mount(new Solution(shell, wanted));
  }

  get #active(): boolean {
    return !!this.shell.figure.status.step || this.shell.settings.mode === 'learn';
  }

  get #step(): Step | undefined {
    const { step } = this.shell.figure.status;
    return step && this.#walk?.steps[step.say];
  }

  get #held(): boolean {
    return !!this.#step?.givesAnswer && !this.shell.figure.revealed;
  }

  get #sentenceText(): string {
    return this.#step?.text[this.shell.settings.language](this.shell.figure.status.step ?? {}) ?? '';
  }

  /** Of the present chapter. */
  get #length(): bigint {
    const { chapters, place } = this.#stepper;
    return BigInt(chapters.find(({ name }) => name === place?.chapter)?.length ?? 1);
  }

  /** A chapter may have a step for each thing that is counted, so its length can give the answer away. */
  get #count(): string {
    return `${grouped(this.#stepper.place?.k ?? 1n)}${this.shell.figure.revealed ? ` / ${grouped(this.#length)}` : ''}`;
  }

  update(): void {
    const { figure } = this.shell;
    this.#walk = figure.lab && this.#active ? labWalks[figure.lab] : undefined;
    this.#showsMore &&= this.#active;
  }

  measure(): void {
    const { root, figure } = this.shell;
    if (figure.status.keys.step === this.#scrolled) return;
    this.#scrolled = figure.status.keys.step;
    root.querySelector('.sentence')?.scrollTo(0, 0);
  }

  walk(): TemplateResult {
    const { language } = this.shell.settings;
    const { chapters, place } = this.#stepper;
    const chip = ({ name }: Chapter, index: number) =>
      button(this.#title(name, index), () => this.#stepper.go({ chapter: name, k: 1n }), {
        pressed: name === place?.chapter,
      });
    return html`<div class="walk" part="steps">
      <div class="chapters" role="group" aria-label=${learnText[language].chapter}>${chapters.map(chip)}</div>
      <div class="sentence ${this.#step?.maths ? 'with-maths' : ''}" tabindex="0" role="status">${this.#sentence()}</div>
      ${this.#showsMore ? this.#more() : nothing}${this.#movers()}
    </div>`;
  }

  solution(): TemplateResult {
    const values = this.shell.figure.status.step ?? {};
    const step = this.#step;
    const told = this.#held ? undefined : step;
    return this.#solution.view(step?.line, told?.variables?.(values), told?.stack?.(values));
  }

  #title(chapter: string, index: number): string {
    const title = this.#walk?.chapters[chapter]?.[this.shell.settings.language] ?? '';
    return this.#stepper.chapters.length > 1 ? `${index + 1}. ${title}` : title;
  }

  /** For full screen, which has no list of chapters. The count comes first, since the end may be cut. */
  #where(chapter: string): string {
    const { language } = this.shell.settings;
    const { chapters } = this.#stepper;
    const index = chapters.findIndex(({ name }) => name === chapter);
    const text = learnText[language];
    return `${text.step} ${this.#count} · ${text.chapter} ${index + 1} / ${chapters.length}: ${this.#walk?.chapters[chapter]?.[language] ?? ''}`;
  }

  #sentence(): Markup {
    const { figure, settings } = this.shell;
    const text = learnText[settings.language];
    const values = figure.status.step;
    const offer = (sentence: string, label: string, act: () => void) =>
      html`<p>${sentence}</p>${button(label, act, { class: 'reveal' })}`;
    if (figure.working) return nothing;
    if (!values && !figure.solved)
      return offer(text.unsolved, text.toExplore, () => figure.edit({ mode: null, step: null }));
    if (!values) return offer(text.finished, text.toDebug, () => figure.edit({ mode: 'debug', step: null }));
    if (this.#held) return offer(text.held, settings.text.reveal, () => figure.reveal(true));
    const step = this.#step;
    return html`<p>${typeset(this.#sentenceText)} <span class="aside">${typeset(step?.aside?.(values, settings.language) ?? '')}</span></p>
      ${step?.maths && maths(step.maths(values))}`;
  }

  #movers(): TemplateResult {
    const { shell } = this;
    const { figure, settings } = shell;
    const stepper = this.#stepper;
    const text = learnText[settings.language];
    const { place, chapters } = stepper;
    const back = stepper.toward(-1);
    const onChapter = ({ target }: Event) => stepper.go({ chapter: (target as HTMLSelectElement).value, k: 1n });
    const option = ({ name }: Chapter, index: number) =>
      html`<option value=${name} .selected=${live(name === place?.chapter)}>${this.#title(name, index)}</option>`;
    const toggleMore = () => {
      this.#showsMore = !this.#showsMore;
      shell.update();
    };
    const leave = button(figure.status.keys.task ? text.toExercise : text.leave, () => figure.edit({ step: null }), {
      icon: icons.close,
      class: 'leave',
    });
    return html`<div class="movers">
      ${button(text.back, () => stepper.go(back), { icon: icons.previous, labelled: true, class: 'back', disabled: !back })}
      <select aria-label=${text.chapter} ?disabled=${chapters.length === 1 && !!place} @change=${onChapter}>
        ${chapters.map(option)}<option hidden .selected=${live(!place)}>${text.end}</option>
      </select>
      ${button(place ? text.next : text.start, () => stepper.go(stepper.toward(1)), { icon: icons.next, labelled: true, class: 'primary next', disabled: chapters.length === 0 })}
      ${shell.box.fullscreen && place ? html`<span class="where">${this.#where(place.chapter)}</span>` : nothing}
      <span class="gap"></span>
      ${button(text.more, toggleMore, { icon: MORE, labelled: true, class: 'more', pressed: this.#showsMore })}
      ${fullscreenButton(shell)}${settings.mode === 'learn' ? nothing : leave}
    </div>`;
  }

  #more(): TemplateResult {
    const { shell } = this;
    const stepper = this.#stepper;
    const text = learnText[shell.settings.language];
    const { chapter = '', k = 1n } = stepper.place ?? {};
    const [length, count] = [this.#length, this.#count];
    const toggle = (flip: () => unknown) => () => {
      flip();
      shell.update();
    };
    const code = button(
      text.code,
      toggle(() => this.#toggleCode()),
      { icon: CODE, labelled: true, pressed: this.showsCode },
    );
    return html`<div class="extras" role="group" aria-label=${text.more}>
      <label class="seek">${text.step}${slider(text.step, k, 1n, length, (to) => stepper.go({ chapter, k: to }), count)}
        ${length < 10_000_000n ? html`<span class="count">${count}</span>` : nothing}</label>
      ${button(stepper.playing ? text.pause : text.play, () => stepper.togglePlay(), { icon: stepper.playing ? PAUSE : icons.play, labelled: true })}
      ${button(`${text.speed} ${stepper.speed}×`, () => stepper.nextSpeed())}
      ${button(
        text.every,
        toggle(() => Object.assign(stepper, { every: !stepper.every })),
        { pressed: stepper.every },
      )}
      ${shell.settings.mode || shell.settings.parts ? nothing : code}
      <div class="tools">${viewTools(shell)}${fullscreenButton(shell)}</div>
    </div>`;
  }

  #toggleCode(): void {
    this.showsCode = !this.showsCode;
    this.#showsMore = false;
  }
}
