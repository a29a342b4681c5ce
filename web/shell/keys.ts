// Decides which keys belong to the figure, and offers them to its panels.
import type { Panel, Shell } from './shell.js';

const FIELDS = 'textarea, input:not([type=range], [type=checkbox]), [contenteditable], dialog *';

export function listenForKeys(
  { element, root, figure, box }: Pick<Shell, 'element' | 'root' | 'figure' | 'box'>,
  panels: Map<Panel, unknown>,
  signal: AbortSignal,
): void {
  const take = (event: KeyboardEvent, target: Element): boolean => {
    const key = event.key.toLowerCase();
    const inField = target.matches(FIELDS);
    // Only the input's edits are in the figure's history. Any other field undoes its own.
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y') && (!inField || target.id === 'input')) {
      if (key === 'y' || event.shiftKey) figure.redo();
      else figure.undo();
      return true;
    }
    if (key === 'escape' && box.fullscreen) {
      box.toggleFullscreen();
      return true;
    }
    const plain = !inField && !event.ctrlKey && !event.metaKey && !event.altKey;
    return plain && [...panels.keys()].some((panel) => panel.onKey?.(event));
  };
  const offer = (event: KeyboardEvent) => {
    if (!take(event, event.target as Element)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener('keydown', (event) => offer(event as KeyboardEvent), { signal, capture: true });
  // Outside the shadow root, a key typed in one of our controls seems typed on the page, and would set off its shortcuts.
  const keep = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey } = event;
    const used = key.length === 1 || (!ctrlKey && !metaKey && /^(Enter|Arrow|Home|End|Backspace|Delete)/.test(key));
    const owners = /^(Enter| )$/.test(key) ? '*' : `${FIELDS}, input, select`;
    if (used && (event.target as Element).matches(owners)) event.stopPropagation();
  };
  root.addEventListener('keydown', (event) => keep(event as KeyboardEvent), { signal });
  document.addEventListener(
    'keydown',
    (event) => box.fillsPage && !event.composedPath().includes(element) && offer(event),
    { signal },
  );
}
