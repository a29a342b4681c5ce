// Saves each lab's figure as it changes. Only an edit replaces the saved input: not a link, not Back, and not a pan in
// a tab that shows an older one.

import { isLab, type LabName } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import type { Change, Snapshot } from '../../shell/figure.js';
import { savedFigure, saveFigure } from '../../shell/saved.js';
import type { Panel, Shell } from '../../shell/shell.js';

export class Autosave implements Panel {
  #shown: { lab?: LabName; input?: string } = {};

  constructor(private readonly shell: Shell) {}

  /** Where the reader last was. */
  get last(): Snapshot | undefined {
    const lab = this.shell.store.get('lab') ?? '';
    return isLab(lab) ? savedFigure(this.shell.store, lab) : undefined;
  }

  /** The present figure came from the address or the history, and so is no edit. */
  noteArrival(): void {
    this.#shown = {};
  }

  update({ state }: Change): void {
    const { figure, store } = this.shell;
    const { lab, input } = figure;
    const before = this.#shown;
    this.#shown = { lab, input };
    if (!state || !lab) return;
    const saved = savedFigure(store, lab);
    const edited = before.lab === lab && before.input !== input;
    if (!edited && (saved ? saved.input !== input : figure.errors.length > 0)) return;
    // What this edit replaces was not on screen, so Undo would not bring it back.
    if (saved && saved.input !== input && saved.input !== before.input) saveFigure(store, lab, saved, 'earlier');
    const keys = withKeys(figure.snapshot().keys, { lang: null, theme: null, controls: null, code: null });
    saveFigure(store, lab, { keys, input });
    store.set('lab', lab);
  }
}
