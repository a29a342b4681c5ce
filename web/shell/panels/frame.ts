// The element's whole layout. With `controls="full"`, the page arranges the same panels into its three screens.
import { html, nothing, type TemplateResult } from 'lit-html';
import { lazy, type Made } from '../lazy.js';
import { LoadErrorBar, pending } from '../load-errors.js';
import type { Loader } from '../loads.js';
import type { Markup, Panel, Shell, Walkthrough } from '../shell.js';
import { answerPanel } from './answer.js';
import { bar } from './bar.js';
import { Input } from './input.js';
import { Picture } from './picture.js';
import { captioned, placeholder } from './placeholder.js';

export class Frame implements Panel {
  readonly #picture;
  readonly #input;
  readonly #loadErrors;
  #page: Made<'page', 'Page'> | undefined;
  #learn: Made<'learn', 'Learn'> | undefined;
  #layout: Made<'author', 'Layout'> | undefined;
  #exercise: Made<'exercise', 'Exercise'> | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly probes: HTMLElement,
  ) {
    this.#picture = shell.mount(new Picture(shell));
    this.#input = shell.mount(new Input(shell));
    this.#loadErrors = new LoadErrorBar(shell);
  }

  get failure(): { cause: unknown } | undefined {
    const needed = this.#awaited;
    const problem = needed && this.shell.loads.problem(needed);
    return problem?.kind === 'failed' ? { cause: problem.cause } : undefined;
  }

  /** Code that has yet to load and that the figure must wait for. Drawn sooner, an exercise would flash its answer. */
  get #awaited(): Loader<unknown> | undefined {
    const { figure, settings } = this.shell;
    if (figure.status.task && !this.#exercise) return lazy.exercise;
    if (settings.mode && !this.#page) return lazy.page;
    return this.#arranged && !this.#layout ? lazy.author : undefined;
  }

  /** The author has chosen parts, and not the picture alone. */
  get #arranged(): boolean {
    const { parts, controls } = this.shell.settings;
    return !!parts && controls !== 'none' && !this.shell.figure.status.task;
  }

  get #stepping(): boolean {
    const { figure, settings } = this.shell;
    const showsSteps = settings.shows('steps') || settings.shows('sentence');
    return showsSteps && !!figure.lab && (!!figure.status.step || settings.mode === 'learn');
  }

  update(): void {
    const { shell } = this;
    const { settings, loads } = shell;
    const page = settings.mode && loads.want(lazy.page);
    if (page) this.#page ??= shell.mount(new page.Page(shell, this.#input, lazy));
    const exercise = shell.figure.status.task && loads.want(lazy.exercise);
    if (exercise) this.#exercise ??= shell.mount(new exercise.Exercise(shell));
    const layout = this.#arranged && loads.want(lazy.author);
    if (layout) this.#layout ??= new layout.Layout(shell, this.#input);
    const learn = (this.#stepping || settings.parts?.includes('code')) && loads.want(lazy.learn);
    if (learn) this.#learn ??= shell.mount(new learn.Learn(shell, this.#input));
  }

  /** A presenter's remote starts the walkthrough. */
  onKey({ key }: KeyboardEvent): boolean {
    const { figure, box, settings } = this.shell;
    if (!settings.shows('steps')) return false;
    const starts = key === 'PageDown' ? box.fillsPage : key === 'ArrowRight' && box.fullscreen;
    if (!starts || this.#stepping || figure.status.step || !figure.solved || settings.mode === 'debug') return false;
    figure.edit({ step: 'start', mode: null });
    return true;
  }

  view(): TemplateResult {
    const { shell } = this;
    const { settings, box, figure, notices } = shell;
    const { controls } = settings;
    const custom = shell.customWalkthrough;
    const mode = custom ? 'learn' : settings.mode;
    const page = mode && this.#page;
    if (this.#awaited) return placeholder(settings, pending(shell, this.#awaited));
    const learn = this.#stepping ? this.#learn : undefined;
    const walkthrough = custom ?? learn;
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
    const showsInput =
      hasInput && !box.fullscreen && (page ? mode !== 'learn' || !!learn?.showsInput : !this.#stepping);
    const explore = mode === 'explore' && !task ? this.#page?.explore : undefined;
    const main = html`<div class="main">
      ${explore?.above()}${this.#picture.view(showsInput)}${this.#underPicture(walkthrough, explore)}${page ? nothing : notices.view()}
    </div>`;
    const side = this.#arranged
      ? this.#layout?.sides(this.#learn?.solution() ?? pending(shell, lazy.learn))
      : box.fullscreen || mode === 'learn'
        ? walkthrough?.solution()
        : page
          ? page.screen()
          : this.#compactSide();
    return captioned(html`<div
      part="frame"
      class="app ${controls} ${mode ?? ''} ${this.#arranged ? this.#layout?.classes : ''} ${settings.theme} ${box.classes} ${walkthrough || this.#stepping ? 'stepping' : ''}"
      lang=${settings.language}
      tabindex="-1"
      @dragover=${(event: DragEvent) => takesFiles(event) && event.preventDefault()}
      @drop=${onDrop}
    >
      ${box.fullscreen ? nothing : page?.header()}
      <div class="screen">${main}${task ? this.#exercise?.view() : figure.lab ? side : nothing}</div>
      ${this.#loadErrors.view()}${page ? notices.view() : nothing}${notices.uncopiedView()}${this.probes}
    </div>`);
  }

  #underPicture(walkthrough: Walkthrough | undefined, explore?: Made<'page', 'Page'>['explore']): Markup {
    const { figure, settings } = this.shell;
    if (settings.controls === 'none' || !figure.lab || figure.status.task) return nothing;
    if (walkthrough) return walkthrough.view();
    if (this.#stepping) return html`<div class="awaited">${pending(this.shell, lazy.learn)}</div>`;
    const readout = this.#picture.readout();
    return explore && !this.shell.box.fullscreen ? explore.below(readout) : html`${readout}${bar(this.shell)}`;
  }

  #compactSide(): Markup {
    const { settings, box } = this.shell;
    // Under a step's picture and sentence there is no room for a readable input and answer.
    if (settings.controls === 'none' || (this.#stepping && !box.wide)) return nothing;
    return html`<div class="side">${this.#input.view()}${answerPanel(this.shell)}</div>`;
  }
}
