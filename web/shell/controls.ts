// Buttons, icons and the slider.
import { html, nothing, svg, type TemplateResult } from 'lit-html';

/** Strokes in a box of 20 × 20. */
export const icons = {
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  zoomIn: 'M8.5 3a5.5 5.5 0 1 0 .01 0M12.5 12.5L17 17M6 8.5h5M8.5 6v5',
  zoomOut: 'M8.5 3a5.5 5.5 0 1 0 .01 0M12.5 12.5L17 17M6 8.5h5',
  fit: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M8 8h4v4H8z',
  screen: 'M12 3h5v5M8 17H3v-5M17 3l-5.5 5.5M3 17l5.5-5.5',
  pencil: 'M3 17l1-4 9-9 3 3-9 9zM11.5 5.5l3 3',
  reset: 'M4 4v4h4M4.5 8A6 6 0 1 1 4 11',
  previous: 'M12 5l-5 5 5 5',
  next: 'M8 5l5 5-5 5',
  play: 'M6 4v12l10-6z',
  close: 'M5 5l10 10M15 5L5 15',
};

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true">${svg`<path d=${path}/>`}</svg>`;

interface ButtonOptions {
  /** A button with an icon shows its label only as a tooltip, unless `labelled` is set. */
  icon?: string;
  labelled?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  class?: string;
}

/** A disabled button stays focusable, so that reaching the last step by keyboard does not drop the focus. */
export function button(
  label: string,
  onClick: (event: MouseEvent) => void,
  options: ButtonOptions = {},
): TemplateResult {
  const bare = options.icon && !options.labelled;
  return html`<button
    type="button"
    class="${bare ? 'icon' : ''} ${options.class ?? ''}"
    title=${bare ? label : nothing}
    aria-label=${options.icon ? label : nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-disabled=${options.disabled ? 'true' : nothing}
    @click=${(event: MouseEvent) => options.disabled || onClick(event)}
  >${options.icon ? icon(options.icon) : nothing}${bare ? nothing : html`<span>${label}</span>`}</button>`;
}

/** Where a finger came down on a slider, until it is known to be sliding and not scrolling the page. */
const undecided = new WeakMap<HTMLInputElement, number>();

/** A slider from `least` to `most`, which may be too large for a JavaScript number. */
export function slider(
  label: string,
  value: bigint,
  least: bigint,
  most: bigint,
  onInput: (value: bigint) => void,
  spoken = `${value} / ${most}`,
): TemplateResult {
  const span = most > least ? most - least : 1n;
  const notches = span < 1_000_000n ? span : 1_000_000n;
  const notch = String(((value - least) * notches + span - 1n) / span);
  const onSlide = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (!undecided.has(input)) onInput(least + (BigInt(input.value) * span) / notches);
  };
  const onPointer = (event: PointerEvent) => {
    const { type, pointerType, clientX } = event;
    const input = event.target as HTMLInputElement;
    if (type === 'pointerdown' && pointerType === 'touch') undecided.set(input, clientX);
    else if (type === 'pointercancel') input.value = notch;
    else if (
      (type === 'pointerup' || Math.abs(clientX - (undecided.get(input) ?? 0)) > 12) &&
      undecided.delete(input) &&
      input.value !== notch
    )
      onSlide(event);
  };
  // A notch may be many steps, but an arrow key is always one.
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1n, ArrowDown: -1n, ArrowRight: 1n, ArrowUp: 1n }[event.key];
    if (!step) return;
    event.preventDefault();
    if (value + step >= least && value + step <= most) onInput(value + step);
  };
  return html`<input
    type="range"
    aria-label=${label}
    aria-valuetext=${spoken}
    min="0"
    max=${notches}
    .value=${notch}
    ?disabled=${most <= least}
    @input=${onSlide}
    @keydown=${onKey}
    @pointerdown=${onPointer}
    @pointermove=${onPointer}
    @pointerup=${onPointer}
    @pointercancel=${onPointer}
  />`;
}

/** Sets only the attributes that differ, since setting the others would restyle the page on every frame of a drag. */
export function keepAttributes(element: Element, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
