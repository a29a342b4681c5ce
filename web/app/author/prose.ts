// A link in the host's prose shows its keys while it is pointed at or focused, and sets them when pressed.

import { LAB_KEYS } from '../../core/labs.js';
import { type Changes, linkIn, readLink } from '../../core/link.js';
import { Edit } from '../../generated/exports.js';
import { REDUCED_MOTION } from '../../shell/colours.js';
import type { Figure } from '../../shell/figure.js';
import type { Shell } from '../../shell/shell.js';

/** The link that each figure is previewing. */
const previewed = new WeakMap<Figure, Element>();

const changesOf = ({ hash }: HTMLAnchorElement) => readLink(linkIn(hash));

/** A new problem is framed afresh, as an example is. */
function apply(figure: Figure, changes: Changes, how: Edit): void {
  const replaces = 'lab' in changes || Object.values(LAB_KEYS).some(({ input }) => input in changes);
  figure.change((session) => session.edit(replaces ? { view: null, ...changes } : changes, how), 'link');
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
      figure.change((session) => session.edit({ ...Object.fromEntries(added), ...before }, Edit.byProgram));
    else figure.change((session) => session.open(keys, input));
  };
  if (!figure.solved) return;
  figure.startPreview(restore);
  previewed.set(figure, link);
  apply(figure, changesOf(link), Edit.byPreview);
}

function bringIntoSight(element: Element): void {
  const { top, bottom, height } = element.getBoundingClientRect();
  if (Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) * 0.6) return;
  element.scrollIntoView({ block: 'nearest', behavior: matchMedia(REDUCED_MOTION).matches ? 'auto' : 'smooth' });
}

export function followProseLink(
  { figure, element }: Pick<Shell, 'figure' | 'element'>,
  link: HTMLAnchorElement,
  event: Event,
): void {
  const showing = figure.previewing && previewed.get(figure) === link;
  // A finger cannot point without pressing.
  if ((event as PointerEvent).pointerType === 'touch' && event.type !== 'click') return;
  if (event.type === 'click') {
    figure.endEdit();
    apply(figure, changesOf(link), Edit.byUser);
    bringIntoSight(element);
  } else if (event.type.endsWith('out')) {
    if (showing) figure.endPreview();
  } else if (!showing) preview(figure, link);
}
