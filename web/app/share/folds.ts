// The groups of choices that a first visit does not need, each folded under its title.
import { html, nothing, type TemplateResult } from 'lit-html';
import { hasExercise } from '../../core/labs.js';
import { button } from '../../shell/controls.js';
import type { Markup } from '../../shell/shell.js';
import { showsPicture } from '../export/layout.js';
import { embedLink, markdownSnippet, type Sharing } from '../export/snippets.js';
import { hasOwnChoices, layersOn, PER_FIGURE } from './draft.js';
import type { Form } from './form.js';
import type { Hosting } from './hosting.js';
import { contentOptions, exerciseOptions, posterOptions, proseOptions } from './options.js';
import type { Pictures } from './pictures.js';
import { copySnippet, snippetField } from './to-paste.js';

export class Folds {
  unfolded: Partial<Record<keyof Form['text']['folds'], boolean>> = {};

  constructor(
    private readonly hosting: Hosting,
    private readonly pictures: Pictures,
  ) {}

  /** Unfolds just the groups that have a choice in them. */
  unfoldUsed({ shell, draft, exercise }: Form): void {
    const { status } = shell.figure;
    const layered = String(layersOn(draft, status)) !== String(status.shown);
    this.unfolded = {
      content: layered || !!(draft.chapters?.length || draft.lang || draft.theme),
      exercise,
      prose: !!draft.id,
      poster: !!draft.poster,
      site: this.hosting.matters,
    };
  }

  /** `proseKeys` are what the author has changed in the preview, as a link. */
  view(form: Form, sharing: Sharing, proseKeys: string | undefined): TemplateResult {
    const { text, kind } = form;
    const fold = (name: keyof typeof text.folds, offered: boolean, content: () => Markup) => {
      const open = !!this.unfolded[name];
      const toggle = (event: Event) => {
        event.preventDefault();
        this.unfolded[name] = !open;
        form.shell.update();
      };
      if (!offered) return nothing;
      return html`<details ?open=${open}><summary @click=${toggle}>${text.folds[name]}</summary>${open ? html`<div>${content()}</div>` : nothing}</details>`;
    };
    const script = kind === 'element';
    const savePoster = () => this.pictures.savePoster(sharing.link);
    return html`<div class="folds">
        ${fold('content', true, () => contentOptions(form))}
        ${fold('exercise', hasExercise(form.lab), () => exerciseOptions(form))}
        ${fold('prose', script && !form.exercise, () => proseOptions(form, sharing.id, proseKeys))}
        ${fold('poster', script && showsPicture(embedLink(sharing)), () => posterOptions(form, savePoster))}
        ${fold('markdown', kind === 'picture', () => this.#markdown(form, sharing))}
        ${fold('site', !form.isFile, () => this.hosting.view(script))}
      </div>
      <div class="last">
        ${this.hosting.guide('embedding', text.guide)}
        ${hasOwnChoices(form.draft) ? button(text.clearChoices, () => form.change(PER_FIGURE)) : nothing}
      </div>`;
  }

  /** A picture's Markdown is the only part of Picture that needs the site's address. */
  #markdown(form: Form, sharing: Sharing): Markup {
    const { hosting } = this;
    const snippet = markdownSnippet(sharing, `${form.lab}.${this.pictures.format}`);
    const copy = button(form.text.copyMarkdown, () => copySnippet(form, snippet));
    const field = html`${snippetField(form.text.markdown, snippet)}<div class="chips">${copy}</div>`;
    return html`${hosting.obstacle ? html`<p class="warning">${hosting.obstacle}</p>` : field}${hosting.privateWarning()}${hosting.view(false)}`;
  }
}
