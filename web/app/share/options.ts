// The groups of choices that are folded away under a snippet.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { LabName } from '../../core/labs.js';
import { lessons } from '../../labs/lessons.js';
import { button } from '../../shell/controls.js';
import type { Part } from '../../shell/settings.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { choice } from '../explore/fields.js';
import { proseSnippet } from '../export/snippets.js';
import { type Draft, isExercise, layersOn } from './draft.js';
import { checkbox, checkboxes, textField } from './fields.js';
import { shareWords } from './words.js';

export type Kind = 'link' | 'iframe' | 'element' | 'picture';

export interface Form {
  shell: Pick<Shell, 'figure' | 'settings' | 'notices' | 'root'>;
  lab: LabName;
  kind: Kind;
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

export function layoutOptions({ shell, draft, change }: Form): TemplateResult {
  const text = shareWords[shell.settings.language];
  const choose = (parts: Part[]) => (parts.length > 0 ? change({ parts }) : shell.notices.tell(text.keepOne));
  return html`
    ${choice(text.controls, Object.entries(text.controlNames), draft.controls, (value) => change({ controls: value as Draft['controls'] }))}
    ${draft.controls === 'parts' ? checkboxes(text.parts, Object.entries(text.partNames) as [Part, string][], draft.parts, choose) : nothing}`;
}

function chapterOptions({ shell, lab, draft, change }: Form): TemplateResult {
  const { language } = shell.settings;
  const text = shareWords[language];
  const { chapters } = lessons[lab].words[language];
  const options = Object.entries(chapters);
  const chosen = draft.chapters ?? shell.figure.status.keys.chapters?.split(',') ?? [];
  return checkboxes(text.chapters, options, chosen.length > 0 ? chosen : Object.keys(chapters), (on) =>
    on.length > 0 ? change({ chapters: on.length < options.length ? on : [] }) : shell.notices.tell(text.keepOne),
  );
}

export function contentOptions(form: Form): TemplateResult {
  const { shell, lab, kind, draft, change } = form;
  const { status } = shell.figure;
  const { language } = shell.settings;
  const text = shareWords[language];
  const names = lessons[lab].words[language].layers;
  const layers = (status.layers ?? []).map((name): [string, string] => [name, names[name] ?? name]);
  const usual = kind === 'element' ? text.asThePage : kind === 'picture' ? text.asHere : text.asTheReader;
  const setting = (key: 'lang' | 'theme') =>
    choice(
      text[key],
      [['', usual], ...Object.entries(text[`${key}Names`])],
      draft[key] ?? status.keys[key] ?? '',
      (value) => change({ [key]: value }),
    );
  return html`
    ${checkboxes(text.layers, layers, layersOn(draft, status), (on, name) => change({ layers: { ...draft.layers, [name]: on.includes(name) } }))}
    ${kind === 'picture' ? nothing : chapterOptions(form)}
    <div class="fields">${kind === 'picture' ? nothing : setting('lang')}${setting('theme')}</div>`;
}

export function exerciseOptions({ shell, kind, draft, change }: Form): TemplateResult {
  const text = shareWords[shell.settings.language];
  const on = isExercise(draft, shell.figure.status);
  const locked = shell.figure.status.task?.locked;
  const number = (key: 'students' | 'firstSeed') =>
    textField(text[key], draft[key], (value) => change({ [key]: value.trim() }), { mode: 'numeric' });
  const students = html`${checkbox(text.seeded, draft.seeded, (seeded) => change({ seeded }))}
    ${draft.seeded ? html`<div class="fields">${number('students')}${number('firstSeed')}</div><p class="note">${text.seedNote}</p>` : nothing}`;
  return html`
    ${checkbox(text.askAnswer, on, locked ? undefined : (exercise) => change({ exercise }))}
    ${locked ? html`<p class="note">${text.locked}</p>` : nothing}
    ${on && kind === 'link' ? students : html`<p class="note">${text.exerciseNote}</p>`}`;
}

export function captionOptions(
  { shell, lab, kind, draft, change }: Form,
  savePoster: (() => void) | undefined,
): Markup {
  const text = shareWords[shell.settings.language];
  const { caption, poster } = draft;
  const address = html`<div class="text-field">
    ${textField(text.posterAddress, poster ?? '', (value) => change({ poster: value }), { mode: 'url' })}
    ${button(text.savePoster, () => savePoster?.())}
  </div>`;
  return html`
    ${textField(text.caption, caption, (value) => change({ caption: value }))}
    <p class="note">${kind === 'element' ? text.fallbackNote : text.frameNote}</p>
    ${savePoster ? checkbox(text.poster, poster !== undefined, (on) => change({ poster: on ? `${lab}.png` : undefined })) : nothing}
    ${savePoster && poster !== undefined ? address : nothing}`;
}

/** `keys` are what the author has changed in the preview, as a link. */
export function proseOptions({ shell, draft, change }: Form, id: string, keys: string | undefined): Markup {
  const text = shareWords[shell.settings.language];
  if (!keys) return isExercise(draft, shell.figure.status) ? nothing : html`<p class="note">${text.proseOffer}</p>`;
  const link = proseSnippet(id, keys, text.proseWords);
  const copy = () => shell.notices.copy(link, shell.root.querySelector<HTMLTextAreaElement>('#prose'));
  return html`<label class="field">${text.prose}<textarea id="prose" readonly rows="2" .value=${link}></textarea></label>
    <div class="text-field">
      ${textField(text.id, draft.id ?? '', (value) => change({ id: value.replace(/\s/g, '-') }), { mode: 'url' })}
      ${button(text.copyProse, copy)}
    </div>
    <p class="note">${text.idNote}</p>`;
}
