// The share panel: the current figure as a link, a web page, an embed or a picture, beside a preview of it.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { hasExercise } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import { wordFault } from '../../core/messages.js';
import { labs } from '../../labs/index.js';
import { button, icons } from '../../shell/controls.js';
import { pending } from '../../shell/load-errors.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { choice } from '../explore/fields.js';
import { download } from '../export/download.js';
import { figurePage, loadPageTemplate } from '../export/figure-page.js';
import { showsPicture } from '../export/layout.js';
import {
  elementSnippet,
  embedLink,
  iframeSnippet,
  markdownSnippet,
  pageLink,
  type Sharing,
} from '../export/snippets.js';
import styles from './dialog.css';
import {
  draftLink,
  hasOwnChoices,
  isExercise,
  layersOn,
  layoutOf,
  MOST_STUDENTS,
  type OpenedLink,
  openLink,
  PER_FIGURE,
  readDraft,
  saveDraft,
  seededLink,
  seedsOf,
} from './draft.js';
import { checkbox } from './fields.js';
import { Hosting } from './hosting.js';
import { Marking } from './marking.js';
import {
  contentOptions,
  cropWarning,
  exerciseOptions,
  type Form,
  type Kind,
  layoutOptions,
  posterOptions,
  proseOptions,
} from './options.js';
import { Pictures } from './pictures.js';
import { Preview } from './preview.js';
import { shareWords } from './words.js';

const LONG_LINK = 8000;
const TABS = ['link', 'page', 'embed', 'picture'] as const;

type Fold = keyof (typeof shareWords)['en']['folds'];

export class ShareDialog implements Panel {
  #open = false;
  /** The button that had the focus has gone. */
  #refocus = false;
  #tab: (typeof TABS)[number] = 'link';
  #embedKind: 'iframe' | 'element' = 'iframe';
  #unfolded = new Set<Fold>();
  /** The link that the author's choices ask for, and what the core makes of it. */
  #asked = '';
  #opened: OpenedLink | undefined;
  #preview: Preview | undefined;
  #marking: Marking | undefined;
  /** The Debug screen's program, and whether it goes in the link. */
  #program: { code: string; shared: boolean } | undefined;
  /** Whether the reader's own try goes in it. */
  #sharesTry = false;
  readonly #pictures;
  readonly #hosting;

  constructor(
    private readonly shell: Pick<
      Shell,
      'element' | 'figure' | 'settings' | 'loads' | 'notices' | 'root' | 'store' | 'update' | 'closeDialog'
    >,
    private readonly engine: Engine,
  ) {
    adoptStyles(shell.root, styles);
    this.#pictures = new Pictures(shell, engine);
    this.#hosting = new Hosting(shell);
  }

