// The host page's language and theme, for the attribute `inherit`.
import { toRgb } from './colours.js';

export interface Inherited {
  lang?: string;
  theme?: 'light' | 'dark';
}

/** The element and all that holds it, through slots and shadow roots. */
function lineage(element: Element | null | undefined): Element[] {
  if (!element) return [];
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [element, ...lineage(parent)];
}

function themeOf(element: Element): Inherited['theme'] {
  const { colorScheme } = getComputedStyle(element);
  const [light, dark] = [colorScheme.includes('light'), colorScheme.includes('dark')];
  if (light !== dark) return dark ? 'dark' : 'light';
  const backgrounds = lineage(element).map((holder) => toRgb(getComputedStyle(holder).backgroundColor, 0.5));
  const rgb = backgrounds.find((colour) => colour >= 0);
  // With no background of its own, a page that offers both schemes follows the reader, and any other is white.
  if (rgb === undefined) return light ? undefined : 'light';
  return 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255) < 1280 ? 'dark' : 'light';
}

export const inheritedBy = (element: Element): Inherited => ({
  lang: lineage(element)
    .map((holder) => holder.getAttribute('lang'))
    .find(Boolean) as string | undefined,
  theme: themeOf(element),
});

/** A switch sets an attribute somewhere above, and its colours may then take a transition to arrive. */
export function watchHost(element: Element, onChange: () => void, signal: AbortSignal): void {
  const holders = lineage(element);
  const observer = new MutationObserver(onChange);
  for (const holder of holders) observer.observe(holder, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener('transitionend', ({ target }) => holders.includes(target as Element) && onChange(), { signal });
}
