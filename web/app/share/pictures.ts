// Share's preview and files. Each is made in slices, and dropped when it is no longer wanted.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import { faultIn, LatticeError } from '../../core/errors.js';
import type { Lettering } from '../../core/lettering.js';
import { keyIn, withKeys } from '../../core/link.js';
import { wordFault } from '../../core/messages.js';
import type { Session } from '../../core/session.js';
import { languageOf } from '../../core/words.js';
import { labs } from '../../labs/index.js';
import { button, icons } from '../../shell/controls.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { download } from '../export/download.js';
import { exportFile, type Format } from '../export/files.js';
import { stepCaption } from '../export/step-caption.js';
import { unplacedWarning } from './marking-fields.js';
import { PictureChoices, type PictureRequest, sharpOptions } from './picture-choices.js';
import { shareWords } from './words.js';

const SLICE_MS = 12;

/** A GIF is many pictures, and stays at about this many pixels across. */
const GIF_WIDTH = 800;

const shrunk = (request: PictureRequest, most: number): PictureRequest => {
  const { width, height, scale = 1 } = request;
  const factor = Math.min(1, most / width);
  return {
    ...request,
    width: Math.round(width * factor),
    height: Math.round(height * factor),
    scale: Math.max(0.5, scale * factor),
  };
};

/** A long press can save an image with a data address even in a chat app's browser, which ignores downloads. */
const addressOf = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

interface Preview {
  of: string;
  address: string;
  job: AbortController;
  /** It tells which labels found no room. */
  unplaced?: Lettering | undefined;
}

interface Watcher {
  onProgress?(fraction: number): void;
  onUnplaced?(lettering: Lettering): void;
}

