// Moving between labs and screens. Each lab is found again as it was left.

import type { LabName } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import type { Change, Snapshot } from '../../shell/figure.js';
import { type Mode, modesOf } from '../../shell/settings.js';
import type { Panel, Shell } from '../../shell/shell.js';
import { savedFigure } from '../history/recorder.js';
import { startOfLearn } from '../learn/start.js';
import { pageWords } from './words.js';

export class Navigator implements Panel {
  /** The figure of each lab that the reader left by pressing another lab's tab. Other labs come from the store. */
  readonly #figures = new Map<LabName, Snapshot>();
  /** The step at which each lab's walkthrough was left, while its problem is the same. */
  readonly #steps = new Map<LabName, { step: string; input: string }>();

  constructor(private readonly shell: Pick<Shell, 'figure' | 'settings' | 'notices' | 'store'>) {}

  update({ state }: Change): void {
    const { figure } = this.shell;
    const { lab, status, input } = figure;
    if (!lab || !state) return;
    this.#figures.delete(lab);
    if (status.step && status.keys.step) this.#steps.set(lab, { step: status.keys.step, input });
  }

  showScreen(mode: Mode): void {
    const { figure, settings, notices } = this.shell;
    if (mode === settings.mode) return;
    if (figure.status.task?.locked) {
      notices.tell(pageWords[settings.language].locked, 3);
      return;
    }
    if (mode !== 'learn') {
      figure.edit({ step: null, mode: mode === 'explore' ? null : mode });
      return;
    }
    const left = figure.lab && this.#steps.get(figure.lab);
    const [chapter, k] = (left?.input === figure.input ? left.step : '').split('.');
    const exists = figure.session
      .chapters()
      .some(({ name, length }) => name === chapter && BigInt(length) >= BigInt(k ?? 1));
    figure.edit({ ...(exists ? { step: `${chapter}.${k}` } : startOfLearn(figure)), mode: null });
  }

  /** Shows `chosen`, or else the lab as it was left. The screen, language, theme and a hidden answer stay as they are. */
  showLab(lab: LabName, chosen?: Snapshot): void {
    const { figure, settings, store } = this.shell;
    if (lab === figure.lab && !chosen) return;
    const { mode = 'explore' } = settings;
    const { revealed } = figure;
    const { lang = null, theme = null, controls = null } = figure.status.keys;
    // A link's program stays in the editor when only the figure is replaced.
    const code = (lab === figure.lab && figure.status.keys.code) || null;
    if (figure.lab) this.#figures.set(figure.lab, figure.snapshot());
    const known = chosen ?? this.#figures.get(lab) ?? savedFigure(store, lab);
    if (known) figure.restore({ ...known, keys: withKeys(known.keys, { lang, theme, controls, code, mode: null }) });
    else if (figure.lab) figure.edit({ lab, mode: null });
    else figure.open(withKeys('', { lab, lang, theme, controls }));
    figure.reveal(revealed);
    this.showScreen(modesOf(lab).includes(mode) ? mode : 'explore');
  }
}
