// Where the site is published, and how much of it.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Markup, Shell } from '../../shell/shell.js';
import { choice } from '../explore/fields.js';
import { findSite, ownSite } from '../export/own-site.js';
import { isPrivate, readSite } from '../export/snippets.js';
import { textField } from './fields.js';
import { shareWords } from './words.js';

const FILE = 'offline.html';

interface Typed {
  address: string;
  /** The author has said that the whole site is there. */
  whole: boolean;
}

export class Hosting {
  constructor(private readonly shell: Pick<Shell, 'settings' | 'loads' | 'store' | 'update'>) {}

  get site(): string {
    return this.#elsewhere ?? ownSite();
  }

  /** Another address is assumed to hold offline.html alone, since snippets for that also work on the whole site. */
  get singleFile(): boolean {
    return this.#isPage || (this.#elsewhere ? !this.#typed.whole : SINGLE_FILE);
  }

  get #isPage(): boolean {
    return !this.site.endsWith('/');
  }

  get #typed(): Typed {
    const [address = '', whole] = (this.shell.store.get('site') ?? '').split('\n');
    return { address, whole: whole === 'whole' };
  }

  get #elsewhere(): string | undefined {
    const site = readSite(this.#typed.address);
    return site && site !== ownSite() ? site : undefined;
  }

  /** No site stands beside the script, as when a page bundles it. */
  get #isAlone(): boolean {
    const found = this.shell.loads.want(findSite);
    return !!found && !found.site;
  }

  /** The author should see these fields: the site's own address will not do, or they have given another. */
  get matters(): boolean {
    return isPrivate(ownSite()) || this.#isAlone || this.#typed.address !== '';
  }

  /** Why no link or embed can be made, if that is so. */
  get obstacle(): string | undefined {
    const text = shareWords[this.shell.settings.language];
    if (this.#typed.address.trim() && !readSite(this.#typed.address)) return text.needsSite;
    return this.#isAlone && !this.#elsewhere ? text.noSite : undefined;
  }

  privateWarning(): Markup {
    if (this.obstacle || !isPrivate(this.site)) return nothing;
    return html`<p class="warning">${shareWords[this.shell.settings.language].private}</p>`;
  }

  /** `forScript` adds what the script snippet needs of the host. */
  view(forScript: boolean): TemplateResult {
    const text = shareWords[this.shell.settings.language];
    const { address, whole } = this.#typed;
    return html`
      ${textField(text.site, address, (typed) => this.#set({ address: typed, whole }), { placeholder: this.#isAlone ? '' : ownSite(), mode: 'url' })}
      ${address.trim() && !readSite(address) ? html`<p class="error">${text.badSite}</p>` : nothing}
      ${
        this.#elsewhere && !this.#isPage
          ? choice(text.published, Object.entries(text.publishedNames), whole ? 'whole' : 'file', (value) =>
              this.#set({ address, whole: value === 'whole' }),
            )
          : nothing
      }
      ${forScript ? html`<p class="note">${text.cors} <code>Access-Control-Allow-Origin: *</code></p>` : nothing}
      <p class="note">${this.withFileLink(text.publishNote)} ${this.guide('publishing', text.howToPublish)}</p>`;
  }

  /** A sentence in which the name offline.html is a link to that file. */
  withFileLink(sentence: string): Markup {
    const [before, after] = sentence.split(FILE);
    if (after === undefined || this.#isAlone) return html`${sentence}`;
    return html`${before}<a href=${SINGLE_FILE ? ownSite() : ownSite() + FILE} download=${FILE} target="_blank">${FILE}</a>${after}`;
  }

  /** The single file has no guides beside it. */
  guide(page: string, label: string): Markup {
    const address = `${ownSite()}guide/${page}${this.shell.settings.language === 'ko' ? '.ko' : ''}.html`;
    return SINGLE_FILE || this.#isAlone ? nothing : html`<a href=${address} target="_blank">${label}</a>`;
  }

  #set({ address, whole }: Typed): void {
    this.shell.store.set('site', `${address}\n${whole ? 'whole' : ''}`);
    this.shell.update();
  }
}
