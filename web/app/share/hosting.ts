// Where the site is published, and how much of it.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Markup, Shell } from '../../shell/shell.js';
import { choice } from '../explore/fields.js';
import { ownSite } from '../export/own-site.js';
import { isPrivate, readSite } from '../export/snippets.js';
import { textField } from './fields.js';
import { shareWords } from './words.js';

interface Typed {
  address: string;
  /** The author has said that the whole site is there. */
  whole: boolean;
}

export class Hosting {
  constructor(private readonly shell: Pick<Shell, 'settings' | 'store' | 'update'>) {}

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

  /** The author should see these fields: the site's own address is private, or they have given another. */
  get matters(): boolean {
    return isPrivate(ownSite()) || this.#typed.address !== '';
  }

  view(): TemplateResult {
    const text = shareWords[this.shell.settings.language];
    const { address, whole } = this.#typed;
    return html`
      ${textField(text.site, address, (typed) => this.#set({ address: typed, whole }), { placeholder: ownSite(), mode: 'url' })}
      ${address.trim() && !readSite(address) ? html`<p class="error">${text.badSite}</p>` : nothing}
      ${
        this.#elsewhere && !this.#isPage
          ? choice(text.published, Object.entries(text.publishedNames), whole ? 'whole' : 'file', (value) =>
              this.#set({ address, whole: value === 'whole' }),
            )
          : nothing
      }
      ${isPrivate(this.site) ? html`<p class="warning">${text.private} ${this.guide('publishing', text.howToPublish)}</p>` : nothing}`;
  }

  /** The single file has no guides beside it. */
  guide(page: string, label: string): Markup {
    const address = `${ownSite()}guide/${page}${this.shell.settings.language === 'ko' ? '.ko' : ''}.html`;
    return SINGLE_FILE ? nothing : html`<a href=${address} target="_blank">${label}</a>`;
  }

  #set({ address, whole }: Typed): void {
    this.shell.store.set('site', `${address}\n${whole ? 'whole' : ''}`);
    this.shell.update();
  }
}
