// The Explore screen: the lab's question with its answer, the picture, the input and one way on. Whatever a first visit
// does not need is behind More, or appears once it can do something. More never takes the picture out of sight.
import { html, nothing, type TemplateResult } from 'lit-html';
import { hasExercise, LAB_KEYS, type LabName } from '../../core/labs.js';
import type { Changes } from '../../core/link.js';
import type { Fault } from '../../core/status.js';
import { labs } from '../../labs/index.js';
import type { LabControls } from '../../labs/problem.js';
import { problems } from '../../labs/problems.js';
import { isFramed } from '../../shell/box.js';
import { button, icon, icons } from '../../shell/controls.js';
import { ownPageOf } from '../../shell/hooks.js';
import { answerPanel } from '../../shell/panels/answer.js';
import { fitButton, fullscreenButton, pencilButton, scrubber, viewTools } from '../../shell/panels/bar.js';
import type { Input } from '../../shell/panels/input.js';
import { legendOf } from '../../shell/panels/picture.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { historyButton } from '../history/list.js';
import type { Navigator } from '../page/navigator.js';
import { themeButton } from '../page/preferences.js';
import { answerActions, articleLink, fileButtons, undoButtons } from './actions.js';
import styles from './explore.css';
import { isAbout, labField } from './fields.js';
import { exploreWords } from './words.js';

type ExploreShell = Pick<
  Shell,
  'element' | 'root' | 'figure' | 'settings' | 'box' | 'canvasView' | 'notices' | 'store' | 'update'
>;

const ARROW = 'M4 10h12M11 5l5 5-5 5';
const CHEVRON = 'M5 8l5 5 5-5';

/** An answer with more characters than this takes a line of its own. */
const LONGEST_BESIDE = 9;

export class Explore implements Panel {
  #showsMore = false;
  #hadFieldFault = false;
  #scrollsToFault = false;
  /** The lab that was last on screen. */
  #lab: LabName | undefined;

  constructor(
    private readonly shell: ExploreShell,
    private readonly input: Input,
    private readonly navigator: Navigator,
  ) {
    adoptStyles(shell.root, styles);
  }

