// What a panel is, and what the shell offers it. A panel asks for only what it uses, as `Pick<Shell, ...>`.
import type { nothing, TemplateResult } from 'lit-html';
import type { Box } from './box.js';
import type { CanvasView } from './canvas-view.js';
import type { Change, Figure } from './figure.js';
import type { Loads } from './loads.js';
import type { Notices } from './notices.js';
import type { Settings } from './settings.js';
import type { Store } from './store.js';

export type Markup = TemplateResult | typeof nothing;

/**
 * Each redraw calls `update` on every panel, renders their views, and then calls `measure`. A view only reads: edits,
 * downloads and jobs start in `update` or in an event's handler, and scrolling is done in `measure`.
 */
export interface Panel {
  update?(change: Change): void;
  measure?(): void;
  /** The SDL loop has run a frame. */
  afterFrame?(): void;
  /** A key pressed outside a text field. Returns whether the panel took it. */
  onKey?(event: KeyboardEvent): boolean;
  /** While any panel is busy, the element's `ready` waits. */
  readonly busy?: boolean;
  destroy?(): void;
}

/** Something to step through: what goes under the picture, and the code beside it. */
export interface Walkthrough {
  view(): TemplateResult;
  solution(): TemplateResult;
}

export interface Shell {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly figure: Figure;
  readonly settings: Settings;
  readonly box: Box;
  readonly canvasView: CanvasView;
  readonly loads: Loads;
  readonly notices: Notices;
  /** The site saves this in the browser. Elsewhere it lasts as long as the element. */
  readonly store: Store;
  /** Set while a dialog covers the figure. It closes the dialog, or else goes from its second page to its first. */
  closeDialog: (() => void) | undefined;
  /** While a screen sets this, the figure is laid out as Learn is, with these steps in place of the lab's. */
  customWalkthrough: Walkthrough | undefined;
  /** Asks for a redraw, before the browser next paints. */
  update(): void;
  /** Adds a panel, which lives until the figure stops. Its first `update` is told that everything has changed. */
  mount<Kind extends Panel>(panel: Kind): Kind;
}
