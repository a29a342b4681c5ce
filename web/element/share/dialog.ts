// The share panel: the current figure as a link, a snippet or a picture file.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { Session } from '../../core/session.js';
import { FORMATS } from '../../export/files.js';
import {
  elementSnippet,
  iframeSnippet,
  isPrivate,
  markdownSnippet,
  pageLink,
  readSite,
  type Sharing,
} from '../../export/snippets.js';
import { Edit } from '../../generated/exports.js';
import { labTexts } from '../../labs/index.js';
import type { Feature, Running } from '../app.js';
import { button, icons } from '../controls.js';
import { choice } from '../full/fields.js';
import { adoptStyles } from '../lazy.js';
import { copyText, download } from '../transfer.js';
import styles from './dialog.css';
import { Pictures } from './pictures.js';
import { shareText } from './text.js';

const LONG_LINK = 8000;
const KINDS = ['link', 'iframe', 'element', 'picture'] as const;
const SIZES = ['800x600', '1600x1200', '1200x1200', '2400x1260', '3200x2400'];
const HEIGHTS: Record<string, number> = { none: 400, compact: 520, full: 720 };

/** Where this very site is served from. The chunks lie at its root. */
const ownSite = () => readSite(SINGLE_FILE ? location.href : new URL('.', String(import.meta.url)).href) ?? '';

export class ShareDialog implements Feature {
  #kind: (typeof KINDS)[number] = 'link';
  #typedSite = '';
  #controls = 'compact';
  #size = '1600x1200';
  /** The layers, once the author has switched one here. */
  #layers: string[] | undefined;
  #derived: { from: string; link: string } | undefined;
  readonly #pictures: Pictures;

  constructor(private readonly app: Running) {
    adoptStyles(app.root, styles);
    this.#pictures = new Pictures(app);
  }

  stop(): void {
    this.#pictures.stop();
    this.#layers = undefined;
  }