  get #text() {
    return shareWords[this.shell.settings.language];
  }

  get #dialog(): HTMLDialogElement | null {
    return this.shell.root.querySelector('dialog');
  }

  get #kind(): Kind {
    return this.#tab === 'embed' ? this.#embedKind : this.#tab;
  }

  /** The figure is shared by itself, with a layout and a caption, and not as a link into the app. */
  get #embedded(): boolean {
    return this.#tab === 'embed' || this.#tab === 'page';
  }

  /** `code` is a program to offer for the link, as the value of that key. A group with a choice in it starts unfolded. */
  open(code?: string): void {
    const { figure, notices } = this.shell;
    if (!figure.lab) return;
    this.#program = code ? { code, shared: 'code' in figure.status.keys } : undefined;
    this.#sharesTry = false;
    // An earlier notice would seem to be about the dialog.
    notices.tell('');
    const draft = readDraft(this.shell, figure.lab);
    const layered = String(layersOn(draft, figure.status)) !== String(figure.status.shown);
    const inUse: [Fold, unknown][] = [
      ['content', layered || draft.chapters?.length || draft.lang || draft.theme],
      ['exercise', isExercise(draft, figure.status)],
      ['prose', draft.id],
      ['poster', draft.poster],
      ['site', this.#hosting.matters],
    ];
    this.#unfolded = new Set(inUse.flatMap(([fold, used]) => (used ? fold : [])));
    this.#open = true;
    this.shell.closeDialog = () => this.#close();
    this.shell.update();
  }

  update(): void {
    const { figure, loads } = this.shell;
    if (this.#open && !figure.lab) this.#close();
    if (!this.#open || !figure.lab || this.#marking) return;
    const form = this.#form(figure.lab);
    const drafted = draftLink(figure, form.lab, form.draft, this.#embedded);
    const code = this.#program?.shared && this.#offersProgram(form) ? this.#program.code : null;
    const ownTry = this.#sharesTry ? this.#ownTry(form) : null;
    const asked = withKeys(drafted, { ...(this.#program && { code }), try: ownTry });
    if (asked !== this.#asked || !this.#opened) [this.#asked, this.#opened] = [asked, openLink(this.engine, asked)];
    const sharing = this.#sharing(form, this.#opened);
    const live = this.#embedded || (this.#kind === 'link' && isExercise(form.draft, figure.status));
    this.#preview = live ? (this.#preview ?? new Preview(this.shell)) : undefined;
    this.#preview?.show(embedLink(sharing), this.#embedded && this.#kind !== 'iframe' ? sharing.caption : '');
    if (this.#kind === 'page') loads.want(loadPageTemplate);
    // Each figure on a page needs an id of its own.
    if (this.#proseLink(form) && form.draft.id === undefined) {
      form.change({ id: `${form.lab}-${Math.random().toString(36).slice(2, 5)}` });
      this.#unfolded.add('prose');
    }
    if (!live && !this.#opened.fault) this.#pictures.wantPreview(this.#themed(sharing), this.#tab === 'picture');
  }

  measure(): void {
    if (this.#dialog?.open === false) this.#dialog.showModal();
    if (this.#refocus) this.#dialog?.querySelector<HTMLElement>('.kinds [aria-pressed=true]')?.focus();
    this.#refocus = false;
    this.#marking?.measure();
  }

  destroy(): void {
    this.#pictures.destroy();
  }

  view(): Markup {
    const { figure, settings } = this.shell;
    if (!this.#open || !this.#opened || !figure.lab) return nothing;
    // A press that starts inside and ends outside is a click on the dialog too, so only the press counts.
    const onPress = (event: Event) => event.target === this.#dialog && this.#close();
    return html`<dialog aria-labelledby="share" @close=${() => this.#close()} @mousedown=${onPress}>
      <div class="heading"><span id="share" class="title">${this.#marking ? shareWords[settings.language].marking.open : this.#text.share}</span>${button(settings.text.close, () => this.#close(), { icon: icons.close })}</div>
      ${this.#marking?.view(() => this.#mark(undefined)) ?? this.#sheet(this.#form(figure.lab), this.#opened)}
    </dialog>`;
  }

  #close(): void {
    this.#open = false;
    this.#preview = this.#marking = this.shell.closeDialog = undefined;
    // The browser gives the focus back only if the dialog is closed before it is removed.
    this.#dialog?.close();
    this.#pictures.dropPreview();
    this.shell.update();
  }

  /** Starts marking the figure, or ends that. */
  #mark(lab: LabName | undefined): void {
    this.#marking = lab && new Marking(this.shell, lab, this.#asked);
    this.#preview = undefined;
    this.#refocus = true;
    this.shell.update();
  }

  /** Only the whole app has a Debug screen. */
  #offersProgram({ kind, draft }: Form): boolean {
    const whole = this.#embedded ? draft.controls === 'full' : kind === 'link';
    return whole && !isExercise(draft, this.shell.figure.status);
  }

  #programOption(form: Form): Markup {
    const program = this.#program;
    if (!program || !this.#offersProgram(form)) return nothing;
    const text = this.#text;
    const choose = this.#setter((shared: boolean) => {
      program.shared = shared;
    });
    return html`<div>${checkbox(text.withCode, program.shared, choose)}<p class="note">${program.shared ? text.codeIn : text.codeOut}</p></div>`;
  }

  /** The reader's answer, if it has been checked and belongs to the exercise that is being shared. */
  #ownTry(form: Form): string | null {
    const { status } = this.shell.figure;
    const fits = status.task?.checks && isExercise(form.draft, status) && !this.#seeds(form);
    return (fits && status.keys.try) || null;
  }

  #tryOption(form: Form): Markup {
    if (!this.#ownTry(form)) return nothing;
    const text = this.#text;
    const choose = this.#setter((shared: boolean) => {
      this.#sharesTry = shared;
    });
    return html`<div>${checkbox(text.withTry, this.#sharesTry, choose)}<p class="note">${this.#sharesTry ? text.tryIn : text.tryOut}</p></div>`;
  }

  /** What the author has changed in the preview, if a link in their prose could do the same. */
  #proseLink({ kind, draft }: Form): string | undefined {
    return kind === 'element' && !isExercise(draft, this.shell.figure.status) ? this.#preview?.change() : undefined;
  }

  #setter<Value>(change: (value: Value) => void): (value: Value) => void {
    return (value) => {
      change(value);
      this.shell.update();
    };
  }

  #form(lab: LabName): Form {
    const { shell } = this;
    const draft = readDraft(shell, lab);
    const change: Form['change'] = this.#setter((changes) => saveDraft(shell, lab, { ...draft, ...changes }));
    // A page that is one file does not hold the whole app.
    const controls = this.#kind === 'page' && draft.controls === 'full' ? 'compact' : draft.controls;
    return { shell, lab, kind: this.#kind, draft: { ...draft, controls }, change };
  }

  /** The students' seeds, if each gets a link of their own. None if the numbers for them are bad. */
  #seeds({ kind, draft }: Form): bigint[] | undefined {
    const seeded = kind === 'link' && draft.seeded && isExercise(draft, this.shell.figure.status);
    return seeded ? (seedsOf(draft) ?? []) : undefined;
  }

  #sharing(form: Form, { link, status }: OpenedLink): Sharing {
    const { lab, draft } = form;
    const { figure, settings } = this.shell;
    const language = status.keys.lang === 'ko' || status.keys.lang === 'en' ? status.keys.lang : settings.language;
    const words = labs[lab].words[language];
    const text = shareWords[language];
    const exercise = isExercise(draft, figure.status);
    const answerPart = draft.controls === 'parts' ? draft.parts.includes('answer') : draft.controls !== 'none';
    const revealed = answerPart && layersOn(draft, figure.status).includes('answer');
    const { facts } = figure.status;
    const [seed] = this.#seeds(form) ?? [];
    return {
      site: this.#hosting.site,
      singleFile: this.#hosting.singleFile,
      link: seed === undefined ? link : seededLink(link, lab, seed),
      layout: this.#embedded ? layoutOf(draft) : {},
      title: words.name,
      description: exercise ? text.anExercise(words.name) : facts ? words.describe(facts, revealed) : `${words.name}.`,
      invitation: exercise ? text.openExercise : text.openFigure,
      poster: draft.poster?.trim() ?? '',
      caption: draft.caption.trim(),
      id: draft.id === undefined ? '' : draft.id || lab,
    };
  }

  /** A picture file cannot follow its reader's theme. */
  #themed({ link }: Sharing): string {
    return withKeys(link, { theme: this.#opened?.status.keys.theme ?? this.shell.settings.theme });
  }

  #sheet(form: Form, opened: OpenedLink): TemplateResult {
    const text = this.#text;
    const { kind } = form;
    const sharing = this.#sharing(form, opened);
    const obstacle = this.#obstacle(form, opened);
    const tab = (name: (typeof TABS)[number]) =>
      button(
        text.tabs[name],
        this.#setter(() => {
          // What was saved or copied under one tab would seem to be about the next.
          this.#pictures.putAway();
          this.shell.notices.tell('');
          this.#tab = name;
        }),
        { pressed: name === this.#tab },
      );
    const isFile = kind === 'page' || kind === 'picture';
    const warning = obstacle
      ? html`<p class="warning" role="alert">${this.#hosting.withFileLink(obstacle)}</p>`
      : isFile
        ? nothing
        : this.#hosting.privateWarning();
    return html`<div class="sharing">
        <div class="kinds">
          <div class="tabs" role="group" aria-label=${text.share}>${TABS.map(tab)}</div>
          ${warning === nothing ? html`<p class="note">${text.uses[this.#tab]}</p>` : warning}
          ${obstacle ? nothing : cropWarning(form, opened.status)}
        </div>
        <div class="preview">
          ${this.#preview?.element ?? this.#pictures.preview(this.#themed(sharing), sharing.title)}
          ${this.#preview?.warning()}
          <div class="under chips">
            ${opened.fault || this.#seeds(form) ? nothing : button(text.marking.open, () => this.#mark(form.lab), { icon: icons.pencil, labelled: true })}
            ${this.#preview?.view(form)}
          </div>
        </div>
        <div class="choices">
          ${kind === 'page' && this.shell.loads.problem(loadPageTemplate) ? pending(this.shell, loadPageTemplate) : nothing}
          ${this.#embedded ? layoutOptions(form, this.#embedChoice()) : nothing}
          ${this.#programOption(form)}
          ${this.#tryOption(form)}
          ${obstacle || kind === 'page' ? nothing : kind === 'picture' ? this.#pictures.choices(this.#themed(sharing)) : this.#snippetField(form, sharing)}
          ${isFile ? nothing : this.#lengthWarning(sharing)}
          ${this.#folds(form, sharing)}
        </div>
      </div>
      ${this.#pictures.progress()}
      <div class="foot">
        <p class="note" role="status">${this.shell.notices.notice}</p>
        ${this.#mainAction(form, sharing, obstacle)}
      </div>`;
  }

  #embedChoice(): Markup {
    if (this.#tab !== 'embed') return nothing;
    const text = this.#text;
    const choose = this.#setter((kind: string) => {
      this.#embedKind = kind === 'element' ? kind : 'iframe';
    });
    return choice(text.embedKind, Object.entries(text.embedKinds), this.#embedKind, choose);
  }

  /** Each way of sharing has one. */
  #mainAction(form: Form, sharing: Sharing, obstacle: string | undefined): TemplateResult {
    const { notices, loads } = this.shell;
    const text = this.#text;
    const template = form.kind === 'page' ? loads.want(loadPageTemplate) : '';
    const act = () => {
      if (form.kind === 'picture') return this.#pictures.save(this.#themed(sharing), 'png');
      if (!template) return this.#copySnippet(form, sharing);
      const name = isExercise(form.draft, this.shell.figure.status) ? `${form.lab}-exercise` : form.lab;
      download(figurePage(this.engine, template, embedLink(sharing), sharing.caption), `${name}.html`);
      notices.tell(text.ifNotSaved, 4);
    };
    const label = this.#seeds(form) ? text.copyLinks : text.actions[this.#tab];
    return button(label, act, { class: 'primary', disabled: !!obstacle || template === undefined });
  }

  #copySnippet(form: Form, sharing: Sharing): void {
    const { notices, root } = this.shell;
    notices.copy(this.#snippet(form, sharing), root.querySelector<HTMLTextAreaElement>('#snippet'));
  }

  #snippetField(form: Form, sharing: Sharing): TemplateResult {
    const text = this.#text;
    const label = form.kind === 'picture' ? text.markdown : this.#seeds(form) ? text.studentLinks : text.toPaste;
    return html`<label class="field">${label}<textarea id="snippet" readonly rows="3" .value=${this.#snippet(form, sharing)}></textarea></label>`;
  }

  /** A picture's Markdown is the only part of Picture that needs the site's address. */
  #markdown(form: Form, sharing: Sharing): Markup {
    const { obstacle } = this.#hosting;
    const copy = button(this.#text.copyMarkdown, () => this.#copySnippet(form, sharing));
    const field = html`${this.#snippetField(form, sharing)}<div class="chips">${copy}</div>`;
    return html`${obstacle ? html`<p class="warning">${obstacle}</p>` : field}${this.#hosting.privateWarning()}${this.#hosting.view(false)}`;
  }

  #folds(form: Form, sharing: Sharing): TemplateResult {
    const { kind, draft } = form;
    const text = this.#text;
    const script = kind === 'element';
    const hasProse = script && !isExercise(draft, this.shell.figure.status);
    const hasPoster = script && showsPicture(embedLink(sharing));
    const savePoster = () => this.#pictures.savePoster(this.#themed(sharing));
    return html`<div class="folds">
        ${this.#fold('content', () => contentOptions(form))}
        ${hasExercise(form.lab) ? this.#fold('exercise', () => exerciseOptions(form)) : nothing}
        ${hasProse ? this.#fold('prose', () => proseOptions(form, sharing.id, this.#proseLink(form))) : nothing}
        ${hasPoster ? this.#fold('poster', () => posterOptions(form, savePoster)) : nothing}
        ${kind === 'picture' ? this.#fold('markdown', () => this.#markdown(form, sharing)) : nothing}
        ${kind === 'picture' || kind === 'page' ? nothing : this.#fold('site', () => this.#hosting.view(script))}
      </div>
      <div class="last">
        ${this.#hosting.guide('embedding', text.guide)}
        ${hasOwnChoices(draft) ? button(text.clearChoices, () => form.change(PER_FIGURE)) : nothing}
      </div>`;
  }

  #fold(name: Fold, content: () => Markup): TemplateResult {
    const open = this.#unfolded.has(name);
    const toggle = this.#setter((event: Event) => {
      event.preventDefault();
      if (!this.#unfolded.delete(name)) this.#unfolded.add(name);
    });
    return html`<details ?open=${open}><summary @click=${toggle}>${this.#text.folds[name]}</summary>${open ? html`<div>${content()}</div>` : nothing}</details>`;
  }

  /** Why there is nothing to share, if that is so. */
  #obstacle(form: Form, { fault, status }: OpenedLink): string | undefined {
    const text = this.#text;
    const seeds = this.#seeds(form);
    if (fault) return wordFault(fault, this.shell.settings.language);
    if (seeds?.length === 0) return text.badStudents(MOST_STUDENTS);
    if (!seeds && status.task?.phase === 'large') return text.tooLarge;
    if (form.kind === 'page' || form.kind === 'picture') return undefined;
    return this.#hosting.obstacle ?? (form.kind === 'element' && this.#hosting.singleFile ? text.noScript : undefined);
  }

  #snippet(form: Form, sharing: Sharing): string {
    const { site, link } = sharing;
    const own = (seed: bigint) => pageLink({ site, link: seededLink(link, form.lab, seed) });
    if (form.kind === 'iframe') return iframeSnippet(sharing);
    if (form.kind === 'element') return elementSnippet(sharing);
    if (form.kind === 'picture') return markdownSnippet(sharing, `${form.lab}.${this.#pictures.format}`);
    return this.#seeds(form)?.map(own).join('\n') ?? pageLink(sharing);
  }

  #lengthWarning(sharing: Sharing): Markup {
    const { figure } = this.shell;
    const { length } = pageLink(sharing);
    const saveInput = () => download(`${figure.input}\n`, `${figure.lab}-input.txt`);
    if (length <= LONG_LINK) return nothing;
    return html`<p class="warning">${this.#text.long(length)}</p><div class="chips">${button(this.#text.saveInput, saveInput)}</div>`;
  }
}
