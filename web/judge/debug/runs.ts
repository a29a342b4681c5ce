// What pressing Run or Judge leads to: a run here, a download whose size has been stated, or the round trip.

import { nothing } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import type { Language } from '../../core/words.js';
import { LANGUAGES } from '../../labs/language-table.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { isTripConsole } from '../run/java/trip/sign.js';
import { NoVerdict } from '../run/runner.js';
import type { RuntimeStatus } from '../run/sandbox/index.js';
import type { Code } from '../source-text.js';
import { type Action, type Attempt, Judging, settledFailure } from './judging.js';
import { testCaseOf } from './steps/test-case.js';
import { RoundTrip } from './trip/panel.js';
import { debugWords } from './words.js';
import type { Documents } from './work/documents.js';

export interface Situation {
  language: Language;
  /** What is in the editor, and what running it takes. */
  code: Code;
  runtime: RuntimeStatus | NoVerdict | undefined;
  /** The name of its language, if that is none of the five. */
  foreign: string | undefined;
  lab: LabName | undefined;
  /** The bytes that Run or Judge would fetch. */
  toDownload: number;
  attempt: Attempt | undefined;
}

export const isSame = (one: Code, other: Code): boolean =>
  one.language === other.language && one.source === other.source;

export const takesRoundTrip = ({ language }: Code): boolean => LANGUAGES[language].runtime === 'round-trip';

/** Stepping runs the program, so it is offered once it has run here. */
export function canStep({ code, attempt }: Situation): boolean {
  const judgement = attempt?.judgement;
  if (!judgement || attempt.elsewhere || judgement.verdict === 'compile-error') return false;
  return LANGUAGES[code.language].hasSteps && (!judgement.failure || !!settledFailure(attempt));
}

export class Runs implements Panel {
  readonly #judging;
  /** A button has been pressed in this lab, and waits for the language, its runtime or the input's answer. */
  #pressed: { lab: LabName; action: Action; sizeSeen: boolean } | undefined;
  #trip: RoundTrip | undefined;
  /** The attempt that the round trip is open for, and a console on its way there. */
  #tripAttempt: Attempt | undefined;
  #console: string | undefined;

  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'mount' | 'notices' | 'root' | 'settings' | 'update'>,
    private readonly engine: Engine,
    private readonly documents: Documents,
  ) {
    this.#judging = shell.mount(new Judging(shell, engine));
  }

  get situation(): Situation {
    const { code, link, foreign } = this.documents;
    const { attempt } = this.#judging;
    const runtime = this.#judging.runtime(code.language);
    const status = runtime instanceof NoVerdict ? undefined : runtime;
    const written = code.source.trim() !== '';
    // After an edit the verdict stays, marked as out of date. It is hidden for another language or a link's program.
    const belongs = written && attempt?.language === code.language && (link !== 'whole' || isSame(attempt, code));
    return {
      language: this.shell.settings.language,
      code,
      runtime,
      foreign,
      lab: this.shell.figure.lab,
      toDownload: written && !foreign && status && !status.kept ? status.bytes : 0,
      attempt: belongs || attempt?.work ? attempt : undefined,
    };
  }

  press(action: Action): void {
    const { figure, notices } = this.shell;
    const { documents } = this;
    const { language, code, toDownload } = this.situation;
    documents.show('code');
    if (!code.source.trim()) notices.tell(debugWords[language].nothingToRun, 2);
    if (!code.source.trim() || !figure.lab) return;
    figure.endEdit();
    this.#pressed = { lab: figure.lab, action, sizeSeen: !documents.busy && toDownload > 0 };
    documents.hurry();
    this.#judging.ask(code.language, true);
  }

  cancel(): void {
    this.#pressed = undefined;
    this.#judging.cancel();
  }

  /** Returns whether the text is what a round trip's program printed. */
  takeConsole(text: string): boolean {
    if (!isTripConsole(text)) return false;
    queueMicrotask(() => {
      const { code, language } = this.situation;
      if (!code.source.trim() || !takesRoundTrip(code))
        return this.shell.notices.tell(debugWords[language].consoleWithoutCode, 3);
      this.#console = text;
      this.documents.show('code');
      this.#beginTrip();
    });
    return true;
  }

  update(): void {
    const { figure, settings } = this.shell;
    const { code } = this.documents;
    if (this.#pressed?.lab !== figure.lab) this.#pressed = undefined;
    if (settings.mode !== 'debug' && !this.#pressed) return;
    if (code.source.trim() && !this.documents.busy) this.#judging.ask(code.language);
    this.#runIfPressed();
    const { attempt } = this.#judging;
    if (!attempt?.elsewhere || attempt.judgement || attempt === this.#tripAttempt) return;
    this.#trip ??= this.shell.mount(
      new RoundTrip(this.shell, this.engine, (judgement) => {
        if (this.#tripAttempt) this.#tripAttempt.judgement = judgement;
      }),
    );
    this.#tripAttempt = attempt;
    this.#trip.open({ lab: attempt.lab, language: attempt.language, source: attempt.source });
    if (this.#console) this.#trip.take(this.#console);
    this.#console = undefined;
  }

  viewTrip(): Markup {
    return this.#trip?.view() ?? nothing;
  }

  #runIfPressed(): void {
    const { figure } = this.shell;
    const { code, foreign, runtime, toDownload } = this.situation;
    if (!this.#pressed || this.documents.busy || !runtime) return;
    const { lab, action, sizeSeen } = this.#pressed;
    if (action === 'run' && figure.working) return;
    this.#pressed = undefined;
    this.documents.adopt();
    const canRun = !foreign && !(runtime instanceof NoVerdict) && runtime.offered && (toDownload === 0 || sizeSeen);
    if (takesRoundTrip(code) && !foreign && action === 'judge') this.#beginTrip();
    else if (!canRun) this.#judging.begin(lab, code, action);
    else if (action === 'judge') this.#judging.start(lab, code);
    else {
      const input = testCaseOf(this.engine, lab, figure)?.input;
      if (input) this.#judging.start(lab, code, input);
      else this.#judging.begin(lab, code, action).stopped = 'bad-input';
    }
  }

  #beginTrip(): void {
    const { lab } = this.shell.figure;
    this.documents.adopt();
    if (lab) this.#judging.begin(lab, this.documents.code, 'judge').elsewhere = true;
  }
}
