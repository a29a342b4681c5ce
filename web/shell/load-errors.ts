// Says that something has not loaded, and what the reader can do about it.
import { html, nothing, type TemplateResult } from 'lit-html';
import { refreshScript } from '../core/deploy.js';
import { button, icons } from './controls.js';
import { ownPageOf } from './hooks.js';
import type { Loader, LoadProblem } from './loads.js';
import type { Settings } from './settings.js';
import type { Markup, Shell } from './shell.js';

/** Without a way to try again, the message says to reload the page. */
export const loadError = ({ text }: Settings, retry?: () => void, what = text.notLoaded): TemplateResult =>
  html`<div class="failure">
    <p class="error" role="alert">${what}${retry ? '' : ` ${text.reloadPage}`}</p>
    ${retry ? button(text.retry, retry, { class: 'primary' }) : nothing}
  </div>`;

/** Only a reload brings a script that has failed. An element may reload our own pages, but never its host's. */
export function reloaderFor(
  element: HTMLElement & { link?: string },
  onOffline?: () => void,
): (() => void) | undefined {
  if (!ownPageOf(element)) return undefined;
  return async () => {
    // Without a connection, a reload would put the browser's error page in the place of the reader's figure.
    if (!(await refreshScript())) return onOffline?.();
    // An iframe does not keep its address up to date, as the site does.
    if (ownPageOf(element) === 'embed' && element.link) history.replaceState(null, '', `#${element.link}`);
    location.reload();
  };
}

type Needs = Pick<Shell, 'element' | 'loads' | 'settings' | 'update'>;

/** The problems whose Retry has found no connection. */
const offline = new WeakSet<LoadProblem>();

function scriptError(shell: Needs, problem: LoadProblem): TemplateResult {
  const { text } = shell.settings;
  const reload = reloaderFor(shell.element, () => {
    offline.add(problem);
    shell.update();
  });
  const cause = problem.kind === 'stalled' ? text.stalled : text.notLoaded;
  return loadError(shell.settings, reload, offline.has(problem) ? text.offline : cause);
}

/** The styles show this only if the load is slow. */
export const loading = ({ text }: Settings): TemplateResult =>
  html`<p class="loading" role="status">${text.loading}</p>`;

/** Stands in for a panel that is wanted and has not come. */
export function pending(shell: Needs, load: Loader<unknown>): TemplateResult {
  const problem = shell.loads.problem(load);
  return problem ? scriptError(shell, problem) : loading(shell.settings);
}

/** A bar under the figure, for a load that has no panel of its own. The styles hide it while a panel shows an error. */
export class LoadErrorBar {
  #dismissed: LoadProblem | undefined;

  constructor(private readonly shell: Needs) {}

  view(): Markup {
    const { loads, settings } = this.shell;
    const problem = loads.latestProblem;
    if (!problem || problem === this.#dismissed) return nothing;
    const dismiss = () => {
      this.#dismissed = problem;
      this.shell.update();
    };
    return html`<div class="lost">${scriptError(this.shell, problem)}${button(settings.text.close, dismiss, { icon: icons.close })}</div>`;
  }
}
