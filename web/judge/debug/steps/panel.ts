// “Step through your own program”, on the figure's input, in the walkthrough's place and with its controls.

import type { Parser } from '@lezer/common';
import { html, nothing, type TemplateResult } from 'lit-html';
import { directionOf } from '../../../app/code/keys.js';
import { type ColouredLine, codeStyles, colourLines, keepMarkedInView, listing } from '../../../app/code/listing.js';
import learnStyles from '../../../app/learn/learn.css';
import { learnWords } from '../../../app/learn/words.js';
import type { Engine } from '../../../core/engine.js';
import { grouped } from '../../../core/words.js';
import { labs } from '../../../labs/index.js';
import { LANGUAGES } from '../../../labs/language-table.js';
import { button, icons, slider } from '../../../shell/controls.js';
import type { Change } from '../../../shell/figure.js';
import { loadError } from '../../../shell/load-errors.js';
import type { Markup, Panel, Shell, Walkthrough } from '../../../shell/shell.js';
import { adoptStyles } from '../../../shell/styles/adopt.js';
import { showWrongCells } from '../output/findings.js';
import { debugWords } from '../words.js';
import styles from './panel.css';
import { Playback } from './playback.js';
import { type Sketch, showSketch } from './sketch.js';
import { loadSample } from './test-case.js';
import { type StepsRequest, type Traced, traceOn } from './tracing.js';
import { viewFrames, viewKey, viewNote, viewSentence, viewTable } from './view.js';

/** While a line is dragged, the program is run again only when it rests. */
const REST_MS = 250;

export class ProgramSteps implements Panel, Walkthrough {
  #request: StepsRequest | undefined;
  #job: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The steps, or why there are none; nothing while they are being made. */
  #playback: Traced | undefined;
  #k = 0;
  #drawn: { playback?: Playback; k: number; sketch?: Sketch } | undefined;
  #coloured: { source: string; grammar: Parser | undefined; lines: ColouredLine[] } | undefined;
  /** On a phone the variables take the code's place. */
  #showsVariables = false;
  #scrolled = '';
  /** The button that was pressed goes with its screen, so the focus needs a new place. */
  #toFocus = '';
  readonly #close = () => this.close();

  constructor(
    private readonly shell: Pick<
      Shell,
      'box' | 'canvasView' | 'closeDialog' | 'customWalkthrough' | 'figure' | 'loads' | 'root' | 'settings' | 'update'
    >,
    private readonly engine: Engine,
  ) {
    for (const sheet of [learnStyles, codeStyles, styles]) adoptStyles(shell.root, sheet);
  }

  get active(): boolean {
    return this.#request !== undefined;
  }

  get busy(): boolean {
    return this.active && this.#playback === undefined;
  }

