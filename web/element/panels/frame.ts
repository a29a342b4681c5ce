// The element's whole layout. With `controls="full"`, the page arranges the same panels into its three screens.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Layout } from '../author/layout.js';
import type { Exercise } from '../exercise/panel.js';
import type { Page } from '../full/page.js';
import type { Learn } from '../learn/learn.js';
import type { Loader } from '../parts.js';
import type { Guide, Panel, Piece, Shell } from '../shell.js';
import { Troubles } from '../troubles.js';
import { answerPanel } from './answer.js';
import { bar } from './bar.js';
import { Input } from './input.js';
import { Picture } from './picture.js';
import { captioned, pending, placeholder } from './placeholder.js';

const loadPage = () => import('../full/page.js');
const loadLearn = () => import('../learn/learn.js');
const loadExercise = () => import('../exercise/panel.js');
const loadLayout = () => import('../author/layout.js');

export class Frame implements Panel {
  readonly #picture;
  readonly #input;
  readonly #troubles;
  #page: Page | undefined;
  #learn: Learn | undefined;
  #layout: Layout | undefined;
  #exercise: Exercise | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly probes: HTMLElement,
  ) {
    this.#picture = shell.mount(new Picture(shell));
    this.#input = shell.mount(new Input(shell));
    this.#troubles = shell.mount(new Troubles(shell));
  }

  get failure(): { cause: unknown } | undefined {
    const needed = this.#needed;
    return needed && this.shell.parts.failure(needed);
  }

  /** The part that nothing can be shown without, until it has come. An exercise must not flash its answer. */
  get #needed(): Loader<unknown> | undefined {
    const { figure, settings } = this.shell;
    if (figure.withheld) return figure.loadMachine;
    if (figure.status.task && !this.#exercise) return loadExercise;
    if (settings.mode && !this.#page) return loadPage;
    return this.#arranged && !this.#layout ? loadLayout : undefined;
  }

  /** The author has chosen parts, and not the picture alone. */
  get #arranged(): boolean {
    const { parts, controls } = this.shell.settings;
    return !!parts && controls !== 'none' && !this.shell.figure.status.task;
  }

  get #stepping(): boolean {
    const { figure, settings } = this.shell;
    const told = settings.shows('steps') || settings.shows('sentence');
    return told && !!figure.lab && (!!figure.status.step || settings.mode === 'learn');
  }

  update(): void {
    const { shell } = this;
    const { settings, parts } = shell;
    const page = settings.mode && parts.want(loadPage);
    if (page) this.#page ??= shell.mount(new page.Page(shell, this.#input));
    const exercise = shell.figure.status.task && parts.want(loadExercise);
    if (exercise) this.#exercise ??= shell.mount(new exercise.Exercise(shell));
    const layout = this.#arranged && parts.want(loadLayout);
    if (layout) this.#layout ??= new layout.Layout(shell, this.#input);
    const learn = (this.#stepping || settings.parts?.includes('code')) && parts.want(loadLearn);
    if (learn) this.#learn ??= shell.mount(new learn.Learn(shell));
  }

  /** A presenter's remote starts the walkthrough. */
  onKey({ key }: KeyboardEvent): boolean {
    const { figure, box, settings } = this.shell;
    if (!settings.shows('steps')) return false;
    const starts = key === 'PageDown' ? box.greedy : key === 'ArrowRight' && box.fullscreen;
    if (!starts || this.#stepping || figure.status.step || !figure.solved || settings.mode === 'debug') return false;
    figure.edit({ step: '1', mode: null });
    return true;
  }

  view(): TemplateResult {
    const { shell } = this;
    const { settings, box, parts, figure } = shell;
    const { controls } = settings;
    const own = settings.mode === 'debug' ? shell.guide : undefined;
    const mode = own ? 'learn' : settings.mode;
    const page = mode && this.#page;
    if (this.#needed) return placeholder(settings, true, this.failure && (() => parts.retry()));
    const learn = this.#stepping ? this.#learn : undefined;
    const guide = own ?? learn;
    const { task } = figure.status;
    const hasInput = settings.shows('input') && !task;
    const takesFiles = (event: DragEvent) => hasInput && event.dataTransfer?.types.includes('Files');
    const onDrop = (event: DragEvent) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file || event.defaultPrevented || !takesFiles(event)) return;
      event.preventDefault();
      this.#input.openFile(file);
    };
    // A walkthrough leaves a compact figure no room for the input's messages.
    const showsInput = hasInput && !box.fullscreen && (page ? mode !== 'learn' : !this.#stepping);
    const main = html`<div class="main">${this.#picture.view(showsInput)}${this.#underPicture(guide)}</div>`;
    const side = this.#arranged
      ? this.#layout?.sides(this.#learn?.solution() ?? pending(shell, loadLearn))
      : box.fullscreen || mode === 'learn'
        ? guide?.solution()
        : page
          ? page.screen()
          : this.#compactSide(learn);
    return captioned(html`<div
      part="frame"
      class="app ${controls} ${mode ?? ''} ${this.#arranged ? this.#layout?.classes : ''} ${settings.theme} ${box.classes} ${guide || this.#stepping ? 'stepping' : ''}"
      lang=${settings.language}
      tabindex="-1"
      @dragover=${(event: DragEvent) => takesFiles(event) && event.preventDefault()}
      @drop=${onDrop}
    >
      ${box.fullscreen ? nothing : page?.header()}
      <div class="screen">${main}${task ? this.#exercise?.view() : figure.lab ? side : nothing}</div>
      ${this.#troubles.view()}${shell.notices.view()}${this.probes}
    </div>`);
  }

  #underPicture(guide: Guide | undefined): Piece {
    const { figure, settings } = this.shell;
    if (settings.controls === 'none' || !figure.lab || figure.status.task) return nothing;
    if (guide) return guide.walk();
    return this.#stepping
      ? html`<div class="awaited">${pending(this.shell, loadLearn)}</div>`
      : bar(this.shell, this.#picture.readout);
  }

  #compactSide(learn: Learn | undefined): Piece {
    if (this.shell.settings.controls === 'none') return nothing;
    return learn?.showsCode
      ? learn.solution()
      : html`<div class="side">${this.#input.view()}${answerPanel(this.shell)}</div>`;
  }
}
