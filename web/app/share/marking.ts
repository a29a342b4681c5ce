// Marking a figure by pointing. It is done on a figure inside the dialog, and each edit goes on to the author's own.

import { html, nothing, type TemplateResult } from 'lit-html';
import { LAB_KEYS, type LabName } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import { type Colour, MARK_KINDS, Marker, type Marks, type ToolName } from '../../core/marks.js';
import { wordFault } from '../../core/messages.js';
import { Edit } from '../../generated/exports.js';
import { button } from '../../shell/controls.js';
import type { Figure } from '../../shell/figure.js';
import { viewTools } from '../../shell/panels/bar.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { undoButtons } from '../explore/actions.js';
import { textField } from './fields.js';
import { InnerFigure } from './inner-figure.js';
import styles from './marking.css';
import { markList, rowStyles, swatches, unplacedWarning } from './marking-fields.js';
import { shareWords } from './words.js';

const TOOL_ICONS: Record<ToolName, string> = {
  move: 'M5 3v13l3.5-3.5L11 18l2-1-2.5-5H15z',
  point: 'M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6M10 9a1 1 0 1 0 0 2 1 1 0 0 0 0-2',
  cell: 'M7.5 3v14M12.5 3v14M3 7.5h14M3 12.5h14M10 9v2',
  text: 'M5 6V4h10v2M10 4v12M8 16h4',
  box: 'M3 5h14v10H3z',
  arrow: 'M4 16L16 4M9 4h7v7',
  segment: 'M4 16L16 4',
  clip: 'M6 2v12h12M2 6h12v12',
};

