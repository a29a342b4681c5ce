// Printing. A page that is being printed runs no more tasks, so even a figure that has not started must draw at once.
import type { CanvasEngine } from '../canvas-engine.js';
import { lazy } from '../lazy.js';
import { type Host, LiveShell } from '../live-shell.js';
import type { Settings } from '../settings.js';
import type { Loading } from './loading.js';

export interface WaitingFigure {
  link(): string;
  /** An engine that was started ahead, for this figure alone. */
  engine?: CanvasEngine;
}

/** The figures that have not yet come near the viewport. */
export const waiting = new Map<Host, WaitingFigure>();

/** Gives each waiting figure an engine, in the background. A failure here is reported when that figure starts. */
export function prepareForPrint(): void {
  if (waiting.size > 0)
    lazy
      .author()
      .then((author) => author.prepareForPrint(waiting, LiveShell))
      .catch(() => {});
}

export function listenForPrint(
  settings: Settings,
  loading: Pick<Loading, 'shell' | 'canStartAtOnce' | 'start'>,
  signal: AbortSignal,
): void {
  const listener = ({ type }: Event) => {
    settings.printing = type === 'beforeprint';
    if (settings.printing && loading.canStartAtOnce) loading.start();
    loading.shell?.drawNow();
  };
  for (const type of ['beforeprint', 'afterprint']) addEventListener(type, listener, { signal });
}
