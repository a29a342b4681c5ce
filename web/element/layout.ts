// The element's DOM: the picture with its bar, and beside or under it the panels.
import { html, nothing, type TemplateResult } from 'lit-html';
import { faultOf } from '../core/errors.js';
import { wordFault } from '../core/messages.js';
import { grouped } from '../core/words.js';
import { Command } from '../generated/exports.js';
import { labTexts } from '../labs/index.js';
import { answerPanel, isRevealed } from './answer.js';
import type { App, Running } from './app.js';
import { button, icons, keepAttributes, slider } from './controls.js';
import { openFile } from './editor.js';
import { uncopied } from './transfer.js';

type Piece = TemplateResult | typeof nothing;

const loadFailure = (app: App) =>
  html`<p class="error" role="alert">${wordFault(faultOf('load-failed'), app.language)}</p>`;

export const placeholder = (app: App): TemplateResult =>
  html`<div class="app empty ${app.theme}" lang=${app.language}>${app.failure ? loadFailure(app) : nothing}</div>`;

function wording(app: Running): { description: string; readout: string } {
  const { lab, status } = app.figure;
  const text = lab && status.facts && labTexts[lab].words[app.language];
  if (!text) return { description: '', readout: '' };
  const readout = status.readout && text.readouts[status.readout.say]?.(status.readout);
  return { description: text.describe(status.facts ?? {}, isRevealed(app)), readout: readout ?? '' };
}

function resetButton({ figure, text, controls }: Running): Piece {
  if (controls === 'full' || !figure.touched) return nothing;
  return button(text.reset, () => figure.open(figure.authored.link, true), { icon: icons.reset });
}

export function tools(app: Running): TemplateResult {
  const { figure, stage, text } = app;
  const { lab, status } = figure;
  const pencil = () => {
    figure.act('pencil', !status.pencil);
    if (!status.pencil) app.tell(text.hints.pencil, 2);
  };
  return html`<div class="tools">
    ${resetButton(app)}
    ${lab && labTexts[lab].pencil && !status.step ? button(text.pencil, pencil, { icon: icons.pencil, pressed: status.pencil }) : nothing}
    ${button(text.zoomOut, (event) => stage.command(Command.zoomOut, event.shiftKey), { icon: icons.minus, class: 'zoom' })}
    ${button(text.zoomIn, (event) => stage.command(Command.zoomIn, event.shiftKey), { icon: icons.plus, class: 'zoom' })}
    ${button(text.fit, () => stage.command(Command.fit), { icon: icons.fit })}
    ${button(text.fullscreen, () => app.toggleFullscreen(), { icon: icons.screen, pressed: app.fullscreen })}
  </div>`;
}

/** Steps through the stars or the squares. Position 0 is the figure with none picked. */
function scrubber(app: Running): Piece {
  const { figure, text } = app;
  const { count, index } = figure.status.facts ?? {};
  if (!figure.lab || !figure.solved || !count || !index || count === '0') return nothing;
  const [at, most] = [BigInt(index), BigInt(count)];
  const go = (to: bigint) => figure.act('scrub', String(to));
  return html`<div class="scrubber">
    ${button(text.previous, () => go(at - 1n), { icon: icons.previous, disabled: at === 0n })}
    ${slider(labTexts[figure.lab].words[app.language].items ?? '', at, 0n, most, go)}
    ${button(text.next, () => go(at + 1n), { icon: icons.next, disabled: at === most })}
    ${most < 1_000_000n && isRevealed(app) ? html`<span class="count">${at ? grouped(at) : '–'} / ${grouped(most)}</span>` : nothing}
  </div>`;
}

