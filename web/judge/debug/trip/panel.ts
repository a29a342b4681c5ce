// The round trip: the learner's program goes out with the test inputs added, and what it prints comes back.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { LANGUAGE_NAMES } from '../../../app/code/languages.js';
import type { Engine } from '../../../core/engine.js';
import type { LabName } from '../../../core/labs.js';
import type { Both } from '../../../core/words.js';
import type { CodeLanguage } from '../../../labs/languages.js';
import { button } from '../../../shell/controls.js';
import { download } from '../../../shell/files.js';
import { loadError } from '../../../shell/load-errors.js';
import type { Markup, Panel, Shell } from '../../../shell/shell.js';
import { adoptStyles } from '../../../shell/styles/adopt.js';
import { NoVerdict } from '../../run/runner.js';
import type { Trip } from '../../run/trip/program.js';
import type { Judgement } from '../../search/judgement.js';
import { finishTrip, startTrip } from '../../search/round-trip.js';
import styles from './panel.css';
import { tripText } from './text.js';

interface TripRequest {
  lab: LabName;
  language: CodeLanguage;
  source: string;
}

export class RoundTrip implements Panel {
  #request: TripRequest | undefined;
  #trip: Trip | undefined;
  #console = '';
  #job: AbortController | undefined;
  /** Why there is no program, or no verdict; or else that a part did not load. */
  #misfit: Both<string> | 'failed' | undefined;
  #showsMisfit = false;

  constructor(
    private readonly shell: Pick<Shell, 'notices' | 'root' | 'settings' | 'update'>,
    private readonly engine: Engine,
    private readonly onOutcome: (outcome: Judgement) => void,
  ) {
    adoptStyles(shell.root, styles);
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  open(request: TripRequest): void {
    const keys = ['lab', 'language', 'source'] as const;
    if (keys.some((key) => request[key] !== this.#request?.[key])) this.#trip = undefined;
    this.#request = request;
    this.take('');
  }

  /** A pasted console. */
  take(text: string): void {
    this.#console = text;
    this.#work();
  }

  /** On a phone the reason would be under the keyboard, or below the screen. */
  measure(): void {
    if (this.#showsMisfit) this.shell.root.querySelector('.trip .misfit')?.scrollIntoView({ block: 'nearest' });
    this.#showsMisfit = false;
  }

  destroy(): void {
    this.#job?.abort();
  }

  view(): TemplateResult {
    const text = tripText[this.shell.settings.language];
    const language = this.#request && LANGUAGE_NAMES[this.#request.language];
    return html`<div class="trip">
      <h2>${text.title(language ?? '')}</h2>
      ${this.#trip ? this.#steps(this.#trip) : nothing}${this.#state()}
    </div>`;
  }

  #steps({ text: code, fileName, cases, program }: Trip): TemplateResult {
    const { settings, notices } = this.shell;
    const text = tripText[settings.language];
    const onInput = ({ target }: Event) => this.take((target as HTMLTextAreaElement).value);
    // A second console takes the first one's place.
    const onPaste = ({ target }: Event) => (target as HTMLTextAreaElement).select();
    return html`<ol>
      <li>${text.take(cases.length)}
        <div class="ways">
          ${button(text.copy, () => notices.copy(code), { class: 'primary' })}${button(text.save, () => download(code, fileName))}
        </div>
      </li>
      <li>${program.calling === 'solution' ? text.runSolution : text.run} ${/^c/.test(program.language) ? text.posix : ''}</li>
      <li>${text.paste}
        <textarea aria-label=${text.console} placeholder="@lattice-lab:…" spellcheck="false" autocapitalize="off"
          .value=${live(this.#console)} @paste=${onPaste} @input=${onInput}></textarea>
      </li>
    </ol>`;
  }

  #state(): Markup {
    const { settings } = this.shell;
    const text = tripText[settings.language];
    if (this.#job) return html`<p class="note">${this.#trip ? text.reading : text.preparing}</p>`;
    if (this.#misfit === 'failed') return loadError(settings, () => this.#work());
    return this.#misfit ? html`<p class="misfit" role="alert">${this.#misfit[settings.language]}</p>` : nothing;
  }

  async #work(): Promise<void> {
    const request = this.#request;
    if (!request) return;
    this.#job?.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#misfit = undefined;
    this.shell.update();
    let outcome: Judgement | undefined;
    try {
      const started = this.#trip ?? (await startTrip(this.engine, request.lab, request, { signal }));
      signal.throwIfAborted();
      if ('verdict' in started) outcome = started;
      else this.#trip = started;
      if (this.#trip && this.#console.trim())
        outcome = await finishTrip(this.engine, this.#trip, this.#console, { signal });
    } catch (error) {
      if (!signal.aborted) this.#misfit = error instanceof NoVerdict ? error.what : 'failed';
    }
    if (signal.aborted) return;
    this.#job = undefined;
    this.#showsMisfit = true;
    if (outcome) this.onOutcome(outcome);
    this.shell.update();
  }
}
