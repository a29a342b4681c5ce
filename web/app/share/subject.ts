// Which figure Share's choices are about. They follow a figure through its author's edits, and not to another figure.
// This runs while Share itself has not loaded, so it is apart from draft.ts.
import { LAB_KEYS, type LabName } from '../../core/labs.js';
import { onlyKeys } from '../../core/link.js';
import type { Change, Figure } from '../../shell/figure.js';
import type { Panel, Shell } from '../../shell/shell.js';

/** This much of a long input is enough to tell it from another, and the store has no room for a whole second copy. */
const ABOUT_LENGTH = 2000;

export function subjectOf(figure: Figure, lab: LabName): string {
  const { input, options } = LAB_KEYS[lab];
  return onlyKeys(figure.link(), [input, ...options]).slice(0, ABOUT_LENGTH);
}

/** The lab's saved choices, of which any may be absent. */
export function savedChoices(store: Shell['store'], lab: LabName): { about?: string } {
  try {
    return { ...JSON.parse(store.get(`${lab}.sharing`) ?? '{}') };
  } catch {
    return {};
  }
}

export class SubjectFollower implements Panel {
  /** The subject at the last update. It is not worked out while there are no choices to keep. */
  #subject: string | undefined;

  constructor(private readonly shell: Pick<Shell, 'figure' | 'store'>) {}

  update({ model, source }: Change): void {
    const { figure, store } = this.shell;
    const { lab } = figure;
    const before = this.#subject;
    if (figure.previewing || (before !== undefined && !model)) return;
    this.#subject = lab && store.get(`${lab}.sharing`) ? subjectOf(figure, lab) : undefined;
    if (!lab || before === undefined || before === this.#subject || source === 'example' || source === 'link') return;
    const saved = savedChoices(store, lab);
    if (saved.about === before) store.set(`${lab}.sharing`, JSON.stringify({ ...saved, about: this.#subject }));
  }
}