export class Pictures {
  #preview: Preview = { of: '', address: '', job: new AbortController() };
  /** The files that are being made, each of which goes on until it is saved or cancelled. */
  readonly #saving = new Map<Format, { job: AbortController; fraction: number }>();
  #saved: Format = 'png';
  /** The address of the last file that was made, until the author puts it away. */
  #finished = '';
  readonly #choices;

  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'settings' | 'store' | 'notices' | 'update'>,
    private readonly engine: Engine,
  ) {
    this.#choices = new PictureChoices(shell);
  }

  /** The format of the file that is being saved, or else of the last one. */
  get format(): Format {
    return [...this.#saving.keys()].at(-1) ?? this.#saved;
  }

  get #text() {
    return shareWords[this.shell.settings.language];
  }

  dropPreview(): void {
    this.#preview.job.abort();
    this.#preview = { ...this.#preview, of: '', address: '', unplaced: undefined };
    this.putAway();
  }

  /** Stops showing the last finished file. */
  putAway(): void {
    this.#finished = '';
  }

  destroy(): void {
    this.dropPreview();
    for (const { job } of this.#saving.values()) job.abort();
  }

  /** The preview of a file follows the author's choices for it, and that of a link does not. */
  wantPreview(link: string, ofFile: boolean): void {
    const request = ofFile ? this.#choices.request(link) : sharpOptions(link);
    const of = JSON.stringify([request, this.shell.settings.language, this.shell.settings.theme, link]);
    if (of === this.#preview.of) return;
    this.#preview.job.abort();
    const preview: Preview = { ...this.#preview, of, job: new AbortController() };
    this.#preview = preview;
    let unplaced: Lettering | undefined;
    const onUnplaced = (lettering: Lettering) => {
      unplaced ??= lettering;
    };
    this.#make(link, 'png', shrunk(request, 1600), preview.job.signal, { onUnplaced })
      .then(addressOf)
      .then(
        (address) => {
          Object.assign(preview, { address, unplaced });
          this.shell.update();
        },
        (error) => this.#report(error),
      );
  }

  /** Until the picture comes, its frame has the usual shape and says that it is being drawn. */
  preview(link: string, title: string): TemplateResult {
    const { width, height } = sharpOptions(link);
    const { address, unplaced } = this.#preview;
    const awaited = html`<p class="note">${this.#preview.of ? this.#text.drawing : nothing}</p>`;
    return html`<div class="shot" .style=${address ? '' : `aspect-ratio: ${width} / ${height}`}>${address ? html`<img src=${address} alt=${title} />` : awaited}</div>
      ${unplacedWarning(this.shell.settings.language, unplaced)}`;
  }

  /** All that Picture offers besides its main action, which saves a PNG. */
  choices(link: string): TemplateResult {
    return html`${this.#choices.view(link)}
      <div class="chips">
        ${button(this.#text.copyImage, () => this.#copy(link))}
        ${(['svg', 'gif'] as const).map((format) => button(format.toUpperCase(), () => this.save(link, format)))}
      </div>`;
  }

  /** The files that are being made, and the last finished one. Nothing tells whether its download was ignored. */
  progress(): Markup {
    const text = this.#text;
    const bars = [...this.#saving].map(
      ([format, { job, fraction }]) =>
        html`<div class="saving">${format.toUpperCase()}<progress value=${fraction} aria-label=${text.exporting}></progress>${button(text.cancel, () => job.abort())}</div>`,
    );
    const dismiss = () => {
      this.putAway();
      this.shell.update();
    };
    const finished = html`<div class="finished"><img src=${this.#finished} alt=${this.#saved.toUpperCase()} />
      <p class="note" role="status">${text.finished}</p>${button(text.dismiss, dismiss, { icon: icons.close })}</div>`;
    return html`${this.#finished ? finished : nothing}${bars}`;
  }

  /** A poster stands in for an embed, so it has an embed's size. */
  savePoster(link: string): void {
    this.save(link, 'png', sharpOptions(link, [700, 420]));
  }

  async save(link: string, format: Format, options = this.#choices.request(link)): Promise<void> {
    if (this.#saving.has(format)) return this.shell.notices.tell(this.#text.exporting);
    const name = `${this.shell.figure.lab}.${format}`;
    const saving = { job: new AbortController(), fraction: 0 };
    this.#saving.set(format, saving);
    this.shell.update();
    try {
      const file = await this.#make(
        link,
        format,
        format === 'gif' ? shrunk(options, GIF_WIDTH) : options,
        saving.job.signal,
        {
          onProgress: (fraction) => {
            saving.fraction = fraction;
            this.shell.update();
          },
        },
      );
      download(file, name);
      this.#saved = format;
      this.#finished = await addressOf(file);
    } catch (error) {
      this.#report(error);
    }
    this.#saving.delete(format);
    this.shell.update();
  }

  async #copy(link: string): Promise<void> {
    const options = this.#choices.request(link);
    try {
      // Safari allows the write only if it starts within the click, so the picture is handed over as a promise.
      await navigator.clipboard.write([
        new ClipboardItem({ 'image/png': this.#make(link, 'png', options, new AbortController().signal) }),
      ]);
      this.shell.notices.tell(this.shell.settings.text.copied);
    } catch {
      this.shell.notices.tell(this.#text.saveByHand, 4);
    }
  }

  async #make(
    link: string,
    format: Format,
    options: PictureRequest,
    signal: AbortSignal,
    { onProgress, onUnplaced }: Watcher = {},
  ): Promise<Blob> {
    let until = 0;
    const pause = async (fraction: number) => {
      if (performance.now() < until) return;
      onProgress?.(fraction);
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      until = performance.now() + SLICE_MS;
    };
    await pause(0);
    const { figure, settings } = this.shell;
    const language = languageOf(keyIn(link, 'lang')) ?? settings.language;
    const labels = figure.lab && labs[figure.lab].words[language].labels;
    const caption = (session: Session, width: number) =>
      stepCaption(session, width, language, options.parts ?? [], options.ownCaption);
    // A picture file cannot follow its reader's theme.
    const themed = withKeys(link, { theme: keyIn(link, 'theme') ?? settings.theme });
    return exportFile(this.engine, themed, format, { ...options, labels, caption, onUnplaced }, pause);
  }

  #report(error: unknown): void {
    if (error instanceof LatticeError)
      this.shell.notices.tell(wordFault(faultIn(error), this.shell.settings.language), 4);
    else if ((error as Error).name !== 'AbortError') this.shell.notices.tell(this.#text.failed, 4);
  }
}
