// The share panel: the current figure as a link, a snippet or a picture file, beside a preview of it.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { hasExercise } from '../../core/labs.js';
import { withKeys } from '../../core/link.js';
import { wordFault } from '../../core/messages.js';
import type { PictureOptions } from '../../core/picture.js';
import { labs } from '../../labs/index.js';
import { button, icons } from '../../shell/controls.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { choice } from '../explore/fields.js';
import { download } from '../export/download.js';
import { FORMATS } from '../export/files.js';
import { fittedToClip, showsPicture } from '../export/layout.js';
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
  isExercise,
  layersOn,
  layoutOf,
  MOST_STUDENTS,
  type OpenedLink,
  openLink,
  readDraft,
  saveDraft,
  seededLink,
  seedsOf,
} from './draft.js';
import { checkbox } from './fields.js';
import { Hosting } from './hosting.js';
import { Marking } from './marking.js';
import {
  captionOptions,
  contentOptions,
  exerciseOptions,
  type Form,
  type Kind,
  layoutOptions,
  proseOptions,
} from './options.js';
import { Pictures } from './pictures.js';
import { Preview } from './preview.js';
import { shareWords } from './words.js';

const LONG_LINK = 8000;
const KINDS: Kind[] = ['link', 'iframe', 'element', 'picture'];
const SIZES = ['800x600', '1600x1200', '1200x1200', '2400x1260', '3200x2400'];

/** Options for a picture at double density, in as much of `room` as the link's crop needs. */
function sharpOptions(link: string, room: [width: number, height: number]): PictureOptions {
  const [width, height] = fittedToClip(link, ...room);
  return { width: width * 2, height: height * 2, scale: 2 };
}

type Fold = keyof (typeof shareWords)['en']['folds'];

export class ShareDialog implements Panel {
  #open = false;
  /** The button that had the focus has gone. */
  #refocus = false;
  #kind: Kind = 'link';
  /** The picture size that the author chose, or empty for the usual one. */
  #size = '';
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
      'figure' | 'settings' | 'notices' | 'root' | 'store' | 'update' | 'closeDialog'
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