  get #steps(): Playback | undefined {
    return this.#playback instanceof Playback ? this.#playback : undefined;
  }

  get #areNumbers(): boolean {
    return !!this.#request && labs[this.#request.lab].answer === 'numbers';
  }

  open(request: StepsRequest): void {
    const { shell } = this;
    this.#request = { ...request, source: request.source.replace(/\r\n?/g, '\n') };
    shell.customWalkthrough = this;
    this.#toFocus = '.own .next';
    this.#showsVariables = false;
    if (shell.figure.status.step) shell.figure.edit({ step: null });
    this.#restart(0);
  }

  close(): void {
    const { shell } = this;
    if (!this.active) return;
    this.destroy();
    this.#request = this.#playback = this.#drawn = shell.customWalkthrough = undefined;
    if (shell.closeDialog === this.#close) shell.closeDialog = undefined;
    showWrongCells(shell.figure, null);
    this.#toFocus = '.verdict .step';
    shell.update();
  }

  update({ model }: Change): void {
    const { shell } = this;
    const { figure, settings, loads } = shell;
    if (figure.lab !== this.#request?.lab || settings.mode !== 'debug') this.close();
    if (!this.#request) return;
    // The browser's Back leaves the steps, once it has closed any dialog over them.
    shell.closeDialog ??= this.#close;
    if (model) this.#restart(REST_MS);
    const { source, language } = this.#request;
    const grammar = loads.want(LANGUAGES[language].loadGrammar);
    if (source !== this.#coloured?.source || grammar !== this.#coloured.grammar)
      this.#coloured = { source, grammar, lines: colourLines(source, grammar) };
    const [playback, k] = [this.#steps, this.#k];
    if (this.#drawn && playback === this.#drawn.playback && k === this.#drawn.k) return;
    const sketch = this.#areNumbers ? undefined : playback?.sketch(k);
    this.#drawn = { playback, k, sketch };
    if (sketch) showSketch(figure, sketch, !!playback?.testCase.origin);
    else showWrongCells(figure, null);
  }

  measure(): void {
    const { root } = this.shell;
    if (this.#toFocus) root.querySelector<HTMLElement>(this.#toFocus)?.focus({ preventScroll: true });
    this.#toFocus = '';
    if (!this.active) return;
    const element = root.querySelector('.own .listing');
    const reason = [this.#k, !this.#steps, element?.clientHeight, element?.scrollHeight].join();
    if (reason === this.#scrolled) return;
    this.#scrolled = reason;
    keepMarkedInView(element);
    root.querySelector('.own .sentence')?.scrollTo(0, 0);
  }

  onKey(event: KeyboardEvent): boolean {
    const direction = this.active && directionOf(event, this.shell);
    if (direction) this.#go(this.#k + direction);
    else if (this.active && event.key === 'Escape') this.close();
    else return false;
    return true;
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#job?.abort();
  }

  view(): TemplateResult {
    const { language } = this.shell.settings;
    const [text, own] = [learnWords[language], debugWords[language].steps];
    const [playback, k, sketch] = [this.#steps, this.#k, this.#drawn?.sketch];
    const { last = 0, wrong } = playback ?? {};
    const count = `${grouped(k + 1)} / ${grouped(last + 1)}`;
    const goal = wrong?.step ?? last;
    const mover = (name: 'back' | 'next', to: number, icon: string) =>
      button(text[name], () => this.#go(to), { icon, labelled: true, class: name, disabled: to < 0 || to > last });
    const table = playback ? viewTable(playback, k, language) : html`<div class="tally"></div>`;
    return html`<div class="walkthrough own">
      ${this.#areNumbers ? table : viewKey(sketch ?? { cells: [] }, !!playback?.testCase.origin, language)}
      <div class="sentence" tabindex="0" role="status">${this.#sentence()}</div>
      <div class="extras">
        <label class="seek">${text.step}
          <span class="track ${wrong ? 'marked' : ''}" .style=${`--at: ${goal / Math.max(last, 1)}`}>
            ${slider(text.step, BigInt(k), 0n, BigInt(last), (to) => this.#go(Number(to)), count)}
          </span>
          <span class="count" .style=${`min-width: ${2 * grouped(last + 1).length + 3}ch`}>${playback ? count : ''}</span>
        </label>
      </div>
      <div class="step-buttons">
        ${mover('back', k - 1, icons.previous)}
        ${button(playback && !wrong ? own.toEnd : own.toWrong, () => this.#go(goal), { class: 'primary goal', disabled: !playback })}
        ${mover('next', k + 1, icons.next)}
      </div>
    </div>`;
  }

  solution(): TemplateResult {
    const { language } = this.shell.settings;
    const text = debugWords[language].steps;
    const [playback, k] = [this.#steps, this.#k];
    const { lines = [], source = '' } = this.#coloured ?? {};
    const line = (playback?.at(k).line ?? 0) - 1;
    const note = playback
      ? viewNote(playback, k, source.split('\n')[line] ?? '', this.#drawn?.sketch ?? {}, language)
      : nothing;
    const isAtFault = playback?.wrong?.step === k && line + 1 === this.#request?.suspect;
    const tab = (label: string, variables: boolean) =>
      button(label, () => this.#show(variables), { pressed: variables === this.#showsVariables });
    return html`<div class="side solution own ${this.#showsVariables ? 'by-variables' : ''} ${isAtFault ? 'at-fault' : ''}">
      <div class="heading">
        <div class="tabs" role="group">${tab(text.code, false)}${tab(text.variables, true)}</div>
        ${button(text.close, this.#close, { icon: icons.close, labelled: true })}
      </div>
      ${listing(text.code, lines, [line], note)}${playback ? viewFrames(playback, k, language) : html`<div class="frames"></div>`}
    </div>`;
  }

  #sentence(): Markup {
    const { settings } = this.shell;
    const text = debugWords[settings.language].steps;
    const playback = this.#playback;
    if (playback instanceof Playback) return viewSentence(playback, this.#k, this.#request?.suspect, settings.language);
    if (playback === 'failed') return loadError(settings, () => this.#restart(0));
    if (playback === 'not-legal')
      return html`<p>${text.notLegal}</p>${button(text.useSample, () => this.#useSample(), { class: 'reveal' })}`;
    return html`<p>${playback?.[settings.language] ?? text.tracing}</p>`;
  }

  #go(k: number): void {
    this.#k = Math.max(0, Math.min(k, this.#steps?.last ?? 0));
    this.shell.update();
  }

  #show(variables: boolean): void {
    this.#showsVariables = variables;
    this.shell.update();
  }

  #useSample(): void {
    const lab = this.#request?.lab;
    if (lab) loadSample(this.engine, this.shell.figure, lab);
  }

  #restart(wait: number): void {
    this.destroy();
    const [request, job] = [this.#request, new AbortController()];
    const { figure } = this.shell;
    [this.#job, this.#playback, this.#k] = [job, undefined, 0];
    this.#timer = setTimeout(async () => {
      // The end of the solving is another change of the model.
      if (!request || figure.working) return;
      const playback = await traceOn(this.engine, figure, request, job.signal);
      if (job.signal.aborted) return;
      this.#playback = playback;
      this.shell.update();
    }, wait);
    this.shell.update();
  }
}
