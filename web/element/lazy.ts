// The parts that load when they are first needed. Each is fetched once for all the figures on a page.
import type { Engine } from '../core/engine.js';

let whole: Engine | undefined;

export const wholeEngine = (): Engine => whole as Engine;

async function withWhole<Part>(part: Promise<Part>): Promise<Part> {
  whole ??= await (await import('../core/whole-binary.js')).startWhole();
  return part;
}

const loaders = {
  full: () => import('./full/page.js'),
  walk: () => import('./walk/walk.js'),
  check: () => withWhole(import('./check/panel.js')),
  share: () => withWhole(import('./share/dialog.js')),
};

export type PartName = keyof typeof loaders;
export type Parts = { [Name in PartName]?: Awaited<ReturnType<(typeof loaders)[Name]>> };

export const parts: Parts = {};

export async function loadPart(name: PartName): Promise<void> {
  Object.assign(parts, { [name]: await loaders[name]() });
}

const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets are shared between figures, and need no `style-src` in a content security policy. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
