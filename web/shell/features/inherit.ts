// The host page's language and theme, for the attribute `inherit`.
import { toRgb } from '../colours.js';
import { DARK, isOn, type Settings } from '../settings.js';

export interface Inherited {
  lang?: string;
  theme?: 'light' | 'dark';
}

/** The element and its ancestors, through slots and shadow roots. */
function selfAndAncestors(element: Element | null | undefined): Element[] {
  if (!element) return [];
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [element, ...selfAndAncestors(parent)];
}

function themeOf(element: Element): Inherited['theme'] {
  const { colorScheme } = getComputedStyle(element);
  const [light, dark] = [colorScheme.includes('light'), colorScheme.includes('dark')];
  if (light !== dark) return dark ? 'dark' : 'light';
  const backgrounds = selfAndAncestors(element).map((ancestor) =>
    toRgb(getComputedStyle(ancestor).backgroundColor, 0.5),
  );
  const rgb = backgrounds.find((colour) => colour >= 0);
  // With no background of its own, a page that offers both schemes follows the reader, and any other is white.
  if (rgb === undefined) return light ? undefined : 'light';
  // The weights approximate brightness, from 0 to 2550.
  return 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255) < 1280 ? 'dark' : 'light';
}

const inheritedBy = (element: Element): Inherited => ({
  lang: selfAndAncestors(element)
    .map((ancestor) => ancestor.getAttribute('lang'))
    .find(Boolean) as string | undefined,
  theme: themeOf(element),
});

/** A page's theme switch sets an attribute on an ancestor, whose colours may then change through a transition. */
function watchHost(element: Element, onChange: () => void, signal: AbortSignal): void {
  const ancestors = selfAndAncestors(element);
  const observer = new MutationObserver(onChange);
  for (const ancestor of ancestors) observer.observe(ancestor, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener('transitionend', ({ target }) => ancestors.includes(target as Element) && onChange(), { signal });
  matchMedia(DARK).addEventListener('change', onChange, { signal });
}

/** Keeps `settings.inherited` up to date until the signal aborts. */
export function inheritFromHost(element: Element, settings: Settings, onChange: () => void, signal: AbortSignal): void {
  const inherits = isOn(element, 'inherit');
  const read = () => {
    const now = inherits ? inheritedBy(element) : {};
    if (JSON.stringify(now) === JSON.stringify(settings.inherited)) return;
    settings.inherited = now;
    onChange();
  };
  read();
  if (inherits) watchHost(element, read, signal);
}
