// A second figure, inside the dialog: the very element that a reader gets.

import { LAB_KEYS, type LabName } from '../../core/labs.js';
import { type Lettering, letteringOf } from '../../core/lettering.js';
import { type Changes, readLink } from '../../core/link.js';
import { Edit } from '../../generated/exports.js';
import { keepAttributes } from '../../shell/controls.js';
import type { Figure } from '../../shell/figure.js';
import { hooks } from '../../shell/hooks.js';
import type { Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';

/** The keys that say what a figure shows, and not how it is laid out or shared. */
function contentOf(figure: Figure, lab: LabName): Changes {
  const { input, options, picks, styles } = LAB_KEYS[lab];
  const pairs = readLink(figure.link());
  const keys = [input, ...options, ...picks, ...styles, 'view', 'step', 'marks', 'clip'];
  return Object.fromEntries(keys.map((key) => [key, pairs[key] ?? null]));
}

export class InnerFigure {
  readonly element = document.createElement('lattice-lab');
  /** Set once the inner figure has started. */
  shell: Shell | undefined;
  /** It tells which labels found no room in the figure as it is shown here. */
  lettering: Lettering | undefined;
  #link: string | undefined;

  /** `unwanted` selects the buttons that make no sense here. */
  constructor(
    private readonly outer: Pick<Shell, 'figure' | 'settings'>,
    unwanted: string,
    onUpdate: (inner: Shell) => void,
  ) {
    this.element.setAttribute('loading', 'eager');
    hooks.set(this.element, {
      start: (inner) => {
        this.shell = inner;
        adoptStyles(inner.root, `.app ${unwanted} { display: none }`);
        inner.mount({
          update: () => {
            const { engine, session, status } = inner.figure;
            this.lettering = status.keys.marks ? letteringOf(engine, session.pointer) : undefined;
            onUpdate(inner);
          },
          destroy: () => {
            this.shell = undefined;
          },
        });
      },
    });
  }

  /** The dialog's language and theme apply where the link is silent. */
  show(link: string): void {
    const { language, theme } = this.outer.settings;
    keepAttributes(this.element, { lang: language, theme });
    if (link !== this.#link) this.element.link = this.#link = link;
  }

  /** Makes the author's own figure what this one has become. */
  handOver(): void {
    const { figure } = this.outer;
    const inner = this.shell?.figure;
    if (!inner || !figure.lab || inner.lab !== figure.lab || inner.errors.length > 0) return;
    const [own, content] = [contentOf(figure, figure.lab), contentOf(inner, figure.lab)];
    if (JSON.stringify(own) === JSON.stringify(content)) return;
    // An unchanged input is left out of the edit, so that it keeps the form in which the author wrote it.
    const { input } = LAB_KEYS[figure.lab];
    if (own[input] === content[input]) delete content[input];
    figure.edit(content, Edit.byProgram);
  }
}
