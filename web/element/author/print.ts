// A page that is being printed runs no more tasks, so a lazy figure must be able to start at once. Each is run once,
// unseen, which fetches every part that it needs, and is then given an instance to start on.
import { App } from '../app.js';
import { needsWhole, startMachine } from '../machine.js';
import { Settings } from '../settings.js';
import { type Waiting, waiting } from '../waiting.js';

/** A browser has room for only so many instances. Figures past these print their fallbacks. */
const MOST_SPARES = 48;

let preparing = false;

const rest = () => new Promise((resolve) => setTimeout(resolve, 60));

async function rehearse({ host, link }: Waiting): Promise<void> {
  const element = document.createElement('div');
  const { store } = host;
  const settings = new Settings(host.element, store, () => app.figure.status.keys);
  settings.inherited = host.settings.inherited;
  const root = element.attachShadow({ mode: 'open' });
  const app: App = new App({ element, root, store, settings, onUpdate() {} }, await startMachine(needsWhole(link())));
  app.figure.open(link());
  do await rest();
  while (app.busy);
  app.destroy();
}

/** A failure here is met again, and reported, when the figure really starts. */
export async function prepare(): Promise<void> {
  if (preparing) return;
  preparing = true;
  try {
    await rest();
    for (const figure of waiting) {
      if ([...waiting].filter(({ spare }) => spare).length >= MOST_SPARES) break;
      if (figure.spare) continue;
      await rehearse(figure);
      figure.spare = await startMachine(needsWhole(figure.link()));
    }
  } finally {
    preparing = false;
  }
}
