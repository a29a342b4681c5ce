// Saves each lab's figure as it changes. A figure that came in a link does not take the place of the reader's own
// until they have edited it.
import { isLab, type LabName } from '../core/labs.js';
import { withKeys } from '../core/session.js';
import type { Change, Snapshot } from '../element/figure.js';
import { savedFigure, saveFigure } from '../element/saved.js';
import type { Panel, Shell } from '../element/shell.js';

export class Keeper implements Panel {
  /** Each lab's input that came in a link, until it is edited. */
  readonly #linked = new Map<LabName, string>();

  constructor(private readonly shell: Shell) {}

  /** Where the reader last was. */
  get last(): Snapshot | undefined {
    const lab = this.shell.store.get('lab') ?? '';
    return isLab(lab) ? savedFigure(this.shell.store, lab) : undefined;
  }

  get showsLink(): boolean {
    const { lab, input } = this.shell.figure;
    return !!lab && this.#linked.get(lab) === input;
  }

  /** The present input came in a link. */
  noteLink(): void {
    const { lab, input } = this.shell.figure;
    if (lab) this.#linked.set(lab, input);
  }

  update({ state }: Change): void {
    const { figure, store } = this.shell;
    const { lab, input, touched } = figure;
    if (!state || !lab) return;
    if (!this.showsLink) this.#linked.delete(lab);
    else if (!touched || (savedFigure(store, lab)?.input ?? input) !== input) return;
    const keys = withKeys(figure.snapshot().keys, { lang: null, theme: null, controls: null, code: null });
    saveFigure(store, lab, { keys, input });
    store.set('lab', lab);
  }
}
