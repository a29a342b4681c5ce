// Saves each lab's figure as it changes. Only an edit replaces the saved input. Opening a link, going Back, or
// panning in a tab that shows an older input does not.

import { isLab, type LabName } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import type { Change, Snapshot } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { savedFigure, saveFigure } from '../page/saved-figure.js';

export class Autosave implements Panel {
  #shown: { lab?: LabName; input?: string } = {};

  constructor(private readonly shell: Pick<Shell, 'figure' | 'store'>) {}

  /** The saved figure of the lab that the reader last used. */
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
    // The saved input was not on screen, so Undo could not bring it back after this edit.
    if (saved && saved.input !== input && saved.input !== before.input) saveFigure(store, lab, saved, 'earlier');
    const keys = withKeys(figure.snapshot().keys, { lang: null, theme: null, controls: null, code: null });
    saveFigure(store, lab, { keys, input });
    store.set('lab', lab);
  }
}
