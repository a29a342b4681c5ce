// The bar under the picture. Nothing in it comes, goes or moves while it is being used.
import { html, nothing, type TemplateResult } from 'lit-html';
import { grouped } from '../../core/words.js';
import { Command } from '../../generated/exports.js';
import { labs } from '../../labs/index.js';
import { button, icons, slider } from '../controls.js';
import { hooks } from '../hooks.js';
import type { Markup, Shell } from '../shell.js';

export const fitButton = ({ canvasView, settings }: Pick<Shell, 'canvasView' | 'settings'>): TemplateResult =>
  button(settings.text.fit, () => canvasView.command(Command.fit), { icon: icons.fit });

export function viewTools(shell: Pick<Shell, 'canvasView' | 'settings'>): TemplateResult {
  const { canvasView } = shell;
  const { text } = shell.settings;
  return html`${button(text.zoomOut, (event) => canvasView.command(Command.zoomOut, event.shiftKey), { icon: icons.zoomOut })}
    ${button(text.zoomIn, (event) => canvasView.command(Command.zoomIn, event.shiftKey), { icon: icons.zoomIn })}
    ${fitButton(shell)}`;
}

export const fullscreenButton = ({ box, settings }: Pick<Shell, 'box' | 'settings'>): TemplateResult =>
  button(settings.text.fullscreen, () => box.toggleFullscreen(), {
    icon: box.fullscreen ? icons.close : icons.screen,
    pressed: box.fullscreen,
    class: 'plain',
  });

/** The site has History and Back instead. */
export function resetButton({ figure, settings, element }: Pick<Shell, 'figure' | 'settings' | 'element'>): Markup {
  if (!figure.changedByReader || (settings.mode && hooks.get(element)?.store)) return nothing;
  return button(settings.text.reset, () => figure.reset(), { icon: icons.reset, class: 'reset' });
}

export function pencilButton({ figure, settings }: Pick<Shell, 'figure' | 'settings'>): Markup {
  const { lab, pencil } = figure.status;
  const words = lab && labs[lab].words[settings.language].pencil;
  return words
    ? button(words.name, () => figure.choosePencil(!pencil), { icon: icons.pencil, pressed: pencil })
    : nothing;
}

/** Steps through a lab's items. Position 0 is the figure with none picked. */
export function scrubber({ figure, settings: { text, language } }: Pick<Shell, 'figure' | 'settings'>): Markup {
  const { count, index } = figure.status.facts ?? {};
  if (!figure.lab || !count || !index) return nothing;
  const [at, most] = [BigInt(index), figure.solved ? BigInt(count) : 0n];
  const go = (to: bigint) => figure.pickItem(to);
  const position = `${at ? grouped(at) : '–'}${figure.revealed ? ` / ${grouped(most)}` : ''}`;
  return html`<div class="scrubber">
    ${button(text.previous, () => go(at - 1n), { icon: icons.previous, disabled: at === 0n || !most })}
    ${slider(labs[figure.lab].words[language].items ?? '', at, 0n, most, go, position)}
    ${button(text.next, () => go(at + 1n), { icon: icons.next, disabled: at >= most })}
    ${most < 1_000_000n ? html`<span class="count">${position}</span>` : nothing}
  </div>`;
}

export function bar(shell: Pick<Shell, 'figure' | 'settings' | 'box' | 'canvasView'>): TemplateResult {
  const { figure, settings, box } = shell;
  const { text, mode } = settings;
  const start = () => figure.edit({ step: 'start', mode: null });
  return html`<div part="bar" class="bar ${figure.status.facts?.count ? 'scrubs' : ''}">
      ${(mode && !box.fullscreen) || !settings.shows('steps') ? nothing : button(text.walkthrough, start, { icon: icons.play, labelled: true, class: 'start', disabled: !figure.solved })}
      ${scrubber(shell)}
      <div class="tools">${pencilButton(shell)}${viewTools(shell)}${fullscreenButton(shell)}</div>
    </div>`;
}
