// A page that is being printed runs no more tasks, so a lazy figure must be able to start at once. One of each kind is
// run unseen, which fetches every part that it needs, and each is given an instance to start on.
import { App } from '../app.js';
import { type Machine, startMachine } from '../machine.js';
import { Settings } from '../settings.js';
import { type Waiting, waiting } from '../waiting.js';

/** A browser has room for only so many instances. Figures past these print their fallbacks. */
const MOST_SPARES = 48;

let preparing = false;

const rest = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Figures of one lab that have the same keys, with or without a foreign script or a label, need the same parts. */
const rehearsed = new Set<string>();
const kindOf = ({ host, link }: Waiting) =>
  [
    host.settings.language,
    host.settings.parts,
    /%[c-f]|[^ -~]/i.test(link()),
    /:|%3a/i.test(link()),
    link().replace(/(&|^)(?!lab=)(\w+)=[^&]*/g, '&$2'),
  ].join();

/** Returns an instance that will do: the figure may turn out to need the whole binary. */
async function rehearse({ host, link }: Waiting, machine: Machine): Promise<Machine> {
  const element = document.createElement('div');
  const { store } = host;
  const settings = new Settings(host.element, store, () => app.figure.status.keys);
  settings.inherited = host.settings.inherited;
  const root = element.attachShadow({ mode: 'open' });
  const app: App = new App({ element, root, store, settings, onUpdate() {} }, machine);
  app.figure.open(link());
  do await rest(10);
  while (app.busy);
  app.destroy();
  return app.figure.whole === machine.whole ? machine : startMachine();
}

/** A failure here is met again, and reported, when the figure really starts. */
export async function prepare(): Promise<void> {
  if (preparing) return;
  preparing = true;
  try {
    await rest(200);
    for (const figure of waiting) {
      if ([...waiting].filter(({ spare }) => spare).length >= MOST_SPARES) break;
      if (figure.spare) continue;
      const machine = await startMachine(figure.link());
      figure.spare = rehearsed.has(kindOf(figure)) ? machine : await rehearse(figure, machine);
      rehearsed.add(kindOf(figure));
    }
  } finally {
    preparing = false;
  }
}
