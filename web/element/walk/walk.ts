// The walkthrough's bar: the step's sentence, and the controls that move between steps.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { LabName } from '../../core/labs.js';
import type { Chapter } from '../../core/status.js';
import { neighbour, type Place } from '../../core/steps.js';
import { grouped } from '../../core/words.js';
import labWalks from '../../generated/labs/walk.js';
import type { LabWalk, Step } from '../../labs/lab.js';
import type { Feature, Running } from '../app.js';
import { button, icons, slider } from '../controls.js';
import { tools } from '../layout.js';
import { adoptStyles } from '../lazy.js';
import { maths } from './maths.js';
import { Solution } from './solution.js';
import styles from './walk.css';

const walks: Record<LabName, LabWalk & Pick<Step, 'aside' | 'stack'>> = labWalks;

const SPEEDS = [1, 2, 4, 0.5];
const PAUSE = 'M7 4v12M13 4v12';
const CODE = 'M7 6l-4 4 4 4M13 6l4 4-4 4';

const walkText = {
  en: {
    chapter: 'Chapter',
    step: 'Step',
    play: 'Play',
    pause: 'Pause',
    speed: 'Speed',
    every: 'Every step',
    leave: 'Leave the walkthrough',
    code: 'Solution code',
  },
  ko: {
    chapter: '단원',
    step: '단계',
    play: '재생',
    pause: '일시 정지',
    speed: '속도',
    every: '모든 단계',
    leave: '풀이 닫기',
    code: '풀이 코드',
  },
};

