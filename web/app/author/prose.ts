// A link in the host's prose shows its keys while it is pointed at or focused, and sets them when pressed.

import { LAB_KEYS } from '../../core/labs.js';
import { type Changes, linkIn, readLink, removing } from '../../core/link.js';
import { Edit } from '../../generated/exports.js';
import { REDUCED_MOTION } from '../../shell/colours.js';
import type { Figure } from '../../shell/figure.js';
import type { Shell } from '../../shell/shell.js';

/** The link that each figure is previewing. */
const previewed = new WeakMap<Figure, Element>();

/** With the key `reset`, a link's keys are set on the figure as its author wrote it, and not as it is now. */
function changesOf({ hash }: HTMLAnchorElement, figure: Figure): Changes {
  const { reset, ...own } = readLink(linkIn(hash));
  if (reset === undefined || !figure.resetLink) return own;
  const now = readLink(figure.link());
  const changes = { ...removing(Object.keys(now)), ...readLink(figure.resetLink), ...own };
  // An input that stays is left out, so that it keeps its written form and does not count as a new problem.
  for (const key of ['lab', ...Object.values(LAB_KEYS).map(({ input }) => input)])
    if (changes[key] === now[key]) delete changes[key];
  return changes;
}

const replacesProblem = (changes: Changes) =>
  'lab' in changes || Object.values(LAB_KEYS).some(({ input }) => input in changes);

/** A new problem is framed afresh, as an example is. */
function apply(figure: Figure, changes: Changes, how: Edit): void {
  figure.change(
    (session) => session.edit(replacesProblem(changes) ? { view: null, ...changes } : changes, how),
    'link',
  );
}

function preview(figure: Figure, link: HTMLAnchorElement): void {
  figure.endEdit();
  const { keys: before } = figure.status;
  const { lab } = figure;
  const { keys, input } = figure.snapshot();
  const restore = () => {
    const added = Object.keys(figure.status.keys).map((key) => [key, null]);
    // An edit lets the camera glide back, where opening the old link would make it jump.
    if (figure.lab === lab && figure.input === input)
      figure.change((session) => session.edit({ ...Object.fromEntries(added), ...before }, Edit.byProgram), 'link');
    else figure.change((session) => session.open(keys, input), 'link');
  };
  if (!figure.solved) return;
  figure.startPreview(restore);
  previewed.set(figure, link);
  apply(figure, changesOf(link, figure), Edit.byPreview);
}

/**
 * Scrolls no further than it takes to show what a link has changed. A new problem changes every part. Any other key
 * changes the picture and the words under it, and a step also changes the code, which is shown too if all of it fits.
 */
function bringIntoSight({ root, element }: Pick<Shell, 'root' | 'element'>, changes: Changes): void {
  const widest = replacesProblem(changes) || 'step' in changes ? '.screen, .main, .picture' : '.main, .picture';
  const parts = [...root.querySelectorAll(widest)].filter((part) => part.clientHeight > 0);
  const changed = parts.find((part) => part.clientHeight <= innerHeight) ?? parts.at(-1) ?? element;
  const behavior = matchMedia(REDUCED_MOTION).matches ? 'auto' : 'smooth';
  changed.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior });
}

export function followProseLink(
  shell: Pick<Shell, 'figure' | 'root' | 'element'>,
  link: HTMLAnchorElement,
  event: Event,
): void {
  const { figure } = shell;
  const showing = figure.previewing && previewed.get(figure) === link;
  // A finger cannot point without pressing.
  if ((event as PointerEvent).pointerType === 'touch' && event.type !== 'click') return;
  if (event.type === 'click') {
    figure.endEdit();
    const changes = changesOf(link, figure);
    apply(figure, changes, Edit.byUser);
    // The parts are laid out anew before the next frame.
    requestAnimationFrame(() => bringIntoSight(shell, changes));
  } else if (event.type.endsWith('out')) {
    if (showing) figure.endPreview();
  } else if (!showing) preview(figure, link);
}