  get #embedded(): boolean {
    return this.#kind === 'iframe' || this.#kind === 'element';
  }

  get #usualOptions(): PictureOptions {
    return sharpOptions(this.#opened?.link ?? '', [800, 600]);
  }

  get #pictureOptions(): PictureOptions {
    if (!this.#size) return this.#usualOptions;
    const [width = 800, height = 600] = this.#size.split('x').map(Number);
    return { width, height, scale: Math.max(1, Math.min(width / 800, height / 600)) };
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
      ['caption', draft.caption || draft.poster],
      ['site', this.#hosting.matters],
    ];
    this.#unfolded = new Set(inUse.flatMap(([fold, used]) => (used ? fold : [])));
    this.#open = true;
    this.shell.closeDialog = () => this.#close();
    this.shell.update();
  }

  update(): void {
    const { figure } = this.shell;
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
    this.#preview?.show(embedLink(sharing), this.#kind === 'element' ? sharing.caption : '');
    // Each figure on a page needs an id of its own.
    if (this.#proseLink(form) && form.draft.id === undefined)
      saveDraft(this.shell, form.lab, { ...form.draft, id: `${form.lab}-${Math.random().toString(36).slice(2, 5)}` });
    if (!live && !this.#opened.fault) this.#pictures.wantPreview(this.#themed(sharing), this.#pictureOptions);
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
  #proseLink({ kind, lab, draft }: Form): string | undefined {
    return kind === 'element' && !isExercise(draft, this.shell.figure.status) ? this.#preview?.change(lab) : undefined;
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
    return { shell, lab, kind: this.#kind, draft, change };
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
    const { settings, notices, root } = this.shell;
    const text = this.#text;
    const sharing = this.#sharing(form, opened);
    const obstacle = this.#obstacle(form, opened);
    const snippet = obstacle ? '' : this.#snippet(form, sharing);
    const tab = (kind: Kind) =>
      button(
        text.kinds[kind],
        this.#setter(() => {
          this.#kind = kind;
        }),
        { pressed: kind === this.#kind },
      );
    const label = this.#kind === 'picture' ? text.markdown : this.#seeds(form) ? text.studentLinks : text.toPaste;
    const copy = () =>
      obstacle ? notices.tell(obstacle, 3) : notices.copy(snippet, root.querySelector<HTMLTextAreaElement>('#snippet'));
    const poster = this.#kind === 'element' && showsPicture(embedLink(sharing));
    const savePoster = () => this.#pictures.save(this.#themed(sharing), 'png', sharpOptions(sharing.link, [700, 420]));
    return html`<div class="sharing">
        <div class="kinds">
          <div class="tabs" role="group" aria-label=${text.share}>${KINDS.map(tab)}</div>
          <p class="note">${text.uses[this.#kind]}</p>
        </div>
        <div class="preview">
          ${this.#preview?.element ?? this.#pictures.preview(this.#pictureOptions, sharing.title)}
          <div class="under chips">
            ${opened.fault || this.#seeds(form) ? nothing : button(shareWords[settings.language].marking.open, () => this.#mark(form.lab), { icon: icons.pencil, labelled: true })}
            ${this.#preview?.view(form)}
          </div>
        </div>
        <div class="choices">
          ${this.#embedded ? layoutOptions(form) : nothing}
          ${this.#programOption(form)}
          ${this.#tryOption(form)}
          ${this.#kind === 'picture' && !obstacle ? this.#pictureActions(this.#themed(sharing)) : nothing}
          ${
            obstacle
              ? html`<p class="warning" role="alert">${obstacle}</p>`
              : html`<label class="field">${label}<textarea id="snippet" readonly rows=${this.#embedded ? 5 : 3} .value=${snippet}></textarea></label>`
          }
          ${this.#kind === 'element' && !obstacle ? proseOptions(form, sharing.id, this.#proseLink(form)) : nothing}
          ${this.#kind === 'element' && !obstacle ? html`<p class="note">${text.cors} <code>Access-Control-Allow-Origin: *</code></p>` : nothing}
          ${this.#lengthWarning(sharing)}
          <div class="folds">
            ${this.#fold('content', () => contentOptions(form))}
            ${hasExercise(this.shell.figure.lab) ? this.#fold('exercise', () => exerciseOptions(form)) : nothing}
            ${this.#embedded ? this.#fold('caption', () => captionOptions(form, poster ? savePoster : undefined)) : nothing}
            ${this.#fold('site', () => this.#hosting.view())}
          </div>
        </div>
      </div>
      ${this.#pictures.progress()}
      <div class="foot">
        <p class="note" role="status">${notices.notice}</p>
        ${notices.notice ? nothing : this.#hosting.guide('embedding', text.guide)}
        ${button(settings.text.copy, copy, { class: 'primary' })}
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

  /** Why there is nothing to paste, if that is so. */
  #obstacle(form: Form, { fault, status }: OpenedLink): string | undefined {
    const text = this.#text;
    const seeds = this.#seeds(form);
    if (fault) return wordFault(fault, this.shell.settings.language);
    if (seeds) return seeds.length === 0 ? text.badStudents(MOST_STUDENTS) : undefined;
    if (status.task?.phase === 'large') return text.tooLarge;
    return this.#kind === 'element' && this.#hosting.singleFile ? text.noScript : undefined;
  }

  #snippet(form: Form, sharing: Sharing): string {
    const { site, link } = sharing;
    const own = (seed: bigint) => pageLink({ site, link: seededLink(link, form.lab, seed) });
    const makers = {
      link: () => this.#seeds(form)?.map(own).join('\n') ?? pageLink(sharing),
      iframe: iframeSnippet,
      element: elementSnippet,
      picture: () => markdownSnippet(sharing, `${form.lab}.${this.#pictures.format}`),
    };
    return makers[this.#kind](sharing);
  }

  #pictureActions(link: string): TemplateResult {
    const text = this.#text;
    const usual = `${this.#usualOptions.width}x${this.#usualOptions.height}`;
    const sizes = [...new Set([...SIZES, usual])].map((size): [string, string] => [size, size.replace('x', ' × ')]);
    const resize = this.#setter((size: string) => {
      this.#size = size === usual ? '' : size;
    });
    return html`${choice(text.size, sizes, this.#size || usual, resize)}
      <div class="chips">
        ${button(text.copyImage, () => this.#pictures.copy(link, this.#pictureOptions))}
        ${FORMATS.map((format) => button(format.toUpperCase(), () => this.#pictures.save(link, format, this.#pictureOptions)))}
      </div>`;
  }

  #lengthWarning(sharing: Sharing): Markup {
    const { figure } = this.shell;
    const { length } = pageLink(sharing);
    const saveInput = () => download(`${figure.input}\n`, `${figure.lab}-input.txt`);
    if (length <= LONG_LINK) return nothing;
    return html`<p class="warning">${this.#text.long(length)}</p><div class="chips">${button(this.#text.saveInput, saveInput)}</div>`;
  }
}