  get #text() {
    return exploreWords[this.shell.settings.language];
  }

  /** A laptop has room for the examples and the answer's text without More. */
  get #roomy(): boolean {
    const { box } = this.shell;
    return box.wide && !box.short;
  }

  get #controls(): LabControls {
    const { figure, settings } = this.shell;
    const { lab, facts, keys } = figure.status;
    return (lab && facts && problems[lab].controls?.(facts, keys, settings.language)) || {};
  }

  /** A link's fault that belongs to a field opens More, where the field says what it takes. */
  update(): void {
    const hasFault = this.shell.figure.errors.some((fault) => this.#isAboutField(fault));
    if (hasFault && !this.#hadFieldFault && !this.#showsMore) this.#showsMore = this.#scrollsToFault = true;
    this.#hadFieldFault = hasFault;
  }

  measure(): void {
    this.#growOnArrival();
    const field =
      this.#scrollsToFault && this.shell.root.querySelector<HTMLElement>('.text-field:has([aria-invalid=true])');
    const side = field ? field.offsetParent : null;
    if (!field || !side) return;
    // The page scrolls a new screen to its top later in this redraw.
    queueMicrotask(() => side.scrollTo(0, field.offsetTop + field.offsetHeight - side.clientHeight * 0.8));
    this.#scrollsToFault = false;
  }

  #isAboutField(fault: Fault): boolean {
    const { fields = [], options } = this.#controls;
    return [...fields, ...(options?.fields ?? [])].some((field) => isAbout(field, fault));
  }

  /** Only the site's figure grows as the reader arrives at a lab. In another's page it must not draw the eye. */
  #growOnArrival(): void {
    const { element, figure, settings } = this.shell;
    if (figure.lab === this.#lab) return;
    this.#lab = figure.lab;
    if (ownPageOf(element) !== 'site' || isFramed() || settings.mode !== 'explore') return;
    figure.engine.call('bridge_grow', figure.session.pointer);
    figure.redraw();
    // The finished figure may be on the canvas already, and must be replaced before the browser paints.
    figure.engine.call('window_frame');
  }

  /** The question stands over the picture, unless there is a column beside it. */
  above(): Markup {
    const { box } = this.shell;
    return box.wide && !box.fullscreen ? nothing : this.#question();
  }

  /** The readout, and those of the picture's tools that are of use now. */
  below(readout: TemplateResult): TemplateResult {
    const { shell } = this;
    const { figure, settings, box } = shell;
    const moved = 'view' in figure.status.keys;
    const legend = this.#roomy && figure.lab && labs[figure.lab].words[settings.language].legend;
    const zooms = moved || this.#showsMore || this.#controls.needsZoom;
    const transient = box.wide ? zooms && viewTools(shell) : moved && !this.#showsMore && fitButton(shell);
    return html`${legend ? legendOf(legend) : nothing}<div part="bar" class="strip">
      ${readout}<div class="tools">${transient || nothing}${pencilButton(shell)}${box.wide ? fullscreenButton(shell) : nothing}</div>
    </div>`;
  }

  side(lab: LabName): TemplateResult {
    const { shell } = this;
    const { figure, box } = shell;
    const more = this.#showsMore;
    const waysOn = html`<div class="ways">
      ${button(this.#text.learn, () => this.navigator.showScreen('learn'), { icon: ARROW, labelled: true, class: 'primary' })}
      ${this.#roomy ? this.#exerciseButton() : nothing}
    </div>`;
    // The question already gives an answer that is one number.
    const answerSaysMore = labs[lab].answer !== 'numbers' || Number(figure.status.size?.rows) > 1;
    const showsAnswer = figure.revealed && (more || (this.#roomy && answerSaysMore));
    return html`<div class="side ${lab} ${more ? 'with-more' : ''}">
      ${box.wide ? html`${this.#question()}${waysOn}` : nothing}
      ${this.#inputPanel(lab)}
      ${box.wide || more ? nothing : waysOn}
      ${more || this.#roomy ? this.#examples(lab) : nothing}
      ${more ? this.#more(lab) : nothing}
      ${showsAnswer ? answerPanel(shell, (disabled) => (more ? answerActions(shell, lab, disabled) : nothing)) : nothing}
      ${more || this.#roomy ? articleLink(shell, lab) : nothing}
    </div>`;
  }

  #question(): Markup {
    const { figure, settings, box } = this.shell;
    const { lab, facts } = figure.status;
    if (!lab) return nothing;
    const words = problems[lab].words[settings.language];
    const [value, unit] = facts && figure.solved ? words.answer(facts) : ['…', ''];
    const answer = figure.revealed
      ? html`<p class="result ${value.length > LONGEST_BESIDE ? 'long' : ''}"><b>${value}</b><span>${unit}</span></p>`
      : button(settings.text.reveal, () => figure.reveal(true), { class: 'reveal' });
    return html`<div class="ask">
      <h2>${facts ? words.question(facts) : labs[lab].words[settings.language].name}</h2>
      ${answer}${box.fullscreen ? this.#exerciseButton() : nothing}
    </div>`;
  }

  #exerciseButton(): Markup {
    const { figure } = this.shell;
    if (!hasExercise(figure.lab)) return nothing;
    const start = () => figure.edit({ task: 'answer', view: null });
    return button(this.#text.exercise, start, { class: 'secondary', disabled: !figure.solved });
  }

  #inputPanel(lab: LabName): TemplateResult {
    const { shell } = this;
    const { figure } = shell;
    const text = this.#text;
    const more = this.#showsMore;
    const { sizes } = this.#controls;
    const { canUndo, canRedo } = figure.status;
    // A single number is as easily typed again as undone.
    const undoes = more || (!!labs[lab].rows && (canUndo || canRedo));
    const kept = [...LAB_KEYS[lab].options, ...LAB_KEYS[lab].picks];
    const sizeButton = (label: string, icon: string, changes?: Changes) =>
      button(label, () => changes && figure.load(changes, kept), { icon, disabled: !changes });
    const toggle = () => {
      this.#showsMore = !more;
      shell.update();
    };
    return this.input.view({
      actions: html`${undoes ? undoButtons(shell) : nothing}${historyButton(shell, { iconOnly: undoes })}
        <button type="button" class="show-more" aria-expanded=${more} @click=${toggle}>${text.more}${icon(CHEVRON)}</button>`,
      beside:
        sizes &&
        html`${sizeButton(text.smaller, icons.minus, sizes.smaller)}${sizeButton(text.larger, icons.plus, sizes.larger)}`,
      elsewhere: (fault) => more && this.#isAboutField(fault),
    });
  }

  #examples(lab: LabName): TemplateResult {
    const { figure, settings } = this.shell;
    return html`<div class="chips examples" role="group" aria-label=${this.#text.examples}>
      ${problems[lab].examples(settings.language).map(({ name, keys }) => button(name, () => figure.load(keys)))}
    </div>`;
  }

  #more(lab: LabName): TemplateResult {
    const { shell } = this;
    const { settings, box } = shell;
    const { fields = [], options } = this.#controls;
    const { items } = labs[lab].words[settings.language];
    const row = (title: string | undefined, controls: Markup) =>
      title ? html`<div class="titled"><span>${title}</span>${controls}</div>` : nothing;
    const tools = html`<div class="tools">${viewTools(shell)}${fullscreenButton(shell)}${themeButton(shell)}</div>`;
    return html`<div class="chips actions">${this.#roomy ? nothing : this.#exerciseButton()}${fileButtons(shell, this.input)}</div>
      ${box.wide ? nothing : row(this.#text.picture, tools)}
      ${row(items, scrubber(shell))}
      <div class="fields">${fields.map((field) => labField(shell, field))}</div>
      ${options ? html`<fieldset class="fields"><legend>${options.title}</legend>${options.fields.map((field) => labField(shell, field))}</fieldset>` : nothing}`;
  }
}