/** True minus signs, and no line break inside a short formula or inside a pair of coordinates. */
const typeset = (sentence: string) =>
  sentence
    .replace(/-(?=\d)/g, '−')
    .replace(/ ([=%/×]|[−+](?= \w\b)) /g, '\u00a0$1\u00a0')
    .replace(/(\(\S{1,12},) /g, '$1\u00a0');

export class Walk implements Feature {
  /** In a compact figure, the solution stands in place of the input and the answer. */
  showsCode = false;
  #every = false;
  #speed = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #known: { revision: number; chapters: Chapter[] } | undefined;

  constructor(private readonly app: Running) {
    adoptStyles(app.root, styles);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  onKey({ key }: KeyboardEvent): boolean {
    if (!this.app.figure.status.step || (key !== 'PageDown' && key !== 'PageUp')) return false;
    this.stop();
    this.#move(key === 'PageDown' ? 1 : -1);
    return true;
  }

  bar(): TemplateResult {
    const { language } = this.app;
    const { walk, step, values, place } = this.#current;
    const aside = (step?.aside ?? walk.aside)?.(values, language);
    const chip = ({ name }: Chapter, index: number) =>
      button(this.#title(name, index), () => this.#jump({ chapter: name, k: 1n }), { pressed: name === place.chapter });
    return html`<div class="walk ${step?.maths ? 'with-maths' : ''}">
      <div class="chapters" role="group" aria-label=${walkText[language].chapter}>${this.#chapters.map(chip)}</div>
      <div class="sentence" tabindex="0" role="status">
        <p>${typeset(step?.text[language](values) ?? '')} <span class="aside">${typeset(aside ?? '')}</span></p>
        ${step?.maths && maths(...step.maths(values))}
      </div>
      <div class="bar">${this.#seeker()}${this.#movers()}${tools(this.app)}</div>
    </div>`;
  }

  solution(): TemplateResult {
    const { walk, step, values } = this.#current;
    return this.app.feature(Solution).view(step, values, (step?.stack ?? walk.stack)?.(values));
  }

  #title(chapter: string, index: number): string {
    return `${index + 1}. ${this.#current.walk.chapters[chapter]?.[this.app.language]}`;
  }

  #seeker(): TemplateResult {
    const text = walkText[this.app.language];
    const { chapter, k } = this.#current.place;
    const length = BigInt(this.#chapters.find(({ name }) => name === chapter)?.length ?? 1);
    const onChapter = ({ target }: Event) => this.#jump({ chapter: (target as HTMLSelectElement).value, k: 1n });
    const option = ({ name }: Chapter, index: number) =>
      html`<option value=${name} .selected=${name === chapter}>${this.#title(name, index)}</option>`;
    const toggleEvery = () => {
      this.#every = !this.#every;
      this.app.update();
    };
    return html`<div class="seek">
      <select aria-label=${text.chapter} @change=${onChapter}>${this.#chapters.map(option)}</select>
      ${slider(text.step, k, 1n, length, (to) => this.#jump({ chapter, k: to }))}
      ${length < 10_000_000n ? html`<span class="count">${grouped(k)} / ${grouped(length)}</span>` : nothing}
      ${button(text.every, toggleEvery, { pressed: this.#every, class: 'every' })}
    </div>`;
  }

  #movers(): TemplateResult {
    const { app } = this;
    const text = walkText[app.language];
    const [back, ahead] = ([-1, 1] as const).map((way) =>
      neighbour(this.#chapters, this.#current.place, way, this.#every),
    );
    const togglePlay = () => {
      if (this.#timer) this.stop();
      else this.#start();
      app.update();
    };
    const toggleCode = () => {
      this.showsCode = !this.showsCode;
      app.update();
    };
    const code = button(text.code, toggleCode, { icon: CODE, pressed: this.showsCode, class: 'code' });
    const speed = `${this.#speed}×`;
    return html`<div class="movers">
      ${button(app.text.previous, () => this.#jump(back), { icon: icons.previous, disabled: !back })}
      ${button(app.text.next, () => this.#jump(ahead), { icon: icons.next, class: 'primary' })}
      ${button(this.#timer ? text.pause : text.play, togglePlay, { icon: this.#timer ? PAUSE : icons.play })}
      <button type="button" class="icon speed" aria-label="${text.speed} ${speed}" @click=${() => this.#nextSpeed()}>${speed}</button>
      ${app.controls === 'compact' ? code : nothing}
      ${button(text.leave, () => this.#jump(null), { icon: icons.close })}
    </div>`;
  }

  #jump(to?: Place | null): void {
    this.stop();
    this.#go(to ?? null);
  }

  get #current(): { walk: (typeof walks)[LabName]; step: Step | undefined; values: object; place: Place } {
    const { lab, status } = this.app.figure;
    const { say = '', chapter = '', k = '1' } = status.step ?? {};
    const walk = walks[lab as LabName];
    return { walk, step: walk.steps[say], values: status.step ?? {}, place: { chapter, k: BigInt(k) } };
  }

  get #chapters(): Chapter[] {
    const { session, status } = this.app.figure;
    const revision = status.revision + status.modelRevision;
    if (this.#known?.revision !== revision) this.#known = { revision, chapters: session.chapters() };
    return this.#known.chapters;
  }

  /** Past the last step comes the finished figure. */
  #go(to: Place | null): void {
    const { app } = this;
    app.figure.edit({ step: to && `${to.chapter}.${to.k}` });
    app.root.querySelector('.sentence')?.scrollTo(0, 0);
  }

  #move(direction: 1 | -1): boolean {
    const to = neighbour(this.#chapters, this.#current.place, direction, this.#every);
    if (to) this.#go(to);
    return to !== null;
  }

  #nextSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length] ?? 1;
    if (this.#timer) this.#play(this.#readingTime);
    this.app.update();
  }

  /** Long enough to read the sentence; a run through every step repeats one sentence, and goes faster. */
  get #readingTime(): number {
    const { step, values, place } = this.#current;
    const repeats = this.#every && place.k > 3n;
    const perCharacter = this.app.language === 'ko' ? 70 : 36;
    return (repeats ? 900 : 1200 + perCharacter * (step?.text[this.app.language](values).length ?? 0)) / this.#speed;
  }

  /** From the last step, Play starts again. */
  #start(): void {
    const atEnd = !neighbour(this.#chapters, this.#current.place, 1, this.#every);
    if (atEnd) this.app.figure.edit({ step: '1' });
    this.#play(atEnd ? this.#readingTime : 300);
  }

  #play(after: number): void {
    this.stop();
    this.#timer = setTimeout(() => {
      if (this.app.figure.status.step && this.#move(1)) this.#play(this.#readingTime);
      else this.stop();
      this.app.update();
    }, after);
  }
}
