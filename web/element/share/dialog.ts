// The share panel: the current figure as a link, a snippet or a picture file.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Engine } from '../../core/engine.js';
import type { Pose } from '../../core/picture.js';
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
import { labPanels } from '../../labs/panels.js';
import { button, icons } from '../controls.js';
import type { Change } from '../figure.js';
import { choice } from '../full/fields.js';
import { ownSite } from '../own-site.js';
import type { Panel, Piece, Shell } from '../shell.js';
import { adoptStyles } from '../styles/adopt.js';
import { download } from '../transfer.js';
import styles from './dialog.css';
import { Pictures } from './pictures.js';
import { shareText } from './text.js';

const LONG_LINK = 8000;
const KINDS = ['link', 'iframe', 'element', 'picture'] as const;
const SIZES = ['800x600', '1600x1200', '1200x1200', '2400x1260', '3200x2400'];
const HEIGHTS: Record<string, number> = { none: 400, compact: 520, full: 720 };

export class ShareDialog implements Panel {
  #kind: (typeof KINDS)[number] = 'link';
  #typedSite = '';
  #controls = 'compact';
  #size = '1600x1200';
  /** The layers, once the author has switched one here. */
  #layers: string[] | undefined;
  /** The figure's link with those layers, and without the author's own choice of controls. */
  #link: string | undefined;
  #open = false;
  readonly #pictures: Pictures;

  constructor(
    private readonly shell: Shell,
    private readonly whole: Engine,
  ) {
    adoptStyles(shell.root, styles);
    this.#pictures = new Pictures(shell, whole);
  }

  get #dialog(): HTMLDialogElement | null {
    return this.shell.root.querySelector('dialog');
  }

  get #pose(): Pose {
    const [width = 800, height = 600] = this.#size.split('x').map(Number);
    return { width, height, scale: Math.max(1, Math.min(width / 800, height / 600)) };
  }

  get #pictureLink(): string {
    return `${this.#link}&theme=${this.shell.settings.theme}`;
  }

  open(): void {
    this.#open = true;
    this.shell.closeDialog = () => this.#close();
    this.shell.update();
  }

  update({ state }: Change): void {
    if (!this.#open) return;
    if (state || this.#link === undefined) this.#link = this.#derivedLink();
    this.#pictures.wantPreview(this.#pictureLink, this.#pose);
  }

  measure(): void {
    if (this.#dialog?.open === false) this.#dialog.showModal();
  }

  destroy(): void {
    this.#pictures.stop();
  }

  view(): Piece {
    if (!this.#open) return nothing;
    const { figure, settings, notices } = this.shell;
    const { language } = settings;
    const text = shareText[language];
    const site = this.#typedSite ? readSite(this.#typedSite) : ownSite();
    const sharing: Sharing = {
      site: site ?? ownSite(),
      singleFile: SINGLE_FILE || /\.html?$/.test(site ?? ''),
      link: this.#link ?? '',
      controls: this.#controls,
      title: figure.lab ? labTexts[figure.lab].words[language].name : '',
      height: HEIGHTS[this.#controls] ?? 520,
    };
    return html`<dialog aria-labelledby="share" @close=${() => this.#close()} @mousedown=${(event: Event) => event.target === this.#dialog && this.#close()}>
      <div class="sheet">
        <div class="heading"><span id="share" class="title">${text.share}</span>${button(settings.text.close, () => this.#close(), { icon: icons.close })}</div>
        <div class="preview">${this.#pictures.preview(this.#pose, sharing.title)}${this.#layerSwitches()}</div>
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
          ${this.#kind === 'picture' ? this.#pictureWays(this.#pictureLink, this.#pose) : nothing}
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
          <p class="note" role="status">${notices.notice}</p>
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
      this.shell.update();
    };
  }

  #close(): void {
    this.#open = false;
    this.#layers = this.#link = this.shell.closeDialog = undefined;
    // Closing it, and not only removing it, gives the focus back.
    this.#dialog?.close();
    this.#pictures.stop();
    this.shell.update();
  }

  #derivedLink(): string {
    const session = new Session(this.whole);
    try {
      session.open(this.shell.figure.link());
      session.edit({ controls: null, ...(this.#layers && { show: this.#layers.join() }) }, Edit.byProgram);
      return session.link();
    } finally {
      session.free();
    }
  }

  #layerSwitches(): TemplateResult {
    const { lab, layers = [], shown = [] } = this.shell.figure.status;
    const { language } = this.shell.settings;
    const text = shareText[language];
    const on = this.#layers ?? shown;
    const toggle = (layer: string) => () => {
      this.#layers = layers.filter((name) => on.includes(name) !== (name === layer));
      this.#link = undefined;
    };
    return html`<div class="switches" role="group" aria-label=${text.layers}>
      ${layers.map((layer) => html`<label><input type="checkbox" .checked=${live(on.includes(layer))} @change=${this.#setter(toggle(layer))} />${lab && labPanels[lab].text[language].layers[layer]}</label>`)}
    </div>`;
  }

  #pictureWays(link: string, pose: Pose): TemplateResult {
    const text = shareText[this.shell.settings.language];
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
    const { figure, settings, notices, root } = this.shell;
    const text = shareText[settings.language];
    if (this.#kind === 'element' && sharing.singleFile) return html`<p class="warning">${text.noScript}</p>`;
    const makers = {
      link: pageLink,
      iframe: iframeSnippet,
      element: elementSnippet,
      picture: () => markdownSnippet(sharing, `${figure.lab}.png`),
    };
    const snippet = makers[this.#kind](sharing);
    return html`
      <label class="field">${this.#kind === 'picture' ? text.markdown : text.kinds[this.#kind]}
        <textarea id="snippet" readonly rows="4" .value=${snippet}></textarea>
      </label>
      ${button(settings.text.copy, () => notices.copy(snippet, root.querySelector<HTMLTextAreaElement>('#snippet')), { class: 'primary' })}`;
  }

  #guide(page: string, label: string): TemplateResult {
    return html`<a href="${ownSite()}guide/${page}${this.shell.settings.language === 'ko' ? '.ko' : ''}.html" target="_blank">${label}</a>`;
  }

  #warnings(sharing: Sharing, siteIsGood: boolean): TemplateResult {
    const { figure } = this.shell;
    const { language } = this.shell.settings;
    const text = shareText[language];
    const { length } = pageLink(sharing);
    const saveInput = () => download(`${figure.input}\n`, `${figure.lab}-input.txt`);
    return html`
      ${siteIsGood ? nothing : html`<p class="error">${text.badSite}</p>`}
      ${isPrivate(sharing.site) ? html`<p class="warning">${text.private} ${SINGLE_FILE ? nothing : this.#guide('publishing', text.howToPublish)}</p>` : nothing}
      ${length > LONG_LINK ? html`<p class="warning">${text.long(length)}</p><div class="chips">${button(text.saveInput, saveInput)}</div>` : nothing}`;
  }
}