  view(onClose: () => void): TemplateResult {
    const { app } = this;
    const { figure, language } = app;
    const text = shareText[language];
    const site = this.#typedSite ? readSite(this.#typedSite) : ownSite();
    const sharing: Sharing = {
      site: site ?? ownSite(),
      singleFile: SINGLE_FILE || /\.html?$/.test(site ?? ''),
      link: this.#link,
      controls: this.#controls,
      title: figure.lab ? labTexts[figure.lab].words[language].name : '',
      height: HEIGHTS[this.#controls] ?? 520,
    };
    const dialog = () => app.root.querySelector('dialog');
    queueMicrotask(() => dialog()?.open === false && dialog()?.showModal());
    const closed = () => {
      this.stop();
      onClose();
    };
    const [width = 800, height = 600] = this.#size.split('x').map(Number);
    const pose = { width, height, scale: Math.max(1, Math.min(width / 800, height / 600)) };
    const pictureLink = `${sharing.link}&theme=${app.theme}`;
    return html`<dialog aria-labelledby="share" @close=${closed} @click=${(event: Event) => event.target === dialog() && dialog()?.close()}>
      <div class="sheet">
        <div class="heading"><span id="share" class="title">${text.share}</span>${button(app.text.close, () => dialog()?.close(), { icon: icons.close })}</div>
        <div class="preview">${this.#pictures.preview(pictureLink, pose, sharing.title)}${this.#layerSwitches()}</div>
        <div class="ways">
          <div class="tabs" role="group" aria-label=${text.share}>
            ${KINDS.map((kind) =>
              button(
                text.kinds[kind],
                this.#setter(() => {
                  this.#kind = kind;
                }),
                { pressed: kind === this.#kind },
              ),
            )}
          </div>
          <p class="note">${text.uses[this.#kind]}</p>
          ${this.#kind === 'picture' ? this.#pictureWays(pictureLink, pose) : nothing}
          ${
            this.#kind === 'iframe' || this.#kind === 'element'
              ? choice(
                  text.controls,
                  Object.entries(text.controlNames),
                  this.#controls,
                  this.#setter((value: string) => {
                    this.#controls = value;
                  }),
                )
              : nothing
          }
          ${this.#snippet(sharing)}
          <p class="note" role="status">${app.notice}</p>
          <label class="field">${text.site}
            <input type="url" spellcheck="false" placeholder=${ownSite()} .value=${live(this.#typedSite)}
              @input=${this.#setter(({ target }: Event) => {
                this.#typedSite = (target as HTMLInputElement).value.trim();
              })} />
          </label>
          ${this.#warnings(sharing, site !== null)}
          ${SINGLE_FILE ? nothing : html`<p>${this.#guide('embedding', text.guide)}</p>`}
        </div>
      </div>
    </dialog>`;
  }

  #setter<Value>(change: (value: Value) => void): (value: Value) => void {
    return (value) => {
      change(value);
      this.app.update();
    };
  }

  /** The figure's link with the layers chosen here, and without the author's own choice of controls. */
  get #link(): string {
    const { figure } = this.app;
    const from = `${figure.revision} ${this.#layers}`;
    if (this.#derived?.from === from) return this.#derived.link;
    const session = new Session(figure.engine);
    try {
      session.open(figure.link());
      session.edit({ controls: null, ...(this.#layers && { show: this.#layers.join() }) }, Edit.byProgram);
      this.#derived = { from, link: session.link() };
    } finally {
      session.free();
    }
    return this.#derived.link;
  }

  #layerSwitches(): TemplateResult {
    const { layers = [], shown = [] } = this.app.figure.status;
    const text = shareText[this.app.language];
    const on = this.#layers ?? shown;
    const toggle = (layer: string) => () => {
      this.#layers = layers.filter((name) => on.includes(name) !== (name === layer));
    };
    return html`<div class="switches" role="group" aria-label=${text.layers}>
      ${layers.map((layer) => html`<label><input type="checkbox" .checked=${live(on.includes(layer))} @change=${this.#setter(toggle(layer))} />${text.layerNames[layer] ?? layer}</label>`)}
    </div>`;
  }

  #pictureWays(link: string, pose: { width: number; height: number; scale: number }): TemplateResult {
    const { app } = this;
    const text = shareText[app.language];
    const sizes = SIZES.map((size): [string, string] => [size, size.replace('x', ' × ')]);
    return html`
      ${choice(
        text.size,
        sizes,
        this.#size,
        this.#setter((size: string) => {
          this.#size = size;
        }),
      )}
      <div class="chips">
        ${button(text.copyImage, () => this.#pictures.copy(link, pose))}
        ${FORMATS.map((format) => button(format.toUpperCase(), () => this.#pictures.save(link, format, pose)))}
      </div>
      ${this.#pictures.progress()}`;
  }

  #snippet(sharing: Sharing): TemplateResult {
    const { app } = this;
    const text = shareText[app.language];
    if (this.#kind === 'element' && sharing.singleFile) return html`<p class="warning">${text.noScript}</p>`;
    const makers = {
      link: pageLink,
      iframe: iframeSnippet,
      element: elementSnippet,
      picture: () => markdownSnippet(sharing, `${app.figure.lab}.png`),
    };
    const snippet = makers[this.#kind](sharing);
    return html`
      <label class="field">${this.#kind === 'picture' ? text.markdown : text.kinds[this.#kind]}
        <textarea id="snippet" readonly rows="4" .value=${snippet}></textarea>
      </label>
      ${button(app.text.copy, () => copyText(app, snippet, app.root.querySelector<HTMLTextAreaElement>('#snippet')), { class: 'primary' })}`;
  }

  #guide(page: string, label: string): TemplateResult {
    return html`<a href="${ownSite()}guide/${page}${this.app.language === 'ko' ? '.ko' : ''}.html" target="_blank">${label}</a>`;
  }

  #warnings(sharing: Sharing, siteIsGood: boolean): TemplateResult {
    const { figure, language } = this.app;
    const text = shareText[language];
    const { length } = pageLink(sharing);
    const saveInput = () =>
      download(new Blob([`${figure.input}\n`], { type: 'text/plain' }), `${figure.lab}-input.txt`);
    return html`
      ${siteIsGood ? nothing : html`<p class="error">${text.badSite}</p>`}
      ${isPrivate(sharing.site) ? html`<p class="warning">${text.private} ${SINGLE_FILE ? nothing : this.#guide('publishing', text.howToPublish)}</p>` : nothing}
      ${length > LONG_LINK ? html`<p class="warning">${text.long(length)}</p><div class="chips">${button(text.saveInput, saveInput)}</div>` : nothing}`;
  }
}
