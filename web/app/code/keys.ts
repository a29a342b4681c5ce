// The keys that move through steps, whether a walkthrough's or a learner's own program's.
import type { Shell } from '../../shell/shell.js';

const PAGE_KEYS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
const SIDE_KEYS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowLeft: -1 };
const UPRIGHT_KEYS: Record<string, 1 | -1> = { ArrowDown: 1, ArrowUp: -1 };

export function directionOf(
  { key, target }: KeyboardEvent,
  { box, canvasView }: Pick<Shell, 'box' | 'canvasView'>,
): 1 | -1 | undefined {
  // A slider steps by itself, and on a picture that was tabbed to, the arrows move the crosshair.
  const own = (target as Element).matches('[type=range]') || (target === canvasView.element && canvasView.tabbedTo);
  return PAGE_KEYS[key] ?? (box.fullscreen ? (SIDE_KEYS[key] ?? UPRIGHT_KEYS[key]) : own ? undefined : SIDE_KEYS[key]);
}