function bar(app: Running, readout: string): Piece {
  const { figure, text } = app;
  if (figure.status.step) {
    const walk = app.part('walk');
    if (walk) return app.feature(walk.Walk).bar();
  }
  const start = () => figure.edit({ step: '1' });
  return html`
    ${app.controls === 'full' ? html`<p class="readout">${readout || (figure.lab && labTexts[figure.lab].words[app.language].hint)}</p>` : nothing}
    <div class="bar ${Number(figure.status.facts?.index) ? 'scrubbing' : ''}">
      ${button(text.walkthrough, start, { icon: icons.play, labelled: true, class: 'start', disabled: !figure.solved })}
      ${scrubber(app)}${tools(app)}
    </div>`;
}

function picture(app: Running): TemplateResult {
  const { figure, stage, text, controls } = app;
  const { description, readout } = wording(app);
  const { lab, status } = figure;
  const [fault] = figure.errors;
  keepAttributes(stage.element, {
    'aria-label': lab ? labTexts[lab].words[app.language].name : 'Lattice Lab',
    class: `stage ${app.greedy ? 'greedy' : ''} ${status.pencil ? 'pencil' : status.grabs ? 'grabs' : ''}`,
  });
  // With no panel to say it in, or no picture to keep, an error goes where the picture is.
  const blocking = fault && !figure.typing && (controls === 'none' || !status.facts);
  return html`<div class="main">
    <div class="picture">
      ${stage.element}
      <div class="overlay">
        ${app.failure ? loadFailure(app) : nothing}
        ${blocking ? html`<p class="error" role="alert">${wordFault(fault, app.language, !!lab && !!labTexts[lab].rows)}</p>` : nothing}
        ${blocking && !lab ? html`<pre tabindex="0">${figure.link().slice(0, 2000)}</pre>` : nothing}
        ${figure.working ? html`<progress max="100" value=${status.percent} aria-label=${text.solving}></progress>` : nothing}
        ${readout && controls !== 'full' && !status.step && (status.pointing || figure.touched) ? html`<p class="chip">${readout}</p>` : nothing}
        <p class="notice ${app.notice ? 'shown' : ''}" role="status">${app.notice}</p>
      </div>
      ${controls === 'none' ? html`<div class="tools floating">${resetButton(app)}</div>` : nothing}
      <p id="description" class="unseen" aria-live="polite">${figure.typing ? '' : description} ${status.step ? '' : readout}</p>
      <p id="keys" hidden>${text.hints.keys}</p>
    </div>
    ${controls === 'none' || !lab ? nothing : bar(app, readout)}
  </div>`;
}

function compactPanels(app: Running): Piece {
  const { lab } = app.figure;
  if (!lab) return nothing;
  const part = app.figure.status.step && app.part('walk');
  const walk = part && app.feature(part.Walk);
  if (walk?.showsCode) return html`<div class="side coding">${walk.solution()}</div>`;
  return html`<div class="side">
    <div class="panel input ${labTexts[lab].rows ? '' : 'single'}">
      <div class="heading"><label class="title" for="input">${labTexts[lab].words[app.language].input}</label></div>
      ${app.editor.view(app)}
    </div>
    ${answerPanel(app)}
  </div>`;
}

export function layout(app: Running): TemplateResult {
  const { controls, figure } = app;
  const full = controls === 'full' ? app.part('full') : undefined;
  if (controls === 'full' && !full) return placeholder(app);
  const page = full && app.feature(full.Page);
  const takesFiles = (event: DragEvent) => controls !== 'none' && event.dataTransfer?.types.includes('Files');
  const onDrop = (event: DragEvent) => {
    if (!takesFiles(event)) return;
    event.preventDefault();
    openFile(app, event.dataTransfer?.files[0]);
  };
  return html`<div
    class="app ${controls} ${app.theme} ${app.shape} ${app.fullscreen ? 'fullscreen' : ''} ${figure.status.step ? 'stepping' : ''}"
    lang=${app.language}
    @dragover=${(event: DragEvent) => takesFiles(event) && event.preventDefault()}
    @drop=${onDrop}
  >
    ${page?.header()}${picture(app)}${controls === 'compact' ? compactPanels(app) : page?.side()}${uncopied(app)}${app.probes}
  </div>`;
}
