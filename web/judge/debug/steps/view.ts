// How things stand after one step: in a sentence, beside the line, and in full.

import { html, nothing, type TemplateResult } from 'lit-html';
import { variableChips } from '../../../app/code/listing.js';
import { learnWords } from '../../../app/learn/words.js';
import type { Language } from '../../../core/words.js';
import type { Markup } from '../../../shell/shell.js';
import { formOf, wordFindings } from '../../check/wording.js';
import type { Wrong } from '../../run/first-wrong.js';
import type { Frame } from '../../run/trace.js';
import { excerpt, wordWrong } from '../../run/wrong-words.js';
import { debugWords } from '../words.js';
import type { Playback } from './playback.js';
import type { Sketch } from './sketch.js';

/** Of a deeper stack, the middle is left out. */
const CALLS_SHOWN = 6;
const ROWS_SHOWN = 3;
/** Two longer numbers than this do not fit side by side on a phone. */
const MOST_DIGITS = 9;

/** Stands either side of a name from the program. What is quoted from its output never holds one. */
const CODE_MARK = '\u0001';
const asCode = (name: string): string => CODE_MARK + name + CODE_MARK;

/** What is wrong at the first wrong step, and then what the maths says of it. */
function tellWrong(playback: Playback, wrong: Wrong, language: Language): [string, string] {
  const { trace, testCase, findings, reasons } = playback;
  const what = wordWrong(wrong, { trace, right: testCase, form: findings && formOf(findings), asCode }, language);
  // A check that had to move the picture to fit it may be speaking of another cell.
  const isOwn = reasons && reasons.missing + reasons.extra === 1 && wrong.why !== 'shared-rows';
  const why = isOwn ? wordFindings(reasons, language) : [];
  return [what.replace(/(\([−\d.]+,) /, '$1\u00a0'), why.filter(({ role }) => role === 'why').at(-1)?.text ?? ''];
}

const withCode = (sentence: string) =>
  sentence.split(CODE_MARK).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

const changesAt = ({ trace }: Playback, k: number) => {
  const [, ...changes] = trace.steps[k] ?? [0];
  return changes;
};

/** The names whose values the step has changed, a grid's or a set's among them. */
function changedAt(playback: Playback, k: number): string[] {
  const names = changesAt(playback, k).flatMap((change) =>
    (change[0] === 'set' && change[3] !== null) || change[0] === 'grid' || change[0] === 'points' ? change[2] : [],
  );
  return [...new Set(names)];
}

function whatHappens(playback: Playback, k: number, language: Language): string {
  const text = debugWords[language].steps;
  const changes = changesAt(playback, k);
  const printed = changes.map((change) => (change[0] === 'print' ? change[1] : '')).join('');
  const call = changes.filter((change) => change[0] === 'call').at(-1);
  const names = changedAt(playback, k);
  const what = printed
    ? text.prints(excerpt(printed))
    : call
      ? text.calls(asCode(call[1]))
      : names.length > 0
        ? `${text.sets} ${names.slice(0, 6).map(asCode).join(', ')}${names.length > 6 ? '…' : '.'}`
        : text.idle;
  return `${text.lead(playback.at(k).line)} ${what}`;
}

/** `suspect` is the line that the verdict blames. */
export function viewSentence(
  playback: Playback,
  k: number,
  suspect: number | undefined,
  language: Language,
): TemplateResult {
  const text = debugWords[language].steps;
  const { wrong, trace, last } = playback;
  if (wrong?.step === k) {
    const [what, why] = tellWrong(playback, wrong, language);
    const isElsewhere = suspect && suspect !== playback.at(k).line && wrong.why !== 'shared-rows';
    return html`<p class="wrong"><b>${text.first}</b> ${withCode(what)} ${isElsewhere ? text.suspect(suspect) : ''} <span class="why">${why}</span></p>`;
  }
  const crash = k === last && !trace.cut ? trace.run.places?.[0]?.what[language] : undefined;
  const told = wrong && (k < wrong.step ? text.ahead : text.behind)(wrong.step + 1);
  const cut = trace.cut && (!wrong || k === last) ? text.cut(last + 1) : undefined;
  return html`<p>${crash ?? withCode(whatHappens(playback, k, language))}</p><p class=${wrong ? 'aside' : 'why'}>${cut ?? told ?? text.right}</p>`;
}

/** What the picture's marks mean at this step. */
export function viewKey({ of, cells }: Sketch, arePoints: boolean, language: Language): TemplateResult {
  const { drawn } = debugWords[language].steps;
  const entry = (kind: string, label: unknown) => html`<span class=${kind}>${label}</span>`;
  const wrongs = (['extra', 'missing'] as const).filter((kind) => cells.some((cell) => cell.kind === kind));
  return html`<p class="key ${arePoints ? 'points' : ''}">
    ${entry('due', drawn.due)}${of ? entry('placed', typeof of === 'string' ? drawn[of] : html`<code>${of.name}</code>`) : nothing}
    ${wrongs.map((kind) => entry(kind, drawn[kind]))}
  </p>`;
}

/** A few rows around the last one printed, beside the right ones. */
export function viewTable(playback: Playback, k: number, language: Language): TemplateResult {
  const { table } = debugWords[language].steps;
  const { rows, numbers } = playback.testCase;
  const lines = playback.at(k).printed.split('\n');
  const printed = lines.at(-1) ? lines : lines.slice(0, -1);
  const { wrong } = playback;
  const focus = wrong?.step === k ? playback.cellOf(wrong)?.row : undefined;
  const count = Math.max(rows.length, printed.length);
  const from = Math.max(0, Math.min((focus ?? printed.length - 1) - 1, count - ROWS_SHOWN));
  const cellsOf = (at: number) => {
    const [own, due = ''] = [printed[at]?.trimEnd(), rows[at]];
    const isOpen = at === lines.length - 1 && k < playback.last && due.startsWith(own ?? '');
    const state = own === undefined || isOpen ? '' : own === due ? 'same' : 'differs';
    const sign = state && (state === 'same' ? '✓' : '✗');
    return { input: numbers[at]?.join(' '), due, own: excerpt(own ?? ''), state, sign };
  };
  const shown = Array.from({ length: Math.min(count, ROWS_SHOWN) }, (_, index) => cellsOf(from + index));
  if (shown.some(({ due, own }) => Math.max(due.length, own.length) > MOST_DIGITS)) {
    const { input, due, own, state, sign } = cellsOf(focus ?? Math.max(0, printed.length - 1));
    const marked = [...own].map((digit, at) =>
      state === 'differs' && own.length === due.length && digit !== due[at] ? html`<mark>${digit}</mark>` : digit,
    );
    return html`<div class="tally"><table class="stacked">
      <tr><th scope="row">${table.input}</th><td>${input}</td><td></td></tr>
      <tr><th scope="row">${table.due}</th><td>${due}</td><td></td></tr>
      <tr class=${state}><th scope="row">${table.printed}</th><td>${marked}</td><td>${sign}</td></tr>
    </table></div>`;
  }
  const row = ({ input, due, own, state, sign }: (typeof shown)[number]) =>
    html`<tr class=${state}><td>${input}</td><td>${due}</td><td>${own}</td><td>${sign}</td></tr>`;
  return html`<div class="tally"><table>
    <thead><tr><th>${table.input}</th><th>${table.due}</th><th>${table.printed}</th><td></td></tr></thead>
    <tbody>${shown.map(row)}</tbody>
  </table></div>`;
}

/**
 * A variable's value: the call's own, a global, or one of an enclosing function. Other calls of the same function are
 * skipped.
 */
function lookUp(stack: Frame[], name: string): string | undefined {
  const [top, ...outer] = [...stack].reverse();
  const around = outer.filter((frame) => frame.name !== top?.name);
  return [top, stack[0], ...around].find((frame) => frame?.variables.has(name))?.variables.get(name);
}

/** Under the line: the variables that it changes or names, and the calls that led to it. */
export function viewNote(
  playback: Playback,
  k: number,
  code: string,
  { of }: Partial<Sketch>,
  language: Language,
): Markup {
  const { stack } = playback.at(k);
  const names = [...changedAt(playback, k), ...(code.match(/(?<![.\w])[\p{L}_$][\p{L}\d_$]*/gu) ?? [])];
  // A grid reads better on the picture.
  const drawn = typeof of === 'object' && of.kind === 'grid' && of.name;
  const chips = variableChips(
    Object.fromEntries(names.map((name) => [name, name === drawn ? undefined : lookUp(stack, name)])),
  );
  const calls = stack.slice(1).map(({ name }) => name);
  if (calls.length > CALLS_SHOWN) calls.splice(1, calls.length - CALLS_SHOWN + 1, '…');
  const list = html`<ol class="stack" aria-label=${learnWords[language].stack}>${calls.map((name) => html`<li>${name}</li>`)}</ol>`;
  return chips.length + calls.length > 0
    ? html`<div class="variables">${chips}${calls.length > 1 ? list : nothing}</div>`
    : nothing;
}

/** Every frame's variables, innermost first. */
export function viewFrames(playback: Playback, k: number, language: Language): TemplateResult {
  const text = debugWords[language].steps;
  const { stack } = playback.at(k);
  const changed = changedAt(playback, k);
  const shown = stack.filter(({ variables }, depth) =>
    depth === 0 ? variables.size > 0 : depth >= stack.length - CALLS_SHOWN,
  );
  const frame = (one: Frame) => {
    const isTop = one === stack.at(-1);
    const variable = ([name, value]: [string, string]) =>
      html`<div class=${isTop && changed.includes(name) ? 'changed' : nothing}><dt>${name}</dt><dd>${value}</dd></div>`;
    return html`<li><p><b>${one.name || text.topLevel}</b> <span>${one.line ? debugWords[language].line(one.line) : ''}</span></p>
      <dl>${[...one.variables].map(variable)}</dl></li>`;
  };
  return html`<ol class="frames" tabindex="0" aria-label=${learnWords[language].stack}>${shown.reverse().map(frame)}</ol>`;
}
