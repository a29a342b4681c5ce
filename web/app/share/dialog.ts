// The Share dialog: the current figure as a link, a web page, an embed or a picture, beside a preview of it.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import { button, icons } from '../../shell/controls.js';
import { pending } from '../../shell/load-errors.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { choice } from '../explore/fields.js';
import { download } from '../export/download.js';
import { figurePage, loadPageTemplate } from '../export/figure-page.js';
import { embedLink, type Sharing } from '../export/snippets.js';
import { Modal, type ModalShell } from '../page/modal.js';
import styles from './dialog.css';
import { draftLink, type OpenedLink, openLink } from './draft.js';
import { Folds } from './folds.js';
import { type Form, formOf } from './form.js';
import { Hosting } from './hosting.js';
import { Marking } from './marking.js';
import { cropWarning, layoutOptions } from './options.js';
import { OwnWork } from './own-work.js';
import { Pictures } from './pictures.js';
import { Preview } from './preview.js';
import { copySnippet, lengthWarning, obstacleTo, sharingOf, snippetField, snippetOf } from './to-paste.js';

type ShareShell = ModalShell & Form['shell'] & Pick<Shell, 'element' | 'loads'>;

const TABS = ['link', 'page', 'embed', 'picture'] as const;

export class ShareDialog extends Modal<ShareShell> {
  #tab: (typeof TABS)[number] = 'link';
  #embedKind: 'iframe' | 'element' = 'iframe';
  /** The link that the author's choices ask for, and what the core makes of it. */
  #asked = '';
  #opened: OpenedLink | undefined;
  #preview: Preview | undefined;
  #marking: Marking | undefined;
  /** The button that had the focus has gone. */
  #refocus = false;
  #ownWork = new OwnWork();
  readonly #pictures;
  readonly #hosting;
  readonly #folds;

  constructor(
    shell: ShareShell,
    private readonly engine: Engine,
  ) {
    super(shell, 'share-dialog');
    adoptStyles(shell.root, styles);
    this.#pictures = new Pictures(shell, engine);
    this.#hosting = new Hosting(shell);
    this.#folds = new Folds(this.#hosting, this.#pictures);
  }

  /** `code` is a program to offer for the link, as the value of that key. */
  open(code?: string): void {
    const { figure, notices } = this.shell;
    if (!figure.lab) return;
    this.#ownWork = new OwnWork(code, 'code' in figure.status.keys);
    // An earlier notice would seem to be about the dialog.
    notices.tell('');
    this.#folds.unfoldUsed(this.#form(figure.lab));
    this.show();
  }

