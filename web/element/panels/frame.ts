// The element's whole layout. With `controls="full"`, the page arranges the same panels into its three screens.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Page } from '../full/page.js';
import type { Learn } from '../learn/learn.js';
import type { Guide, Panel, Piece, Shell } from '../shell.js';
import { answerPanel } from './answer.js';
import { bar } from './bar.js';
import { Input } from './input.js';
import { Picture } from './picture.js';
import { loadFailure, placeholder } from './placeholder.js';

const loadPage = () => import('../full/page.js');
const loadLearn = () => import('../learn/learn.js');

export class Frame implements Panel {
  readonly #picture;
  readonly #input;
  #page: Page | undefined;
  #learn: Learn | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly probes: HTMLElement,
  ) {
    this.#picture = shell.mount(new Picture(shell));
    this.#input = shell.mount(new Input(shell));
  }

  get failure(): { cause: unknown } | undefined {
    return this.shell.settings.mode && this.shell.parts.failure(loadPage);
  }

  get #stepping(): boolean {
    const { figure, settings } = this.shell;
    return settings.controls !== 'none' && !!figure.lab && (!!figure.status.step || settings.mode === 'learn');
  }

  update(): void {
    const { shell } = this;
    const page = shell.settings.mode && shell.parts.want(loadPage);
    if (page) this.#page ??= shell.mount(new page.Page(shell, this.#input));
    const learn = this.#stepping && shell.parts.want(loadLearn);
    if (learn) this.#learn ??= shell.mount(new learn.Learn(shell));
  }

  /** A presenter's remote starts the walkthrough. */
  onKey({ key }: KeyboardEvent): boolean {
    const { figure, box, settings } = this.shell;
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
    if (mode && !page) return placeholder(settings, this.failure && (() => parts.retry()));
    const learn = this.#stepping ? this.#learn : undefined;
    const guide = own ?? learn;
    const takesFiles = (event: DragEvent) => controls !== 'none' && event.dataTransfer?.types.includes('Files');
    const onDrop = (event: DragEvent) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file || event.defaultPrevented || !takesFiles(event)) return;
      event.preventDefault();
      this.#input.openFile(file);
    };
    const showsInput = controls !== 'none' && !box.fullscreen && (page ? mode !== 'learn' : !learn?.showsCode);
    const side =
      box.fullscreen || mode === 'learn' ? guide?.solution() : page ? page.screen() : this.#compactSide(learn);
    return html`<div
      class="app ${controls} ${mode ?? ''} ${settings.theme} ${box.classes} ${guide || this.#stepping ? 'stepping' : ''}"
      lang=${settings.language}
      tabindex="-1"
      @dragover=${(event: DragEvent) => takesFiles(event) && event.preventDefault()}
      @drop=${onDrop}
    >
      ${box.fullscreen ? nothing : page?.header()}
      <div class="screen">
        <div class="main">${this.#picture.view(showsInput)}${this.#underPicture(guide)}</div>
        ${figure.lab ? side : nothing}
      </div>
      ${shell.notices.view()}${this.probes}
    </div>`;
  }

  #underPicture(guide: Guide | undefined): Piece {
    const { figure, settings, parts } = this.shell;
    if (settings.controls === 'none' || !figure.lab) return nothing;
    if (guide) return guide.walk();
    return this.#stepping && parts.failure(loadLearn)
      ? loadFailure(settings, () => parts.retry())
      : bar(this.shell, this.#picture.readout);
  }

  #compactSide(learn: Learn | undefined): Piece {
    if (this.shell.settings.controls === 'none') return nothing;
    return learn?.showsCode
      ? learn.solution()
      : html`<div class="side">${this.#input.view()}${answerPanel(this.shell)}</div>`;
  }
}
