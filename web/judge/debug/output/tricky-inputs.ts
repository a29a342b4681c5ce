// Lists inputs that are worth trying, for the symptom that the real judge reported.

import { html, nothing } from 'lit-html';
import type { Engine } from '../../../core/engine.js';
import { writeLink } from '../../../core/link.js';
import { Session } from '../../../core/session.js';
import { button } from '../../../shell/controls.js';
import type { Markup, Shell } from '../../../shell/shell.js';
import { trickyInputs } from '../../labs/index.js';
import type { Symptom } from '../../labs/lab.js';
import { judgeOf } from '../../sites/index.js';
import { debugWords } from '../words.js';
import { viewInput } from './findings.js';

const SYMPTOMS: Symptom[] = ['wrong', 'crash', 'slow'];

export class TrickyInputs {
  symptom: Symptom = 'wrong';

  /** `show` makes an input the figure's, so that the next output is checked against it. */
  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'notices' | 'settings' | 'update'>,
    private readonly engine: Engine,
    private readonly show: (input: string, copy: boolean) => void,
  ) {}

  view(): Markup {
    const { figure, notices, settings } = this.shell;
    const { lab } = figure;
    if (!lab) return nothing;
    const text = debugWords[settings.language].output;
    const judge = judgeOf(lab);
    const answerTo = (input: string) =>
      judge.writeAnswer(Session.with(this.engine, writeLink({ lab }), input, (session) => session.answer() ?? ''));
    const chip = (symptom: Symptom) =>
      button(text.symptoms[symptom], () => this.#pick(symptom), { pressed: symptom === this.symptom });
    const entries = trickyInputs(lab, this.symptom).map(
      ({ input, catches }) => html`<div class="card">
        <p>${catches[settings.language]}</p>
        ${viewInput(input)}
        <div class="chips">
          ${button(text.copyInput, () => this.show(input, true))}${button(text.copyAnswer, () => notices.copy(answerTo(input)))}
          ${button(text.load, () => this.show(input, false))}
        </div>
      </div>`,
    );
    return html`<p>${text.hiddenTest}</p>
      <div class="chips" role="group" aria-label=${text.symptom}>${SYMPTOMS.map(chip)}</div>
      <p class="note">${text.how[judge.calling]}</p>
      ${entries}`;
  }

  #pick(symptom: Symptom): void {
    this.symptom = symptom;
    this.shell.update();
  }
}
