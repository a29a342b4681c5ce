// A page that is being printed runs no more tasks, so a lazy figure must be able to start at once. One of each kind is
// run unseen, which fetches every part that it needs, and each is given an instance to start on.
import { keyIn, readLink } from '../../core/link.js';
import type { App, Host } from '../../shell/app.js';
import { type CanvasEngine, startCanvasEngine } from '../../shell/canvas-engine.js';
import { Settings } from '../../shell/settings.js';
import { type Waiting, waiting } from '../../shell/waiting.js';

/** A browser has room for only so many instances. Figures past these print their fallbacks. */
const MOST_SPARES = 48;

type StartApp = (host: Host, canvasEngine: CanvasEngine) => App;

let preparing = false;

const rest = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Figures of one lab that have the same keys, with or without a foreign script or a label, need the same parts. */
const rehearsed = new Set<string>();
const valuesIn = (link: string) => Object.values(readLink(link)).join();
const kindOf = ({ host, link }: Waiting) =>
  [
    host.settings.language,
    host.settings.parts,
    /[^ -~\s]/.test(valuesIn(link())),
    valuesIn(link()).includes(':'),
    keyIn(link(), 'lab'),
    Object.keys(readLink(link())),
  ].join();

async function rehearse({ host, link }: Waiting, canvasEngine: CanvasEngine, startApp: StartApp): Promise<void> {
  const element = document.createElement('div');
  const { store } = host;
  const settings = new Settings(host.element, store, () => app.figure.status.keys);
  settings.inherited = host.settings.inherited;
  const root = element.attachShadow({ mode: 'open' });
  const app: App = startApp({ element, root, store, settings, onUpdate() {} }, canvasEngine);
  app.figure.open(link());
  do await rest(10);
  while (app.busy);
  app.destroy();
}

/** A failure here is met again, and reported, when the figure really starts. */
export async function prepare(startApp: StartApp): Promise<void> {
  if (preparing) return;
  preparing = true;
  try {
    await rest(200);
    for (const figure of waiting) {
      if ([...waiting].filter(({ spare }) => spare).length >= MOST_SPARES) break;
      if (figure.spare) continue;
      const canvasEngine = await startCanvasEngine();
      if (!rehearsed.has(kindOf(figure))) await rehearse(figure, canvasEngine, startApp);
      figure.spare = canvasEngine;
      rehearsed.add(kindOf(figure));
    }
  } finally {
    preparing = false;
  }
}
