// The link or snippet that comes of the author's choices, and the field that shows it.
import { html, nothing, type TemplateResult } from 'lit-html';
import { wordFault } from '../../core/messages.js';
import { languageOf } from '../../core/words.js';
import { labs } from '../../labs/index.js';
import { button } from '../../shell/controls.js';
import type { Markup } from '../../shell/shell.js';
import { download } from '../export/download.js';
import { elementSnippet, iframeSnippet, pageLink, type Sharing } from '../export/snippets.js';
import { layersOn, layoutOf, MOST_STUDENTS, type OpenedLink, seededLink } from './draft.js';
import type { Form } from './form.js';
import type { Hosting } from './hosting.js';
import { shareWords } from './words.js';

const LONG_LINK = 8000;

export function sharingOf(form: Form, { link, status }: OpenedLink, { site, singleFile }: Hosting): Sharing {
  const { lab, draft, exercise, seeds: [seed] = [] } = form;
  const { figure, settings } = form.shell;
  const language = languageOf(status.keys.lang) ?? settings.language;
  const words = labs[lab].words[language];
  const text = shareWords[language];
  const answerPart = draft.controls === 'parts' ? draft.parts.includes('answer') : draft.controls !== 'none';
  const revealed = answerPart && layersOn(draft, figure.status).includes('answer');
  const { facts } = figure.status;
  return {
    site,
    singleFile,
    link: seed === undefined ? link : seededLink(link, lab, seed),
    layout: form.embedded ? layoutOf(draft) : {},
    title: words.name,
    description: exercise ? text.anExercise(words.name) : facts ? words.describe(facts, revealed) : `${words.name}.`,
    invitation: exercise ? text.openExercise : text.openFigure,
    poster: draft.poster?.trim() ?? '',
    caption: draft.caption.trim(),
    id: draft.id === undefined ? '' : draft.id || lab,
  };
}

/** Why there is nothing to share, if that is so. */
export function obstacleTo(form: Form, { fault, status }: OpenedLink, hosting: Hosting): string | undefined {
  const { shell, text, kind, seeds } = form;
  if (fault) return wordFault(fault, shell.settings.language);
  if (seeds?.length === 0) return text.badStudents(MOST_STUDENTS);
  if (!seeds && status.task?.phase === 'large') return text.tooLarge;
  if (form.isFile) return undefined;
  return hosting.obstacle ?? (kind === 'element' && hosting.singleFile ? text.noScript : undefined);
}

export function snippetOf({ lab, kind, seeds }: Form, sharing: Sharing): string {
  const { site, link } = sharing;
  if (kind === 'iframe') return iframeSnippet(sharing);
  if (kind === 'element') return elementSnippet(sharing);
  return seeds?.map((seed) => pageLink({ site, link: seededLink(link, lab, seed) })).join('\n') ?? pageLink(sharing);
}

export const snippetField = (label: string, snippet: string): TemplateResult =>
  html`<label class="field">${label}<textarea id="snippet" readonly rows="3" .value=${snippet}></textarea></label>`;

export const copySnippet = ({ shell: { notices, root } }: Form, snippet: string) =>
  notices.copy(snippet, root.querySelector<HTMLTextAreaElement>('#snippet'));

export function lengthWarning({ shell, text, lab }: Form, sharing: Sharing): Markup {
  const { length } = pageLink(sharing);
  const saveInput = () => download(`${shell.figure.input}\n`, `${lab}-input.txt`);
  if (length <= LONG_LINK) return nothing;
  return html`<p class="warning">${text.long(length)}</p><div class="chips">${button(text.saveInput, saveInput)}</div>`;
}
