// The round trip: the learner's program goes out with the test inputs added, and what it prints comes back.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { download } from '../../../app/export/download.js';
import type { Engine } from '../../../core/engine.js';
import type { LabName } from '../../../core/labs.js';
import type { Both } from '../../../core/words.js';
import { button } from '../../../shell/controls.js';
import { loadError } from '../../../shell/load-errors.js';
import type { Markup, Panel, Shell } from '../../../shell/shell.js';
import { adoptStyles } from '../../../shell/styles/adopt.js';
import type { Trip } from '../../run/java/trip/program.js';
import { CompileFailure, NoVerdict } from '../../run/runner.js';
import type { Judgement } from '../../search/judgement.js';
import { finishTrip, startTrip } from '../../search/round-trip.js';
import { compileError } from '../../search/search.js';
import type { Code } from '../../source-text.js';
import styles from './panel.css';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const WORDS = { en, ko };

type TripRequest = Code & { lab: LabName };

export class RoundTrip implements Panel {
  #request: TripRequest | undefined;
  #trip: Trip | undefined;
  #console = '';
  #job: AbortController | undefined;
  /** Why there is no program or no verdict. It is 'failed' if some of our own code did not load. */
  #problem: Both<string> | 'failed' | undefined;
  #mustShowProblem = false;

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

  /** Judges what the program printed, as the learner has pasted it. */
  take(text: string): void {
    this.#console = text;
    this.#work();
  }

  /** Scrolls to a new problem, which on a phone would be under the keyboard or below the screen. */
  measure(): void {
    if (this.#mustShowProblem) this.shell.root.querySelector('.trip .problem')?.scrollIntoView({ block: 'nearest' });
    this.#mustShowProblem = false;
  }

  destroy(): void {
    this.#job?.abort();
  }

  view(): TemplateResult {
    const text = WORDS[this.shell.settings.language];
    return html`<div class="trip">
      <h2>${text.title}</h2>
      ${this.#trip ? this.#steps(this.#trip) : nothing}${this.#state()}
    </div>`;
  }

  #steps({ text: code, fileName, cases, program }: Trip): TemplateResult {
    const { settings, notices } = this.shell;
    const text = WORDS[settings.language];
    const onInput = ({ target }: Event) => this.take((target as HTMLTextAreaElement).value);
    // Selecting all makes a second paste replace the first.
    const onPaste = ({ target }: Event) => (target as HTMLTextAreaElement).select();
    return html`<ol>
      <li>${text.take(cases.length)}
        <div class="actions">
          ${button(text.copy, () => notices.copy(code), { class: 'primary' })}${button(text.save, () => download(code, fileName))}
        </div>
      </li>
      <li>${program.calling === 'solution' ? text.runSolution : text.run}</li>
      <li>${text.paste}
        <textarea aria-label=${text.console} placeholder="@lattice-lab:…" spellcheck="false" autocapitalize="off"
          .value=${live(this.#console)} @paste=${onPaste} @input=${onInput}></textarea>
      </li>
    </ol>`;
  }

  #state(): Markup {
    const { settings } = this.shell;
    const text = WORDS[settings.language];
    if (this.#job) return html`<p class="note">${this.#trip ? text.reading : text.preparing}</p>`;
    if (this.#problem === 'failed') return loadError(settings, () => this.#work());
    return this.#problem ? html`<p class="problem" role="alert">${this.#problem[settings.language]}</p>` : nothing;
  }

  async #work(): Promise<void> {
    const request = this.#request;
    if (!request) return;
    this.#job?.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#problem = undefined;
    this.shell.update();
    let outcome: Judgement | undefined;
    try {
      const started = this.#trip ?? (await startTrip(this.engine, request.lab, request, signal));
      signal.throwIfAborted();
      this.#trip = started;
      if (this.#console.trim()) outcome = await finishTrip(this.engine, this.#trip, this.#console, signal);
    } catch (error) {
      if (error instanceof CompileFailure) outcome = compileError(request.lab, 1, 0, error);
      else if (!signal.aborted) this.#problem = error instanceof NoVerdict ? error.what : 'failed';
    }
    if (signal.aborted) return;
    this.#job = undefined;
    this.#mustShowProblem = true;
    if (outcome) this.onOutcome(outcome);
    this.shell.update();
  }
}