export class Marking {
  readonly #inner;
  #tool: ToolName;
  #colour: Colour = '';
  /** Once the inner figure has started. */
  #marker: Marker | undefined;
  #marks: Marks | undefined;
  #clip: string | undefined;
  #byMouse = false;
  #wantsLabel = false;
  #refusedRow: number | undefined;
  #justRefused = false;

  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'settings' | 'notices' | 'root' | 'update'>,
    private readonly lab: LabName,
    link: string,
  ) {
    const { keys } = shell.figure.status;
    adoptStyles(shell.root, styles);
    this.#tool = keys.marks ? 'move' : 'point';
    this.#clip = keys.clip;
    this.#inner = new InnerFigure(shell, ':is(.reset, .chip, .screen > .side.exercise)', ({ figure }) =>
      this.#follow(figure),
    );
    this.#inner.show(withKeys(link, { mode: null, code: null, controls: 'none' }));
  }

  /** A new mark's label can be typed at once, but a phone's keyboard would cover the figure, so there only a text asks. */
  measure(): void {
    if (this.#wantsLabel) this.shell.root.querySelector<HTMLElement>('.chosen input')?.focus({ preventScroll: true });
    if (this.#justRefused) this.shell.root.querySelector('.row-styles .error')?.scrollIntoView({ block: 'nearest' });
    this.#wantsLabel = this.#justRefused = false;
  }

  view(onDone: () => void): TemplateResult {
    const { language } = this.shell.settings;
    const text = shareWords[language].marking;
    const [inner, marks] = [this.#inner.shell, this.#marks];
    const tool = (name: ToolName) =>
      button(text.tools[name], () => this.#take(name), {
        icon: TOOL_ICONS[name],
        labelled: true,
        pressed: name === this.#tool,
      });
    const uncrop = () => inner?.figure.edit({ clip: null, view: null });
    const onPress = ({ pointerType }: PointerEvent) => {
      this.#byMouse = pointerType === 'mouse';
    };
    const keys = { handleEvent: (event: KeyboardEvent) => this.#onKey(event), capture: true };
    return html`<div class="sharing marking" @keydown=${keys}>
        <div class="kinds">
          <div class="tabs" role="group" aria-label=${text.toolbox}>${(['move', ...MARK_KINDS, 'clip'] as const).map(tool)}</div>
          <p class="note">${text.hints[this.#tool]}</p>
        </div>
        <div class="preview" @pointerdown=${onPress}>
          ${this.#inner.element}
          <div class="under chips">
            <div class="tools">${inner ? viewTools(inner) : nothing}</div>
            ${this.#clip ? button(text.uncrop, uncrop) : nothing}
          </div>
        </div>
        <div class="options">${inner && marks ? this.#fields(inner.figure, marks) : nothing}</div>
      </div>
      <div class="foot" @keydown=${keys}>
        ${inner ? undoButtons({ figure: inner.figure, settings: this.shell.settings }) : nothing}
        <p class="error" role="alert">${marks?.refusal ? wordFault(marks.refusal, language) : this.shell.notices.notice}</p>
        ${button(text.done, onDone, { class: 'primary' })}
      </div>`;
  }

  #fields(figure: Figure, marks: Marks): Markup {
    const { language } = this.shell.settings;
    const text = shareWords[language].marking;
    const { chosen } = marks;
    const mark = marks.marks[chosen];
    const paint = (colour: Colour) => {
      this.#colour = colour;
      this.#act((marker) => {
        marker.setColour(chosen, colour);
        marker.tool(this.#tool, colour);
      });
    };
    const label = (typed: string) => this.#act((marker) => marker.setLabel(chosen, typed));
    const remove = (index: number) => this.#act((marker) => marker.remove(index));
    const refuse = (row?: number) => {
      this.#refusedRow = row;
      this.#justRefused = true;
      this.shell.update();
    };
    return html`<div class="chosen text-field">
        ${mark ? textField(text.label, mark.label, label) : html`<p class="note">${marks.marks.length > 0 ? text.chooseOne : text.noneYet}</p>`}
        ${mark ? button(text.remove, () => remove(chosen)) : nothing}
      </div>
      ${unplacedWarning(language, this.#inner.lettering)}
      ${swatches(language, marks, mark?.colour ?? this.#colour, paint)}
      ${markList(language, marks, (index) => this.#act((marker) => marker.choose(index)), remove)}
      ${LAB_KEYS[this.lab].styles.length > 0 ? rowStyles(language, figure, this.#refusedRow, refuse) : nothing}`;
  }

  #act(edit: (marker: Marker) => void): void {
    const marker = this.#marker;
    if (!marker) return;
    this.#inner.shell?.figure.change(() => edit(marker));
    // A redraw with the old label would break off a Korean syllable that is being typed.
    this.#marks = marker.read();
  }

  #take(tool: ToolName): void {
    const cropping = tool === 'clip' || this.#tool === 'clip';
    this.#tool = tool;
    this.#act((marker) => marker.tool(tool, this.#colour));
    if (cropping && this.#clip) this.#inner.shell?.figure.edit({ view: null });
    this.shell.update();
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const typing = (event.target as Element).matches('input, select');
    this.#byMouse = false;
    // A press that still waits for its frame chooses the mark that the key is meant for.
    this.#inner.shell?.figure.engine.call('window_frame');
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y'))
      this.#inner.shell?.figure[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
    else if (!typing && (key === 'delete' || key === 'backspace'))
      this.#act((marker) => marker.remove(marker.read().chosen));
    // Escape leaves a field, and only a second one ends the marking.
    else if (key === 'escape' && (event.target as Element).matches('input'))
      this.shell.root.querySelector<HTMLElement>('.marking .kinds [aria-pressed=true]')?.focus({ preventScroll: true });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #follow(figure: Figure): void {
    const { engine, session, status } = figure;
    if (this.#marker?.engine !== engine) {
      this.#marker = new Marker(engine, session.pointer);
      this.#act((marker) => marker.tool(this.#tool, this.#colour));
    }
    const [before, marks] = [this.#marks, this.#marker.read()];
    const cropped = status.keys.clip !== this.#clip;
    [this.#marks, this.#clip] = [marks, status.keys.clip];
    const added = !!before && marks.marks.length > before.marks.length;
    this.#wantsLabel ||= added && (this.#byMouse || this.#tool === 'text');
    if (cropped && this.#clip && this.#tool === 'clip') this.#take('move');
    this.#handOver(figure, cropped);
    this.shell.update();
  }

  #handOver(inner: Figure, cropped: boolean): void {
    const { figure } = this.shell;
    const { input, styles: ofRows } = LAB_KEYS[this.lab];
    const { keys } = inner.status;
    const changed = ['marks', 'clip', ...ofRows].filter((key) => keys[key] !== figure.status.keys[key]);
    if (changed.length === 0 || figure.lab !== this.lab || inner.errors.length > 0) return;
    const changes = Object.fromEntries(changed.map((key) => [key, keys[key] ?? null]));
    // The author's own pan and zoom would keep a new clip from filling the frame.
    if (cropped) changes.view = null;
    // A label in their input would contradict the name.
    if (changed.includes('names') && figure.session.rewritten().includes(':')) changes[input] = inner.input;
    figure.edit(changes, Edit.byProgram);
  }
}
