// The lazy figures that have not been near the viewport. Once any figure has started, they are made ready for print.
import type { Host } from './app.js';
import type { CanvasEngine } from './canvas-engine.js';

export interface Waiting {
  readonly host: Host;
  link(): string;
  /** An instance on which the figure can start at once. */
  spare?: CanvasEngine;
}

export const waiting = new Set<Waiting>();