  update(): void {
    const { figure, loads } = this.shell;
    if (this.isOpen && !figure.lab) this.close();
    if (!this.isOpen || !figure.lab || this.#marking) return;
    const form = this.#form(figure.lab);
    const { lab, kind, draft, embedded } = form;
    const asked = withKeys(draftLink(figure, lab, draft, embedded), this.#ownWork.keys(form));
    if (asked !== this.#asked || !this.#opened) [this.#asked, this.#opened] = [asked, openLink(this.engine, asked)];
    const sharing = sharingOf(form, this.#opened, this.#hosting);
    const live = embedded || (kind === 'link' && form.exercise);
    this.#preview = live ? (this.#preview ?? new Preview(this.shell)) : undefined;
    this.#preview?.show(embedLink(sharing), embedded && kind !== 'iframe' ? sharing.caption : '');
    if (kind === 'page') loads.want(loadPageTemplate);
    // Each figure on a page needs an id of its own.
    if (this.#proseKeys(form) && draft.id === undefined) {
      form.change({ id: `${lab}-${Math.random().toString(36).slice(2, 5)}` });
      this.#folds.unfolded.prose = true;
    }
    if (!live && !this.#opened.fault) this.#pictures.wantPreview(sharing.link, kind === 'picture');
  }

  override measure(): void {
    super.measure();
    if (this.#refocus) this.element?.querySelector<HTMLElement>('.kinds [aria-pressed=true]')?.focus();
    this.#refocus = false;
    this.#marking?.measure();
  }

  destroy(): void {
    this.#pictures.destroy();
  }

  view(): Markup {
    const { lab } = this.shell.figure;
    if (!this.isOpen || !this.#opened || !lab) return nothing;
    const form = this.#form(lab);
    const marking = this.#marking?.view(() => this.back());
    return this.frame(marking ? form.text.marking.open : form.text.share, marking ?? this.#body(form, this.#opened));
  }

  protected override close(): void {
    this.#preview = this.#marking = undefined;
    this.#pictures.dropPreview();
    super.close();
  }

  protected override back(): void {
    if (this.#marking) this.#setMarking(undefined);
    else this.close();
  }

  #setMarking(marking: Marking | undefined): void {
    [this.#marking, this.#preview, this.#refocus] = [marking, undefined, true];
    this.shell.update();
  }

  #form(lab: LabName): Form {
    return formOf(this.shell, lab, this.#tab === 'embed' ? this.#embedKind : this.#tab);
  }

  /** What the author has changed in the preview, if a link in their prose could do the same. */
  #proseKeys({ kind, exercise }: Form): string | undefined {
    return kind === 'element' && !exercise ? this.#preview?.change() : undefined;
  }

  #chooseTab(tab: (typeof TABS)[number]): void {
    // What was saved or copied under one tab would seem to be about the next.
    this.#pictures.putAway();
    this.shell.notices.tell('');
    this.#tab = tab;
    this.shell.update();
  }

  #body(form: Form, opened: OpenedLink): TemplateResult {
    const { shell } = this;
    const { text, kind, isFile, seeds } = form;
    const sharing = sharingOf(form, opened, this.#hosting);
    const obstacle = obstacleTo(form, opened, this.#hosting);
    const tabs = TABS.map((tab) => button(text.tabs[tab], () => this.#chooseTab(tab), { pressed: tab === this.#tab }));
    const mark = () => this.#setMarking(new Marking(shell, form.lab, this.#asked));
    const warning = obstacle
      ? html`<p class="warning" role="alert">${this.#hosting.withFileLink(obstacle)}</p>`
      : isFile
        ? nothing
        : this.#hosting.privateWarning();
    return html`<div class="sharing">
        <div class="kinds">
          <div class="tabs" role="group" aria-label=${text.share}>${tabs}</div>
          ${warning === nothing ? html`<p class="note">${text.uses[this.#tab]}</p>` : warning}
          ${obstacle ? nothing : cropWarning(form, opened.status)}
        </div>
        <div class="preview">
          ${this.#preview?.element ?? this.#pictures.preview(sharing.link, sharing.title)}
          ${this.#preview?.warning()}
          <div class="under chips">
            ${opened.fault || seeds ? nothing : button(text.marking.open, mark, { icon: icons.pencil, labelled: true })}
            ${this.#preview?.view(form)}
          </div>
        </div>
        <div class="options">
          ${kind === 'page' && shell.loads.problem(loadPageTemplate) ? pending(shell, loadPageTemplate) : nothing}
          ${form.embedded ? layoutOptions(form, this.#embedChoice(form)) : nothing}
          ${this.#ownWork.view(form)}
          ${obstacle || kind !== 'picture' ? nothing : this.#pictures.choices(sharing.link)}
          ${obstacle || isFile ? nothing : snippetField(seeds ? text.studentLinks : text.toPaste, snippetOf(form, sharing))}
          ${isFile ? nothing : lengthWarning(form, sharing)}
          ${this.#folds.view(form, sharing, this.#proseKeys(form))}
        </div>
      </div>
      ${this.#pictures.progress()}
      <div class="foot">
        <p class="note" role="status">${shell.notices.notice}</p>
        ${this.#mainAction(form, sharing, !!obstacle)}
      </div>`;
  }

  #embedChoice({ text }: Form): Markup {
    if (this.#tab !== 'embed') return nothing;
    return choice(text.embedKind, Object.entries(text.embedKinds), this.#embedKind, (kind) => {
      this.#embedKind = kind === 'element' ? kind : 'iframe';
      this.shell.update();
    });
  }

  #mainAction(form: Form, sharing: Sharing, blocked: boolean): TemplateResult {
    const { text, lab, kind } = form;
    const template = kind === 'page' ? this.shell.loads.want(loadPageTemplate) : '';
    const act = () => {
      if (kind === 'picture') return this.#pictures.save(sharing.link, 'png');
      if (!template) return copySnippet(form, snippetOf(form, sharing));
      const page = figurePage(this.engine, template, embedLink(sharing), sharing.caption);
      download(page, form.exercise ? `${lab}-exercise.html` : `${lab}.html`);
      this.shell.notices.tell(text.ifNotSaved, 4);
    };
    const label = form.seeds ? text.copyLinks : text.actions[this.#tab];
    return button(label, act, { class: 'primary', disabled: blocked || template === undefined });
  }
}
