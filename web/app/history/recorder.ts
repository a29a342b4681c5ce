// Tells History what becomes of the figure. Programs and outputs are told by the Debug screen.

import type { LabName } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import type { Change, Snapshot, Source } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';
import type { Store } from '../../shell/store.js';
import { entriesOf, marksOf, type Work } from './entries.js';
import { History, type Manner } from './history.js';

export type HistoryShell = Pick<Shell, 'figure' | 'mount' | 'settings' | 'store'>;

export const snapshotOf = ({ keys = '', text }: Work): Snapshot => ({ keys, input: text });

/** The language, the theme and the layout belong to the page, and a link's program is not the figure's. */
export const workOf = ({ keys, input }: Snapshot): Work => ({
  keys: withKeys(keys, { lang: null, theme: null, controls: null, code: null }),
  text: input,
});

/** The figure that a lab opens on, if anything has been saved. */
export function savedFigure(store: Store, lab: LabName): Snapshot | undefined {
  const [newest] = entriesOf(store, lab, 'figure');
  return newest && snapshotOf(newest);
}

function mannerOf(source: Source, replaced: boolean, sameText: boolean): Manner {
  if (replaced || source === 'overwrite') return 'whole';
  if (sameText) return 'mark';
  return source === 'pointer' ? 'drag' : 'edit';
}

class Recorder implements Panel {
  readonly history;
  #last: { lab: LabName; text: string; content: string } | undefined;
  #screen = '';
  /** The figures that examples and links have brought. Undo may return to one, which does not make it the reader's. */
  readonly #brought = new Set<string>();

  constructor(private readonly shell: HistoryShell) {
    this.history = new History(shell.store);
  }

  update({ state, source, replaced }: Change): void {
    const { figure, settings, store } = this.shell;
    const { history } = this;
    const { lab } = figure;
    const screen = `${lab} ${settings.mode}`;
    if (screen !== this.#screen) history.endRuns();
    this.#screen = screen;
    if (!lab) this.#last = undefined;
    if (!state || !lab || figure.previewing) return;
    const work = workOf(figure.snapshot());
    const content = `${marksOf(lab, work)}\n${work.text}`;
    const from: Source = this.#last?.lab === lab ? source : 'link';
    const changed = content !== this.#last?.content;
    const manner = mannerOf(from, replaced, work.text === this.#last?.text);
    this.#last = { lab, text: work.text, content };
    if (from === 'link' || from === 'example') this.#brought.add(content);

    if (from === 'link') this.#visit(lab, work);
    else if (from === 'example' || (from === 'undo' && changed && this.#brought.has(content)))
      history.show(lab, 'figure', work);
    else if (changed) history.enter(lab, 'figure', work, manner);
    if (history.amend(lab, 'figure', { keys: work.keys })) store.set('lab', lab);
  }

  /** A link does not replace what is saved, but a lab that has nothing saved is found again as the link had it. */
  #visit(lab: LabName, work: Work): void {
    const { figure, store } = this.shell;
    if (figure.errors.length === 0 && !savedFigure(store, lab)) this.history.show(lab, 'figure', work);
    else this.history.visit(lab, 'figure', work);
  }
}

const recorders = new WeakMap<HistoryShell, Recorder>();

/** A running figure has one History, which records it from the first call on. */
export function historyOf(shell: HistoryShell): History {
  const recorder = recorders.get(shell) ?? shell.mount(new Recorder(shell));
  recorders.set(shell, recorder);
  return recorder.history;
}
