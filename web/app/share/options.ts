// The groups of choices that stand beside the preview.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Status } from '../../core/status.js';
import { lessons } from '../../labs/lessons.js';
import { button } from '../../shell/controls.js';
import type { Part } from '../../shell/settings.js';
import type { Markup } from '../../shell/shell.js';
import { choice } from '../explore/fields.js';
import { proseSnippet } from '../export/snippets.js';
import { askedCrop, type Draft, layersOn } from './draft.js';
import { checkbox, checkboxes, textField } from './fields.js';
import type { Form } from './form.js';

/** `beside` is another field for the same row. */
export function layoutOptions({ shell, text, kind, draft, change }: Form, beside: Markup): TemplateResult {
  const choose = (parts: Part[]) => (parts.length > 0 ? change({ parts }) : shell.notices.tell(text.keepOne));
  const layouts = Object.entries(text.controlNames).filter(([name]) => kind !== 'page' || name !== 'full');
  return html`
    <div class="fields">${beside}${choice(text.controls, layouts, draft.controls, (value) => change({ controls: value as Draft['controls'] }))}</div>
    ${draft.controls === 'parts' ? checkboxes(text.parts, Object.entries(text.partNames) as [Part, string][], draft.parts, choose) : nothing}
    ${textField(text.caption, draft.caption, (caption) => change({ caption }))}`;
}

function chapterOptions({ shell, text, lab, draft, change }: Form): TemplateResult {
  const { chapters } = lessons[lab].words[shell.settings.language];
  const options = Object.entries(chapters);
  const chosen = draft.chapters ?? shell.figure.status.keys.chapters?.split(',') ?? [];
  return checkboxes(text.chapters, options, chosen.length > 0 ? chosen : Object.keys(chapters), (on) =>
    on.length > 0 ? change({ chapters: on.length < options.length ? on : [] }) : shell.notices.tell(text.keepOne),
  );
}

export function contentOptions(form: Form): TemplateResult {
  const { shell, text, lab, kind, draft, change } = form;
  const { status } = shell.figure;
  const names = lessons[lab].words[shell.settings.language].layers;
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
    <div class="fields">${setting('lang')}${setting('theme')}</div>`;
}

export function exerciseOptions({ shell, text, kind, exercise: on, draft, change }: Form): TemplateResult {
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

/** Says why an exercise does not ask about just the part that the author has cropped to. `asked` is the exercise. */
export function cropWarning({ shell, text, lab }: Form, asked: Status): Markup {
  if (!asked.task || !asked.keys.clip) return nothing;
  const cropped = askedCrop(lab, shell.figure.status);
  if (cropped && asked.task.ask.say !== 'part') return nothing;
  return html`<p class="warning">${cropped ? text.cropTooLarge : text.cropIgnored}</p>`;
}

export function posterOptions({ text, lab, draft, change }: Form, savePoster: () => void): Markup {
  const { poster } = draft;
  const address = html`<div class="text-field">
    ${textField(text.posterAddress, poster ?? '', (value) => change({ poster: value }), { mode: 'url' })}
    ${button(text.savePoster, savePoster)}
  </div>`;
  return html`
    <p class="note">${text.fallbackNote}</p>
    ${checkbox(text.poster, poster !== undefined, (on) => change({ poster: on ? `${lab}.png` : undefined }))}
    ${poster === undefined ? nothing : address}`;
}

/** `keys` are what the author has changed in the preview, as a link. */
export function proseOptions({ shell, text, draft, change }: Form, id: string, keys: string | undefined): Markup {
  const link = keys && proseSnippet(id, keys, text.proseWords);
  const copy = () => shell.notices.copy(link ?? '', shell.root.querySelector<HTMLTextAreaElement>('#prose'));
  const offer = link
    ? html`<label class="field">${text.prose}<textarea id="prose" readonly rows="2" .value=${link}></textarea></label>`
    : html`<p class="note">${text.proseOffer}</p>`;
  if (draft.id === undefined) return offer;
  return html`${offer}
    <div class="text-field">
      ${textField(text.id, draft.id, (value) => change({ id: value.replace(/\s/g, '-') }), { mode: 'url' })}
      ${link ? button(text.copyProse, copy) : nothing}
    </div>
    <p class="note">${text.idNote}</p>`;
}
