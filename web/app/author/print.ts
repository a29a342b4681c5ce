// Makes the figures that have not started ready to print. Each gets an engine to start on, and one of each kind is run
// out of sight, which fetches all the code that its kind needs.
import { keyIn, readLink } from '../../core/link.js';
import { type CanvasEngine, startCanvasEngine } from '../../shell/canvas-engine.js';
import type { WaitingFigure } from '../../shell/features/print.js';
import type { Host, LiveShell } from '../../shell/live-shell.js';
import { Settings } from '../../shell/settings.js';

/** A browser has room for only so many wasm instances. Any further figures print their fallbacks. */
const MOST_ENGINES = 48;

let preparing = false;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const preloadedKinds = new Set<string>();

/** Two figures need the same code if all this is the same, whatever their inputs are. */
function kindOf({ settings }: Host, link: string): string {
  const keys = readLink(link);
  const values = Object.values(keys).join();
  const [hasNonAscii, hasRowName] = [/[^ -~\s]/.test(values), values.includes(':')];
  return [settings.language, settings.parts, hasNonAscii, hasRowName, keyIn(link, 'lab'), Object.keys(keys)].join();
}

async function runOutOfSight(host: Host, link: string, engine: CanvasEngine, Shell: typeof LiveShell): Promise<void> {
  const element = document.createElement('div');
  const { store } = host;
  const settings = new Settings(host.element, store, () => shell.figure.status.keys);
  settings.inherited = host.settings.inherited;
  const root = element.attachShadow({ mode: 'open' });
  const shell: LiveShell = new Shell({ element, root, store, settings, onUpdate() {} }, engine);
  shell.figure.open(link);
  do await sleep(10);
  while (shell.busy);
  shell.destroy();
}

/** `Shell` is an argument because the shell loads this file, so importing it would make a circle. */
export async function prepareForPrint(waiting: Map<Host, WaitingFigure>, Shell: typeof LiveShell): Promise<void> {
  if (preparing) return;
  preparing = true;
  try {
    await sleep(200);
    for (const [host, figure] of waiting) {
      if ([...waiting.values()].filter(({ engine }) => engine).length >= MOST_ENGINES) break;
      if (figure.engine) continue;
      const engine = await startCanvasEngine();
      const kind = kindOf(host, figure.link());
      if (!preloadedKinds.has(kind)) await runOutOfSight(host, figure.link(), engine, Shell);
      figure.engine = engine;
      preloadedKinds.add(kind);
    }
  } finally {
    preparing = false;
  }
}
